#pragma once

#include "chapters/search_index.h"
#include "controllers/programmer.h"
#include "controls/panel.h"
#include "study/study.h"

class QLabel;
class QLineEdit;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace ui {

/// The searchable tree of chapters and their scenarios, and of added courses and their lessons,
/// with how many of their exercises are solved.
class ChapterPanel : public Panel {
    Q_OBJECT
public:
    ChapterPanel(Document& document, Study& study, const Programmer& programmer);
    [[nodiscard]] QSize sizeHint() const override { return {235, 200}; }

    /// Folded, it leaves only its dock's title bar, with the search.
    void setFolded(bool folded);
    [[nodiscard]] bool isFolded() const;

signals:
    void foldChanged();

private:
    struct Entry {
        CoursePtr course;
        const Lesson* lesson = nullptr;
        const simcore::Scenario* scenario = nullptr;
        QString summary;
        std::optional<SearchIndex> index; ///< Made by the first search.
        std::optional<SearchIndex::Match> match;
    };

    [[nodiscard]] QString idOf(const CoursePtr& course) const;
    void open(QTreeWidgetItem* item);
    void showFoldButton();
    void showTallies();
    void fill();
    void filter();
    void showCurrent();
    void openFirstMatch();

    Document* document_;
    Study* study_;
    const Programmer* programmer_;
    QStringList programFiles_; ///< The names under the listed programs.
    QLineEdit* search_;
    QLabel* nothing_;
    QTreeWidget* tree_;
    QToolButton* fold_;
    std::map<const QTreeWidgetItem*, Entry> entries_;
    bool startsCollapsed_; ///< Set for a new user, who first sees all chapters collapsed.
    std::vector<const simcore::Scenario*> programs_; ///< The document's, as they are listed.
};

} // namespace ui
