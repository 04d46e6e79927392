#include "run/renaming.h"

#include "run/deriving.h"

#include <QRegularExpression>

namespace ui {
namespace {

using simcore::Derivation;
using simcore::DerivedQuantities;

DerivedQuantities renamedIn(const DerivedQuantities& list, const std::string& from,
                            const std::string& to) {
    const QRegularExpression word(R"((?<!\w)(\d*))" + QString::fromStdString(from) + R"((?!\w))",
                                  QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Derivation> all = derivationsOf(list);
    for (Derivation& each : all) {
        each.name = each.name == from ? to : each.name;
        each.formula = QString::fromStdString(each.formula)
                           .replace(word, R"(\1)" + QString::fromStdString(to))
                           .toStdString();
    }
    return DerivedQuantities(all);
}

void rename(Contents& contents, Run& run, const std::string& from, const std::string& to) {
    const auto renameCurves = [&](PlotSetup& plot) {
        for (Channel& curve : plot.curves) {
            curve.derived = renamedIn(curve.derived, from, to);
        }
        if (plot.against) {
            plot.against->derived = renamedIn(plot.against->derived, from, to);
        }
    };
    run.derived = renamedIn(run.derived, from, to);
    renameCurves(run.viewState.plot);
    for (MeasurementPtr& each : run.measurements) {
        if (each->probe.kind == Probe::Kind::derived && each->quantity == from) {
            Measurement renamed = *each;
            renamed.quantity = to;
            each = std::make_shared<const Measurement>(std::move(renamed));
        }
    }
    for (Bookmark& bookmark : contents.bookmarks) {
        if (bookmark.shows(run.scenario())) {
            renameCurves(bookmark.viewState.plot);
            if (bookmark.sweep && bookmark.sweep->outcome == from) {
                bookmark.sweep->outcome = to;
            }
        }
    }
    run.followScenario();
}

bool clashes(const Derivation& wanted, const Run& host) {
    return std::ranges::any_of(host.derived.derivations(), [&](const Derivation& own) {
        return own.name == wanted.name && own.formula != wanted.formula;
    });
}

} // namespace

void renameClashingFormulas(Contents& guest, const Run& host) {
    Run& run = guest.runs.at(host.scenario().id);
    // A formula that uses a renamed one may clash in its turn, so there are several passes.
    const std::size_t count = run.derived.derivations().size();
    for (std::size_t i = 0; i < count * count; ++i) {
        const Derivation old = run.derived.derivations()[i % count];
        Derivation renamed = old;
        for (int number = 2;
             clashes(renamed, host) || (renamed != old && findDerived(run.derived, renamed.name));
             ++number) {
            renamed.name = old.name + '_' + std::to_string(number);
        }
        if (renamed != old) {
            rename(guest, run, old.name, renamed.name);
        }
    }
}

} // namespace ui
