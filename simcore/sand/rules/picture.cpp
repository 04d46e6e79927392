// Draws the block automaton, and says what kind of rule its table is.
#include "sand/rules/rules.h"

namespace simcore::sand {

Scene BlockAutomaton::scene(Entity selected) const {
    Scene scene = picture({Colour::none, Colour::sand}, selected);
    scene.remark =
        symbols("%1  %2").with(conservesGrains(table) ? TR("lab", "Grains are conserved.")
                                                      : TR("lab", "Grains are not conserved."),
                               isReversible(table) ? TR("lab", "The rule is reversible.")
                                                   : TR("lab", "The rule is not reversible."));
    return scene;
}

} // namespace simcore::sand
