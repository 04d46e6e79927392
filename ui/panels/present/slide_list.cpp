#include "present/slide_list.h"

#include "controls/controls.h"
#include "markup/markdown.h"
#include "run/branch_names.h"
#include "theme/look.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace ui {
namespace {

/// Asks for a thumbnail only when its row is painted.
class ThumbnailDelegate : public QStyledItemDelegate {
public:
    ThumbnailDelegate(const Document& document, Thumbnails& thumbnails, QObject* parent)
        : QStyledItemDelegate(parent), document_(&document), thumbnails_(&thumbnails) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return pictureSize() + QSize(8, 8);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const auto row = static_cast<std::size_t>(index.row());
        if (row >= document_->bookmarks().size()) {
            return;
        }
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const QRect picture(option.rect.topLeft() + QPoint(4, 4), pictureSize());
        const QSize pixels = picture.size() * painter->device()->devicePixelRatioF();
        painter->save();
        painter->fillRect(option.rect, isCurrent ? colours().selection : colours().paper);
        painter->drawImage(picture, thumbnails_->imageOf(row).scaled(pixels, Qt::IgnoreAspectRatio,
                                                                     Qt::SmoothTransformation));
        painter->setPen(isCurrent ? colours().accent : colours().rule);
        painter->drawRect(picture.adjusted(0, 0, -1, -1));
        painter->setPen(colours().ink);
        const QRect words = option.rect - QMargins(picture.width() + 12, 2, 2, 2);
        painter->drawText(words, Qt::AlignVCenter | Qt::TextWordWrap,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight,
                                                        words.width() * 3 / 2));
        painter->restore();
    }

private:
    static QSize pictureSize() { return QSize(96, 54) * textScale(); }

    const Document* document_;
    Thumbnails* thumbnails_;
};

} // namespace

SlideList::SlideList(Workbench& bench, Thumbnails& thumbnails) : bench_(&bench) {
    identify(this, "bookmarks", TR("docks", "Bookmarks"));
    setItemDelegate(new ThumbnailDelegate(bench.document, thumbnails, this));
    setUniformItemSizes(true);
    setDragDropMode(InternalMove);
    setMinimumHeight(30);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);

    const auto visit = [this](int row) {
        if (row >= 0 && !filling_) {
            bench_->lecture.goToBookmark(static_cast<std::size_t>(row));
        }
    };
    connect(this, &QListWidget::currentRowChanged, this, visit);
    connect(this, &QListWidget::clicked, this,
            [visit](const QModelIndex& index) { visit(index.row()); });
    // The target is the row that it now stands before, counted as it was before the move.
    connect(
        model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int from, int, const QModelIndex&, int target) {
            bench_->lecture.moveBookmark(
                static_cast<std::size_t>(from),
                static_cast<std::size_t>(target > from ? target - 1 : target));
        },
        Qt::QueuedConnection);
    connect(&thumbnails, &Thumbnails::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&bench.document, &Document::edited, this, &SlideList::refresh);
    connect(&bench.lecture, &Lecture::changed, this, &SlideList::refresh);
    onLanguage(this, [this] { refresh(); });
}

void SlideList::refresh() {
    const QScopedValueRollback guard(filling_, true);
    const Contents& contents = bench_->document.contents();
    while (count() > std::ssize(contents.bookmarks)) {
        delete takeItem(count() - 1);
    }
    int row = 0;
    for (const Bookmark& bookmark : contents.bookmarks) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(QString::number(++row) + ".  " + plainLineOf(titleOf(bookmark, contents)));
        entry->setToolTip(bookmark.showsScene ? asRichText(placeOf(bookmark, contents))
                                              : QString());
    }
    const std::optional<std::size_t> current = bench_->lecture.bookmark();
    setCurrentRow(current ? static_cast<int>(*current) : -1);
    viewport()->update();
}

} // namespace ui
