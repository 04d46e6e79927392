#include "chapters/chapter_panel.h"

#include "chapters/entry_delegate.h"
#include "controls/controls.h"
#include "text/plain_text.h"
#include "theme/icons.h"
#include "theme/look.h"

#include <QLineEdit>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ui {
namespace {

QString tallyText(Progress::Tally tally) {
    const QString count = QString("%1/%2").arg(tally.solved).arg(tally.all);
    if (tally.solved == 0) {
        return {};
    }
    return tally.solved == tally.all ? "✓ " + count : count;
}

} // namespace

ChapterPanel::ChapterPanel(Document& document, Study& study, const Programmer& programmer)
    : document_(&document), study_(&study), programmer_(&programmer), search_(new QLineEdit),
      nothing_(makeLabel(TR("chapters", "No scenario matches."), "muted")), tree_(new QTreeWidget),
      fold_(makeButton("foldChapters", {}, [this] { setFolded(!isFolded()); })),
      startsCollapsed_(&document.scenario() == simcore::catalog().data()) {
    identify(search_, "search", TR("chapters", "Search"));
    identify(tree_, "chapters", TR("docks", "Chapters"));
    search_->setClearButtonEnabled(true);
    tree_->setHeaderHidden(true);
    tree_->setIndentation(13);
    tree_->setSelectionMode(QAbstractItemView::NoSelection);
    tree_->setExpandsOnDoubleClick(false);
    tree_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    tree_->setItemDelegate(makeEntryDelegate(tree_));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 0);
    auto* header = new QWidget;
    header->setSizePolicy(search_->sizePolicy());
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(search_, 1);
    row->addWidget(fold_);
    addToHeader({header});
    fold_->setIconSize({14, 14});
    setRole(fold_, "flat");
    layout->addWidget(nothing_);
    layout->addWidget(tree_);
    setFocusProxy(search_);

    const auto choose = [this](QTreeWidgetItem* item) {
        if (item->parent() != nullptr) {
            open(item);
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
        setFolded(false);
        filter();
        showCurrent();
    });
    new QShortcut(
        Qt::Key_Down, search_, this,
        [this] {
            setFolded(false);
            tree_->setFocus(Qt::TabFocusReason);
        },
        Qt::WidgetShortcut);
    connect(search_, &QLineEdit::returnPressed, this, &ChapterPanel::openFirstMatch);
    connect(document_, &Document::opened, this, [this] {
        startsCollapsed_ = false;
        showCurrent();
    });
    const auto listPrograms = [this] {
        QStringList files;
        for (const simcore::Scenario* program : document_->contents().programs()) {
            files << programmer_->fileNameOf(*program);
        }
        if (std::exchange(programFiles_, files) != files ||
            programs_ != document_->contents().programs()) {
            fill();
            showCurrent();
        }
    };
    // Filling the tree deletes items, which must wait if a click on one has led here.
    connect(document_, &Document::edited, this, listPrograms, Qt::QueuedConnection);
    connect(document_, &Document::opened, this, listPrograms, Qt::QueuedConnection);
    connect(programmer_, &Programmer::changed, this, listPrograms, Qt::QueuedConnection);
    // The tree knows its height only once it is visible, so scroll to the current row then.
    connect(this, &Panel::viewChanged, this, &ChapterPanel::showCurrent, Qt::QueuedConnection);
    connect(study_, &Study::changed, this, [this] {
        // The opening of a chapter has no entry of its own to scroll to.
        if (study_->lesson() == nullptr || study_->lesson()->scenario != nullptr ||
            !study_->course()->isBuiltIn()) {
            showCurrent();
        }
    });
    connect(&study_->progress(), &Progress::changed, this, &ChapterPanel::showTallies);
    connect(&study_->shelf(), &Shelf::changed, this, [this] {
        fill();
        showCurrent();
    });
    // Rows change their heights, which may push the current one out of sight.
    const auto layOutAgain = [this] {
        tree_->doItemsLayout();
        if (!startsCollapsed_) {
            tree_->scrollToItem(tree_->currentItem());
        }
    };
    onLanguage(this, [this, layOutAgain] {
        fill();
        showFoldButton();
        layOutAgain();
    });
    onLook(this, layOutAgain);
    showCurrent();
}

bool ChapterPanel::isFolded() const { return tree_->isHidden(); }

void ChapterPanel::setFolded(bool folded) {
    if (folded != isFolded()) {
        tree_->setHidden(folded);
        setMaximumHeight(folded ? 0 : QWIDGETSIZE_MAX);
        showFoldButton();
        emit foldChanged();
    }
}

void ChapterPanel::showFoldButton() {
    fold_->setIcon(iconOf(isFolded() ? Glyph::down : Glyph::up, &Palette::accent));
    fold_->setAccessibleName(
        say(isFolded() ? TR("chapters", "Unfold the list") : TR("chapters", "Fold the list")));
    fold_->setToolTip(fold_->accessibleName());
}

QString ChapterPanel::idOf(const CoursePtr& course) const {
    const std::vector<CoursePtr>& all = study_->shelf().courses();
    return QString::number(std::ranges::find(all, course->path, &Course::path) - all.begin());
}

