#include "chapters/entry_delegate.h"

#include "theme/look.h"

#include <QEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace ui {
namespace {

/// Draws a title, and under it the description, wrapped to the width of the tree.
class EntryDelegate final : public QStyledItemDelegate {
public:
    explicit EntryDelegate(QTreeWidget* tree) : QStyledItemDelegate(tree), tree_(tree) {
        tree->viewport()->installEventFilter(this);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& index) const override {
        return {10, heightOf(index, Qt::DisplayRole) + heightOf(index, summaryRole) +
                        (index.parent().isValid() ? 6 : 10)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        const QString openId = tree_->property("open").toString();
        // If the open scenario's chapter is collapsed, the chapter is highlighted instead.
        const bool open =
            index.data(idRole) == (index.parent().isValid() || tree_->isExpanded(index)
                                       ? openId
                                       : openId.section('/', 0, 0));
        painter->setPen(focused ? QPen(colours().accent) : QPen(Qt::NoPen));
        painter->setBrush(open ? colours().selection : colours().paper);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -4.5, -0.5), 6, 6);
        QRect line(option.rect.topLeft() + QPoint(6, index.parent().isValid() ? 3 : 5),
                   QSize(textWidth(), option.rect.height()));
        const QString tally = index.data(tallyRole).toString();
        painter->setFont(fontOf(index, summaryRole));
        painter->setPen(tally.startsWith(u'✓') ? colours().third : colours().muted);
        painter->drawText(option.rect.adjusted(0, 5, -10, 0), Qt::AlignRight, tally);
        for (const int role : {int{Qt::DisplayRole}, summaryRole}) {
            painter->setFont(fontOf(index, role));
            painter->setPen(role == summaryRole ? colours().muted : colours().ink);
            painter->drawText(line, Qt::TextWordWrap, index.data(role).toString());
            line.translate(0, heightOf(index, role));
        }
        painter->restore();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            emit sizeHintChanged({});
        }
        return false;
    }

private:
    [[nodiscard]] int textWidth() const {
        return tree_->viewport()->width() - 2 * tree_->indentation() - 14 -
               tree_->fontMetrics().horizontalAdvance("✓ 0/0");
    }

    [[nodiscard]] QFont fontOf(const QModelIndex& index, int role) const {
        QFont font = tree_->font();
        font.setWeight(index.parent().isValid() ? QFont::Normal : QFont::DemiBold);
        font.setPointSizeF(font.pointSizeF() * (role == summaryRole ? 0.88 : 1.04));
        return font;
    }

    [[nodiscard]] int heightOf(const QModelIndex& index, int role) const {
        const QString text = index.data(role).toString();
        return text.isEmpty() ? 0
                              : QFontMetrics(fontOf(index, role))
                                    .boundingRect({0, 0, textWidth(), 0}, Qt::TextWordWrap, text)
                                    .height();
    }

    QTreeWidget* tree_;
};

} // namespace

QStyledItemDelegate* makeEntryDelegate(QTreeWidget* tree) { return new EntryDelegate(tree); }

} // namespace ui
