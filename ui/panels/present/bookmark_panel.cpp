#include "present/bookmark_panel.h"

#include "controls/controls.h"
#include "controls/flow_layout.h"
#include "run/branch_names.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace ui {

BookmarkPanel::BookmarkPanel(Workbench& bench, const Actions& actions)
    : bench_(&bench), list_(new QListWidget), details_(new QWidget), title_(new QLineEdit),
      question_(new QLineEdit), note_(new QPlainTextEdit) {
    identify(list_, "bookmarks", TR("docks", "Bookmarks"));
    identify(title_, "bookmarkTitle", TR("bookmarks", "Title"));
    identify(question_, "bookmarkQuestion", TR("bookmarks", "Question for the audience"));
    identify(note_, "bookmarkNote", TR("bookmarks", "Your own notes"));
    list_->setMinimumHeight(50);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    note_->setMinimumHeight(40);
    note_->setMaximumHeight(110); // The rest goes to the list, which holds a whole lecture.
    note_->setTabChangesFocus(true);

    auto* fields = new QVBoxLayout(details_);
    fields->setContentsMargins({});
    for (QWidget* field : std::initializer_list<QWidget*>{title_, question_, note_}) {
        fields->addWidget(field);
        field->installEventFilter(this);
    }
    auto* buttons = new FlowLayout;
    fields->addLayout(buttons);
    for (const int places : {-1, 1}) {
        QToolButton* button = makeButton("", simcore::symbols(places < 0 ? "↑" : "↓"),
                                         [this, places] { shift(places); });
        identify(button, places < 0 ? "bookmarkUp" : "bookmarkDown",
                 places < 0 ? TR("bookmarks", "Move up") : TR("bookmarks", "Move down"));
        buttons->addWidget(button);
    }
    buttons->addWidget(makeButton("bookmarkDelete", TR("bookmarks", "Delete"), [this] {
        bench_->document.editContents(
            TR("undo", "Deletion of a bookmark"), [this](Contents& contents) {
                contents.bookmarks.erase(contents.bookmarks.begin() +
                                         static_cast<std::ptrdiff_t>(*shown_));
            });
    }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(makeButton(actions["addBookmark"]));
    layout->addWidget(list_, 1);
    layout->addWidget(details_);
    setFocusProxy(list_);

    const auto visit = [this](int row) {
        if (row >= 0 && !filling_) {
            bench_->lecture.goToBookmark(static_cast<std::size_t>(row));
        }
    };
    connect(list_, &QListWidget::currentRowChanged, this, visit);
    connect(list_, &QListWidget::clicked, this,
            [visit](const QModelIndex& index) { visit(index.row()); });
    // Words are kept as they are typed, and a visit to a field is one entry of the undo stack.
    connect(title_, &QLineEdit::textChanged, this, &BookmarkPanel::keepWords);
    connect(question_, &QLineEdit::textChanged, this, &BookmarkPanel::keepWords);
    connect(note_, &QPlainTextEdit::textChanged, this, &BookmarkPanel::keepWords);
    for (const QLineEdit* field : {title_, question_}) {
        connect(field, &QLineEdit::returnPressed, list_, qOverload<>(&QWidget::setFocus));
    }
    connect(&bench.document, &Document::edited, this, &BookmarkPanel::refresh);
    connect(&bench.lecture, &Lecture::changed, this, &BookmarkPanel::refresh);
    onLanguage(this, [this] {
        title_->setPlaceholderText(title_->accessibleName());
        question_->setPlaceholderText(question_->accessibleName());
        note_->setPlaceholderText(note_->accessibleName());
        refresh();
    });
}

void BookmarkPanel::refresh() {
    const QScopedValueRollback guard(filling_, true);
    const Contents& contents = bench_->document.contents();
    while (list_->count() > std::ssize(contents.bookmarks)) {
        delete list_->takeItem(list_->count() - 1);
    }
    int row = 0;
    for (const Bookmark& bookmark : contents.bookmarks) {
        QListWidgetItem* item =
            row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        item->setText(QString::number(++row) + ".  " + titleOf(bookmark, contents));
        item->setToolTip(placeOf(bookmark, contents));
    }
    shown_ = bench_->lecture.bookmark();
    list_->setCurrentRow(shown_ ? static_cast<int>(*shown_) : -1);
    details_->setEnabled(shown_.has_value());
    const Bookmark words = shown_ ? contents.bookmarks[*shown_] : Bookmark();
    for (const auto& [field, text] :
         {std::pair{title_, words.title}, {question_, words.question}}) {
        if (field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    }
    if (note_->toPlainText() != words.note) {
        note_->setPlainText(words.note);
    }
}

void BookmarkPanel::keepWords() {
    if (shown_ && !filling_) {
        bench_->document.editContents(TR("undo", "Change of a bookmark"),
                                      [this](Contents& contents) {
                                          Bookmark& bookmark = contents.bookmarks.at(*shown_);
                                          bookmark.title = title_->text();
                                          bookmark.question = question_->text();
                                          bookmark.note = note_->toPlainText();
                                      });
    }
}

void BookmarkPanel::shift(int places) {
    const std::size_t from = *shown_;
    const std::size_t to = from + static_cast<std::size_t>(places);
    if (to < bench_->document.bookmarks().size()) {
        bench_->document.editContents(TR("undo", "Change of a bookmark"), [&](Contents& contents) {
            std::swap(contents.bookmarks[from], contents.bookmarks[to]);
        });
        bench_->lecture.goToBookmark(to);
    }
}

bool BookmarkPanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched != parentWidget() && event->type() == QEvent::FocusIn) {
        bench_->document.beginGesture();
    } else if (watched != parentWidget() && event->type() == QEvent::FocusOut) {
        bench_->document.endGesture();
    }
    return Panel::eventFilter(watched, event);
}

} // namespace ui