// Items are reused, so that the tree stays as it was opened and scrolled.
void ChapterPanel::fill() {
    search_->setPlaceholderText(search_->accessibleName());
    entries_.clear();
    int place = 0;
    int row = 0;
    QTreeWidgetItem* parent = nullptr;
    const auto endParent = [&] {
        while (parent != nullptr && parent->childCount() > row) {
            delete parent->child(row);
        }
    };
    const auto addParent = [&](const QString& title, const QString& id) {
        endParent();
        parent = place < tree_->topLevelItemCount() ? tree_->topLevelItem(place)
                                                    : new QTreeWidgetItem(tree_);
        parent->setText(0, title);
        parent->setData(0, idRole, id);
        ++place;
        row = 0;
    };
    const auto addEntry = [&](const QString& title, const QString& id, Entry entry) {
        QTreeWidgetItem* item =
            row < parent->childCount() ? parent->child(row) : new QTreeWidgetItem(parent);
        item->setText(0, title);
        item->setData(0, idRole, id);
        entries_[item] = std::move(entry);
        ++row;
    };
    const std::vector<CoursePtr>& courses = study_->shelf().courses();
    for (const simcore::Chapter& chapter : simcore::chapters()) {
        addParent(QString::number(place + 1) + "  " + say(chapter.title), chapter.id.c_str());
        for (const simcore::Scenario& scenario : simcore::catalog()) {
            if (scenario.chapter() == chapter.id) {
                addEntry(say(scenario.title), scenario.id.c_str(),
                         {courses.front(), courses.front()->lessonOn(scenario), &scenario,
                          say(scenario.summary)});
            }
        }
    }
    programs_ = document_->contents().programs();
    if (!programs_.empty()) {
        addParent(say(TR("chapters", "My programs")), "program");
    }
    for (const simcore::Scenario* program : programs_) {
        addEntry(say(program->title), program->id.c_str(),
                 {courses.front(), nullptr, program, programmer_->fileNameOf(*program)});
    }
    for (const CoursePtr& course : std::span(courses).subspan(1)) {
        addParent(course->name, idOf(course));
        for (const Lesson& lesson : course->lessons) {
            addEntry(lesson.title(), idOf(course) + '/' + lesson.id,
                     {course, &lesson, lesson.scenario});
        }
    }
    endParent();
    while (tree_->topLevelItemCount() > place) {
        delete tree_->topLevelItem(place);
    }
    showTallies();
    filter();
}

void ChapterPanel::showTallies() {
    for (int place = 0; place < tree_->topLevelItemCount(); ++place) {
        QTreeWidgetItem* parent = tree_->topLevelItem(place);
        Progress::Tally sum;
        for (int row = 0; row < parent->childCount(); ++row) {
            const Lesson* lesson = entries_.at(parent->child(row)).lesson;
            const auto tally =
                lesson != nullptr ? study_->progress().tallyOf(*lesson) : Progress::Tally();
            parent->child(row)->setData(0, tallyRole, tallyText(tally));
            sum = {sum.solved + tally.solved, sum.all + tally.all};
        }
        parent->setData(0, tallyRole, tallyText(sum));
    }
}

void ChapterPanel::filter() {
    const QStringList words = searchable(search_->text()).split(' ', Qt::SkipEmptyParts);
    bool any = false;
    for (int place = 0; place < tree_->topLevelItemCount(); ++place) {
        QTreeWidgetItem* parent = tree_->topLevelItem(place);
        bool anyHere = words.isEmpty();
        for (int row = 0; row < parent->childCount(); ++row) {
            QTreeWidgetItem* item = parent->child(row);
            Entry& entry = entries_.at(item);
            if (!words.isEmpty() && !entry.index) {
                entry.index.emplace(QStringList{item->text(0), parent->text(0), entry.summary},
                                    entry.scenario, entry.lesson);
            }
            entry.match = words.isEmpty() ? SearchIndex::Match() : entry.index->find(words);
            item->setHidden(!entry.match);
            item->setData(0, summaryRole,
                          entry.match && !entry.match->excerpt.isEmpty() ? entry.match->excerpt
                                                                         : entry.summary);
            anyHere = anyHere || entry.match;
        }
        parent->setHidden(!anyHere);
        parent->setExpanded(parent->isExpanded() || (anyHere && !words.isEmpty()));
        any = any || anyHere;
    }
    nothing_->setVisible(!any);
    tree_->doItemsLayout();
}

void ChapterPanel::open(QTreeWidgetItem* item) {
    const Entry& entry = entries_.at(item);
    if (entry.course->isBuiltIn()) {
        study_->showScenario(*entry.scenario);
    } else {
        study_->openLesson(entry.course, entry.lesson->id);
    }
}

void ChapterPanel::showCurrent() {
    const Lesson* lesson = study_->lesson();
    const bool isAdded = lesson != nullptr && !study_->course()->isBuiltIn();
    const QString id =
        isAdded ? idOf(study_->course()) + '/' + lesson->id : document_->scenario().id.c_str();
    startsCollapsed_ = startsCollapsed_ && !isAdded;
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
        setFolded(false);
        tree_->setFocus(Qt::TabFocusReason);
        return;
    }
    QTreeWidgetItem* best = nullptr;
    for (QTreeWidgetItemIterator item(tree_); *item != nullptr; ++item) {
        const auto entry = entries_.find(*item);
        if (entry != entries_.end() && entry->second.match &&
            (best == nullptr || entry->second.match->rank < entries_.at(best).match->rank)) {
            best = *item;
        }
    }
    if (best != nullptr) {
        open(best);
        search_->clear();
        tree_->setFocus();
    }
}

} // namespace ui
