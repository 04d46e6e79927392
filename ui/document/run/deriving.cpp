#include "run/deriving.h"

#include "text/plain_text.h"

#include <QRegularExpression>

namespace ui {
namespace {

using simcore::BadInput;
using simcore::Derivation;

bool isSound(const simcore::DerivedQuantities& list, std::size_t index, const Run& run) {
    try {
        list.check(index, run.scenario());
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

/// Gives the run another list, unless that breaks a formula that works now.
void replaceList(Run& run, const simcore::DerivedQuantities& list) {
    for (std::size_t i = 0; i < list.derivations().size(); ++i) {
        const std::string& name = list.derivations()[i].name;
        const std::optional<Channel> old = findDerived(run.derived, name);
        if (old && isSound(run.derived, old->index, run) && !isSound(list, i, run)) {
            throw BadInput(
                TR("derived", "The formula of “%1” would no longer work. Change that one first.")
                    .with(name));
        }
    }
    run.derived = list;
    run.followScenario();
}

} // namespace

std::vector<Derivation> derivationsOf(const simcore::DerivedQuantities& list) {
    return {list.derivations().begin(), list.derivations().end()};
}

Derivation derivationFrom(const QString& name, const QString& formula, const QString& unit) {
    static const QRegularExpression allowed(R"(\A\p{L}[\p{L}\p{Nd}_]{0,39}\z)");
    const QString plainName = plainCharacters(name).trimmed();
    if (!plainName.contains(allowed)) {
        throw BadInput(TR("derived", "A name starts with a letter, and has at most 40 letters, "
                                     "digits and underscores."));
    }
    constexpr qsizetype longestUnit = 40;
    if (unit.size() > longestUnit) {
        throw BadInput(TR("derived", "A unit can have at most %1 characters.").with(longestUnit));
    }
    return {plainName.toStdString(), PlainFormula(formula).text(), unit.simplified().toStdString()};
}

void derive(Run& run, const QString& name, const QString& formula, const QString& unit,
            const std::string& replaced) {
    std::vector<Derivation> all = derivationsOf(run.derived);
    const auto index =
        static_cast<std::size_t>(std::ranges::find(all, replaced, &Derivation::name) - all.begin());
    all.resize(std::max(all.size(), index + 1));
    all[index] = derivationFrom(name, formula, unit);
    const simcore::DerivedQuantities list(all);
    try {
        list.check(index, run.scenario());
    } catch (const BadInput& fault) {
        throw PlainFormula(formula).asTyped(fault);
    }
    const bool wasShown = shownDerived(run) == run.derived;
    replaceList(run, list);
    if (wasShown && shownDerived(run).empty()) {
        throw BadInput(TR("derived", "This formula uses a value that the exercise keeps back."));
    }
}

void removeDerived(Run& run, const std::string& name) {
    std::vector<Derivation> all = derivationsOf(run.derived);
    std::erase_if(all, [&name](const Derivation& each) { return each.name == name; });
    replaceList(run, simcore::DerivedQuantities(all));
}

void addDerived(Run& run, const simcore::DerivedQuantities& others) {
    std::vector<Derivation> all = derivationsOf(run.derived);
    for (const Derivation& other : others.derivations()) {
        if (!findDerived(run.derived, other.name) &&
            all.size() < simcore::DerivedQuantities::most) {
            all.push_back(other);
        }
    }
    run.derived = simcore::DerivedQuantities(all);
    run.followScenario();
}

Channel channelNamed(const std::string& name, const Run& run) {
    for (const std::optional<Channel>& found :
         {findChannel(run.scenario(), false, name), findDerived(run.derived, name),
          findChannel(run.scenario(), true, name)}) {
        if (found) {
            return *found;
        }
    }
    std::vector<simcore::Quantity> known = run.scenario().quantities;
    std::ranges::copy(run.derived.quantities(), std::back_inserter(known));
    return {false, simcore::findQuantity(known, name)}; // This throws, and offers the nearest name.
}

} // namespace ui
