#include "controls/controls.h"
#include "controls/form_dialog.h"
#include "menus/menus.h"
#include "run/branch_names.h"
#include "saving/questions.h"
#include "workbench.h"

#include <QLineEdit>

namespace ui {
namespace {

using simcore::Branch;

const Branch& neighbourOf(const simcore::Recording& recording, std::ptrdiff_t places) {
    const std::vector<Branch>& all = recording.branches();
    return all[static_cast<std::size_t>(
        (&recording.current() - all.data() + places + std::ssize(all)) % std::ssize(all))];
}

void toggleComparison(Document& document) {
    const simcore::Recording& recording = document.recording();
    const simcore::BranchId likeliest =
        recording.current().parent.value_or(neighbourOf(recording, -1).id);
    const bool comparing = document.run().other() != nullptr;
    document.changeViewState([&](ViewState& viewState) {
        viewState.compared = comparing ? std::nullopt : std::optional(likeliest);
    });
}

void askForName(QWidget* parent, Document& document) {
    auto* dialog = new FormDialog(parent, TR("dialogs", "Rename the branch"));
    QLineEdit* field = dialog->addField(
        "name", TR("dialogs", "Name"), QString::fromStdString(document.recording().current().name));
    field->setMaxLength(200);
    dialog->ask([field, &document] {
        document.keepRun(); // A name is the user's own work, also in a lesson's run.
        document.edit(TR("undo", "Renaming of a branch"), [field](Run& run) {
            run.recording.rename(run.recording.current().id, field->text().trimmed().toStdString());
        });
    });
}

void deleteCurrent(QWidget* parent, Document& document) {
    const Text description = TR("undo", "Deletion of a branch");
    const simcore::BranchId id = document.recording().current().id;
    if (document.showsLessonRun()) {
        document.edit(description, [id](Run& run) { run.removeBranch(id); });
    } else if (mayDropBranch(parent, document)) {
        document.editContents(description, [&](Contents& contents) {
            contents.removeBranch(document.scenario(), id);
        });
    }
}

} // namespace

void fillBranchMenu(QMenu* menu, Actions& actions, Workbench& bench) {
    Document& document = bench.document;
    const auto addForSeveral = [&](const char* name, const Text& text, const QKeySequence& key,
                                   const std::function<void()>& trigger) {
        QAction* action = actions.add(menu, name, text, {key}, trigger);
        actions.enableWhen(action,
                           [&document] { return document.recording().branches().size() > 1; });
        return action;
    };
    const auto addList = [&](const char* name, const Text& title,
                             const std::function<void(QMenu*, const Branch&)>& addEntry) {
        QMenu* list = makeMenu(menu, name, title);
        menu->addMenu(list);
        fillOnOpening(list, [list, addEntry, &document] {
            for (const Branch& branch : document.recording().branches()) {
                addEntry(list, branch);
            }
        });
    };

    addList("switchMenu", TR("menus", "Switch to"), [&document](QMenu* list, const Branch& branch) {
        addChoice(list, titleOf(branch, document.recording()),
                  &branch == &document.recording().current(),
                  [&document, id = branch.id] { document.switchTo(id, document.step()); });
    });
    addForSeveral("previousBranch", TR("menus", "Previous branch"), Qt::CTRL | Qt::Key_Up,
                  [&document] {
                      document.switchTo(neighbourOf(document.recording(), -1).id, document.step());
                  });
    addForSeveral("nextBranch", TR("menus", "Next branch"), Qt::CTRL | Qt::Key_Down, [&document] {
        document.switchTo(neighbourOf(document.recording(), 1).id, document.step());
    });

    menu->addSeparator();
    actions.checkWhen(addForSeveral("compare", TR("menus", "Compare"), Qt::Key_C,
                                    [&document] { toggleComparison(document); }),
                      [&document] { return document.run().other() != nullptr; });
    addList("compareMenu", TR("menus", "Compare with"),
            [&document](QMenu* list, const Branch& branch) {
                addChoice(list, titleOf(branch, document.recording()),
                          &branch == document.run().other(),
                          [&document, id = branch.id] {
                              document.changeViewState(
                                  [id](ViewState& viewState) { viewState.compared = id; });
                          })
                    ->setEnabled(&branch != &document.recording().current());
            });
    QAction* apart = addForSeveral(
        "sideBySide", TR("menus", "Side by side"), Qt::SHIFT | Qt::Key_C, [&document] {
            document.changeViewState([](ViewState& viewState) {
                viewState.display.sideBySide = !viewState.display.sideBySide;
            });
            if (document.viewState().display.sideBySide && document.run().other() == nullptr) {
                toggleComparison(document);
            }
        });
    actions.checkWhen(apart, [&document] { return document.viewState().display.sideBySide; });

    menu->addSeparator();
    actions.add(menu, "renameBranch", TR("menus", "Rename this branch…"), {Qt::Key_F2},
                [&] { askForName(actions.frontWindow(), document); });
    addForSeveral("deleteBranch", TR("menus", "Delete this branch"), Qt::CTRL | Qt::Key_Delete,
                  [&] {
                      bench.player.pause();
                      deleteCurrent(actions.frontWindow(), document);
                  });
}

} // namespace ui
