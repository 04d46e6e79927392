#include "saving/questions.h"

#include "controls/controls.h"
#include "controls/form_dialog.h"
#include "run/branch_names.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace ui {
namespace {

/// A sentence, and under it the first few bookmarks of the open run that meet a condition.
/// Empty if there are none.
QString listOfBookmarks(const Document& document, const Text& sentence,
                        const std::function<bool(const Bookmark&)>& isListed) {
    constexpr qsizetype mostListed = 8;
    QStringList lines;
    for (std::size_t i = 0; i < document.bookmarks().size(); ++i) {
        const Bookmark& each = document.bookmarks()[i];
        if (document.isInShownRun(each) && isListed(each)) {
            lines << QString::number(i + 1) + ".  " + titleOf(each, document.contents()).left(60);
        }
    }
    const QString more = lines.size() > mostListed ? "\n…" : "";
    return lines.isEmpty() ? QString()
                           : say(sentence) + '\n' + lines.mid(0, mostListed).join('\n') + more;
}

bool hasNotes(const Contents& contents) {
    return !std::ranges::all_of(contents.bookmarks, &QString::isEmpty, &Bookmark::note);
}

Text lossOfBookmarks() {
    return TR("files", "These bookmarks would be deleted, with their questions and notes:");
}

bool confirm(QWidget* parent, const QString& consequences) {
    if (consequences.isEmpty()) {
        return true;
    }
    QMessageBox box(QMessageBox::Warning, "Passo", consequences, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.addButton(QMessageBox::Yes)->setText(say(TR("bookmarks", "Delete")));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

} // namespace

QString nameOf(const Origin& origin) {
    return origin.path.isEmpty() ? say(TR("files", "Untitled")) : QFileInfo(origin.path).fileName();
}

SaveAnswer askToSaveChanges(QWidget* parent, const Document& document, bool withProgress) {
    Text question = TR("files", "Save the changes to “%1”?");
    if (withProgress) {
        question = document.isModified()
                       ? TR("files", "Your latest attempts at exercises could not be stored. Save "
                                     "them as a hand-in, and save the changes to “%1”?")
                       : TR("files", "Your latest attempts at exercises could not be stored. Save "
                                     "them as a hand-in?");
    }
    QMessageBox box(QMessageBox::Question, "Passo",
                    say(question.with(nameOf(document.origin()).toStdString())),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(say(TR("files", "Discard")));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save) {
        return SaveAnswer::save;
    }
    return answer == QMessageBox::Discard ? SaveAnswer::discard : SaveAnswer::cancel;
}

bool mayDropRun(QWidget* parent, const Document& document) {
    return confirm(
        parent, listOfBookmarks(document, lossOfBookmarks(), [](const Bookmark&) { return true; }));
}

bool mayDropBranch(QWidget* parent, const Document& document) {
    const simcore::BranchId id = document.recording().current().id;
    const QString deleted = listOfBookmarks(
        document, lossOfBookmarks(), [id](const Bookmark& each) { return each.branch == id; });
    const QString changed =
        listOfBookmarks(document, TR("files", "These bookmarks would lose their comparison:"),
                        [id](const Bookmark& each) { return each.viewState.compared == id; });
    return confirm(parent, (deleted + "\n\n" + changed).trimmed());
}

QCheckBox* addNotesSwitch(FormDialog& dialog, const Contents& contents) {
    auto* withNotes = new QCheckBox(say(TR("export", "Include my own notes")));
    withNotes->setObjectName("withNotes");
    dialog.addWide(withNotes);
    withNotes->setVisible(hasNotes(contents));
    return withNotes;
}

void askAboutNotes(QWidget* parent, const Text& title, const Contents& contents,
                   const std::function<void(const Contents&)>& next) {
    if (!hasNotes(contents)) {
        next(contents);
        return;
    }
    auto* dialog = new FormDialog(parent, title);
    dialog->addWide(makeLabel(
        TR("export", "Your own notes on the bookmarks are left out, unless you ask for them.")));
    const QCheckBox* withNotes = addNotesSwitch(*dialog, contents);
    dialog->askAndThen([=]() -> std::function<void()> {
        return [next, chosen = withNotes->isChecked() ? contents : contents.withoutNotes()] {
            next(chosen);
        };
    });
}

} // namespace ui
