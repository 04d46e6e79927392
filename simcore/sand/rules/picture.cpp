// Draws the block automaton, and says what kind of rule its table is.
#include "sand/rules/rules.h"

#include "sand/picture.h"

namespace simcore::sand {

Scene BlockAutomaton::scene(Entity selected) const {
    Scene scene = grainsPicture(grid);
    addBox(scene, Colour::wood);
    scene.remark =
        symbols("%1  %2").with(conservesGrains(table) ? TR("lab", "Grains are conserved.")
                                                      : TR("lab", "Grains are not conserved."),
                               isReversible(table) ? TR("lab", "The rule is reversible.")
                                                   : TR("lab", "The rule is not reversible."));
    return withSelection(std::move(scene), selected);
}

} // namespace simcore::sand
