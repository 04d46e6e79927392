#include "chapters/chapter_panel.h"

#include "controls/controls.h"
#include "text/plain_text.h"
#include "theme/look.h"

#include <QEvent>
#include <QLineEdit>
#include <QPainter>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ui {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int tallyRole = Qt::UserRole + 1;
constexpr int summaryRole = Qt::AccessibleDescriptionRole;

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

QString tallyText(Study::Tally tally) {
    const QString count = QString("%1/%2").arg(tally.solved).arg(tally.all);
    if (tally.solved == 0) {
        return {};
    }
    return tally.solved == tally.all ? "✓ " + count : count;
}

} // namespace

ChapterPanel::ChapterPanel(Document& document, Study& study)
    : document_(&document), study_(&study), search_(new QLineEdit),
      nothing_(makeLabel(TR("chapters", "No scenario matches."), "muted")), tree_(new QTreeWidget),
      startsCollapsed_(&document.scenario() == simcore::catalog().data()) {
    identify(search_, "search", TR("chapters", "Search"));
    identify(tree_, "chapters", TR("docks", "Chapters"));
    search_->setClearButtonEnabled(true);
    tree_->setHeaderHidden(true);
    tree_->setIndentation(13);
    tree_->setSelectionMode(QAbstractItemView::NoSelection);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    tree_->setItemDelegate(new EntryDelegate(tree_));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 0);
    addToHeader({search_});
    layout->addWidget(nothing_);
    layout->addWidget(tree_);
    setFocusProxy(search_);

    const auto choose = [this](QTreeWidgetItem* item) {
        if (item->parent() != nullptr) {
            study_->showScenario(
                simcore::findScenario(item->data(0, idRole).toString().toStdString()));
        } else {
            item->setExpanded(!item->isExpanded());
            if (item->isExpanded()) {
                study_->showOpeningOf(item->data(0, idRole).toString().toStdString());
            }
        }
    };
    connect(tree_, &QTreeWidget::itemClicked, this, choose);
    connect(tree_, &QTreeWidget::itemActivated, this, choose);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (text.isEmpty()) {
            tree_->collapseAll();
        }
        filter();
        showCurrent();
    });
    new QShortcut(
        Qt::Key_Down, search_, this, [this] { tree_->setFocus(Qt::TabFocusReason); },
        Qt::WidgetShortcut);
    connect(search_, &QLineEdit::returnPressed, this, &ChapterPanel::openFirstMatch);
    connect(document_, &Document::opened, this, [this] {
        startsCollapsed_ = false;
        showCurrent();
    });
    // The tree knows its height only once it is visible, so scroll to the current row then.
    connect(this, &Panel::viewChanged, this, &ChapterPanel::showCurrent, Qt::QueuedConnection);
    connect(&study_->progress(), &Progress::changed, this, &ChapterPanel::fill);
    // Rows change their heights, which may push the current one out of sight.
    const auto layOutAgain = [this] {
        tree_->doItemsLayout();
        if (!startsCollapsed_) {
            tree_->scrollToItem(tree_->currentItem());
        }
    };
    onLanguage(this, [this, layOutAgain] {
        fill();
        layOutAgain();
    });
    onLook(this, layOutAgain);
    showCurrent();
}

void ChapterPanel::fill() {
    search_->setPlaceholderText(search_->accessibleName());
    int place = 0;
    for (const simcore::Chapter& chapter : simcore::chapters()) {
        QTreeWidgetItem* parent = place < tree_->topLevelItemCount() ? tree_->topLevelItem(place)
                                                                     : new QTreeWidgetItem(tree_);
        parent->setText(0, QString::number(++place) + "  " + say(chapter.title));
        parent->setData(0, idRole, QString::fromStdString(chapter.id));
        parent->setData(0, tallyRole, tallyText(study_->tallyOf(chapter.id)));
        int row = 0;
        for (const simcore::Scenario& scenario : simcore::catalog()) {
            if (scenario.chapter() == chapter.id) {
                QTreeWidgetItem* item =
                    row < parent->childCount() ? parent->child(row) : new QTreeWidgetItem(parent);
                item->setText(0, say(scenario.title));
                item->setData(0, summaryRole, say(scenario.summary));

                item->setData(0, idRole, QString::fromStdString(scenario.id));
                item->setData(0, tallyRole, tallyText(study_->tallyOf(scenario.id)));
                ++row;
            }
        }
    }
    filter();
}

void ChapterPanel::filter() {
    const QStringList words = searchable(search_->text()).split(' ', Qt::SkipEmptyParts);
    bool any = false;
    for (int place = 0; place < tree_->topLevelItemCount(); ++place) {
        QTreeWidgetItem* chapter = tree_->topLevelItem(place);
        bool anyHere = false;
        for (int row = 0; row < chapter->childCount(); ++row) {
            QTreeWidgetItem* item = chapter->child(row);
            const QString about = searchable(QStringList{chapter->text(0), item->text(0),
                                                         item->data(0, summaryRole).toString(),
                                                         item->data(0, idRole).toString()}
                                                 .join(' '));
            item->setHidden(!std::ranges::all_of(
                words, [&](const QString& word) { return about.contains(word); }));
            anyHere = anyHere || !item->isHidden();
        }
        chapter->setHidden(!anyHere);
        chapter->setExpanded(chapter->isExpanded() || (anyHere && !words.isEmpty()));
        any = any || anyHere;
    }
    nothing_->setVisible(!any);
    tree_->doItemsLayout();
}

void ChapterPanel::showCurrent() {
    const QString id = QString::fromStdString(document_->scenario().id);
    tree_->setProperty("open", id);
    for (QTreeWidgetItemIterator item(tree_); *item != nullptr; ++item) {
        if ((*item)->data(0, idRole) == id) {
            QTreeWidgetItem* shown = startsCollapsed_ ? (*item)->parent() : *item;
            if (!startsCollapsed_) {
                (*item)->parent()->setExpanded(true);
            }
            tree_->setCurrentItem(shown);
            tree_->scrollToItem(shown);
        }
    }
    tree_->viewport()->update();
}

void ChapterPanel::openFirstMatch() {
    if (search_->text().trimmed().isEmpty()) {
        tree_->setFocus(Qt::TabFocusReason);
        return;
    }
    // A match in the title counts for more than one in the description.
    QTreeWidgetItem* best = nullptr;
    const auto isNamed = [this](const QTreeWidgetItem* item) {
        return searchable(item->text(0)).contains(searchable(search_->text().trimmed()));
    };
    for (QTreeWidgetItemIterator match(tree_, QTreeWidgetItemIterator::NotHidden |
                                                  QTreeWidgetItemIterator::NoChildren);
         *match != nullptr; ++match) {
        best = best == nullptr || (!isNamed(best) && isNamed(*match)) ? *match : best;
    }
    if (best != nullptr) {
        study_->showScenario(simcore::findScenario(best->data(0, idRole).toString().toStdString()));
        search_->clear();
        tree_->setFocus();
    }
}

} // namespace ui
