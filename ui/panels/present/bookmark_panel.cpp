#include "present/bookmark_panel.h"

#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "present/presenter_view.h"
#include "present/slide_form.h"
#include "present/slide_list.h"
#include "present/slide_menu.h"

#include <QVBoxLayout>

namespace ui {
namespace {

QWidget* makeSlideButtons(Workbench& bench, SlideForm* form) {
    Lecture& lecture = bench.lecture;
    auto* row = new QWidget;
    auto* buttons = new FlowLayout(row);
    buttons->addWidget(makeMenuButton("slideButton", TR("bookmarks", "Slide"),
                                      makeSlideMenu(row, bench, [form] { form->askForText(); })));
    for (const int places : {-1, 1}) {
        QToolButton* button =
            makeButton("", simcore::symbols(places < 0 ? "↑" : "↓"), [&lecture, places] {
                const std::size_t from = lecture.bookmark().value_or(0);
                lecture.moveBookmark(from, from + static_cast<std::size_t>(places));
            });
        identify(button, places < 0 ? "bookmarkUp" : "bookmarkDown",
                 places < 0 ? TR("bookmarks", "Move up") : TR("bookmarks", "Move down"));
        buttons->addWidget(button);
    }
    buttons->addWidget(makeButton("bookmarkDelete", TR("bookmarks", "Delete"),
                                  [&lecture] { lecture.deleteBookmark(); }));
    return row;
}

} // namespace

BookmarkPanel::BookmarkPanel(Workbench& bench, const Actions& actions) {
    auto* thumbnails = new Thumbnails(bench.document, this);
    auto* adding = new QWidget;
    auto* addButtons = new FlowLayout(adding);
    addButtons->addWidget(makeButton(actions["addBookmark"]));
    addButtons->addWidget(makeButton(actions["addTextSlide"]));
    auto* list = new SlideList(bench, *thumbnails);
    auto* form = new SlideForm(bench);
    QWidget* editing = makeSlideButtons(bench, form);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addWidget(new PresenterView(bench, *thumbnails));
    layout->addWidget(adding);
    layout->addWidget(list, 1);
    layout->addWidget(form, 2);
    layout->addWidget(editing);
    setFocusProxy(list);

    // Queued, so that the panel has come up.
    connect(actions["addTextSlide"], &QAction::triggered, form, qOverload<>(&QWidget::setFocus),
            Qt::QueuedConnection);
    connect(form, &SlideForm::finished, list, qOverload<>(&QWidget::setFocus));
    const auto refresh = [adding, editing, &lecture = bench.lecture] {
        adding->setHidden(lecture.isPresenting());
        editing->setHidden(lecture.isPresenting());
        editing->setEnabled(lecture.bookmark().has_value());
    };
    connect(&bench.document, &Document::edited, this, refresh);
    connect(&bench.lecture, &Lecture::changed, this, refresh);
    editing->setEnabled(false);
}

} // namespace ui
