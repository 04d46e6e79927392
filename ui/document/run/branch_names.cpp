#include "run/branch_names.h"

#include "run/run.h"
#include "run/versions.h"
#include "text/wording.h"

#include <QStringList>

#include <algorithm>

namespace ui {
namespace {

using simcore::Script;

constexpr QStringView betweenChanges = u" · ";

/// Whether two scripts have the same strokes or the same drags, at the same steps.
template <class Kind> bool agreeIn(const Script& a, const Script& b) {
    const auto listOf = [](const Script& script) {
        std::vector<std::pair<Step, Kind>> all;
        for (const simcore::Edit& edit : script.edits()) {
            if (const auto* action = std::get_if<Kind>(&edit.action)) {
                all.emplace_back(edit.step, *action);
            }
        }
        return all;
    };
    return listOf(a) == listOf(b);
}

QString sayChange(const simcore::Parameter& parameter, const simcore::Value& from,
                  const simcore::Value& to) {
    QString before = sayValue(parameter, from);
    QString after = sayValue(parameter, to);
    if (before == after && std::holds_alternative<double>(from)) {
        before = sayExactly(std::get<double>(from));
        after = sayExactly(std::get<double>(to));
    }
    return say(parameter.label) + ": " + before + " → " + followedBy(after, say(parameter.unit));
}

QStringList differences(const simcore::Branch& branch, const Script& parent,
                        const std::string& hiddenInParent) {
    const Script& script = *branch.script;
    if (&script.scenario() != &parent.scenario()) {
        return {changesBetween(*parent.scenario().program, *script.scenario().program)};
    }
    // Edits made in the common past are no difference.
    const std::size_t common = sharedEdits(script, parent);
    QStringList found;
    const simcore::Settings mine = script.settingsAt(simcore::maxStep);
    const simcore::Settings theirs = parent.settingsAt(branch.fork);
    for (const simcore::Parameter& parameter : mine.parameters()) {
        const simcore::Value& from = theirs.value(parameter.name);
        const simcore::Value& to = mine.value(parameter.name);
        if (from != to && parameter.name != branch.hidden && parameter.name != hiddenInParent) {
            found << sayChange(parameter, from, to);
        }
    }
    if (script.seed() != parent.seed()) {
        found << say(TR("branches", "Seed %1 → %2").with(parent.seed(), script.seed()));
    }
    const auto own = std::span(script.edits()).subspan(common);
    if (std::ranges::any_of(
            own,
            [](const auto& edit) { return std::holds_alternative<simcore::Paint>(edit.action); }) &&
        !agreeIn<simcore::Paint>(script, parent)) {
        found << say(TR("branches", "painted"));
    }
    if (std::ranges::any_of(
            own,
            [](const auto& edit) { return std::holds_alternative<simcore::Drag>(edit.action); }) &&
        !agreeIn<simcore::Drag>(script, parent)) {
        found << say(TR("branches", "body moved or thrown"));
    }
    if (!agreeIn<simcore::Input>(script, parent)) {
        found << say(TR("branches", "other input"));
    }
    return found;
}

} // namespace

QString letterOf(const simcore::Branch& branch) {
    QString letters;
    for (int number = branch.id; number >= 0; number = number / 26 - 1) {
        letters.prepend(QChar('A' + number % 26));
    }
    return letters;
}

QColor colourOf(const simcore::Branch& branch, const Palette& palette) {
    return palette.series(static_cast<std::size_t>(branch.id));
}

QString labelOf(const simcore::Branch& branch, const simcore::Recording& recording) {
    if (!branch.name.empty()) {
        return QString::fromStdString(branch.name);
    }
    const simcore::Branch* parent = branch.parent ? recording.find(*branch.parent) : nullptr;
    if (parent == nullptr && branch.id == 0) {
        return say(TR("branches", "original"));
    }
    const QStringList found = parent != nullptr
                                  ? differences(branch, *parent->script, parent->hidden)
                                  : differences(branch, Script(branch.script->scenario()), {});
    return found.isEmpty() ? say(TR("branches", "from step %1").with(branch.fork))
                           : found.join(betweenChanges);
}

QString titleOf(const simcore::Branch& branch, const simcore::Recording& recording) {
    constexpr qsizetype longest = 48;
    const QString label = labelOf(branch, recording);
    return letterOf(branch) + "  " +
           (label.size() > longest ? label.left(longest - 1) + u'…' : label);
}

// Labels such as "Gravity: 9.81 → 3" often differ only at their end. But a cut in the middle of
// several changes would put the name of one before the value of another.
Qt::TextElideMode elisionOf(const QString& title) {
    return title.contains(betweenChanges) ? Qt::ElideRight : Qt::ElideMiddle;
}

QString placeOf(const Bookmark& bookmark, const Contents& contents) {
    const simcore::Branch* branch =
        contents.runOf(*bookmark.scenario).recording.find(bookmark.branch);
    return say(TR("bookmarks", "%1: %2, step %3")
                   .with(bookmark.scenario->title, letterOf(*branch).toStdString(), bookmark.step));
}

QString titleOf(const Bookmark& bookmark, const Contents& contents) {
    if (bookmark.title.isEmpty() && !bookmark.showsScene) {
        const QString words = (bookmark.question + '\n' + bookmark.text).trimmed();
        return words.isEmpty() ? say(TR("bookmarks", "Text slide")) : words.section('\n', 0, 0);
    }
    return bookmark.title.isEmpty() ? placeOf(bookmark, contents) : bookmark.title;
}

} // namespace ui
