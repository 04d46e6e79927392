// Reads lines of golden_hashes.txt on standard input, and fails if any run gives another hash.
#include <simcore/simulation.h>

#include <iostream>

int main() try {
    int checked = 0;
    int wrong = 0;
    std::string id;
    int revision = 0;
    for (std::uint64_t hash = 0; std::cin >> id >> std::dec >> revision >> std::hex >> hash;) {
#ifdef WITHOUT_FORMULAS
        if (id == "forces/formula") {
            continue;
        }
#endif
        simcore::Simulation simulation{simcore::Script(simcore::findScenario(id))};
        while (simulation.step() < 300) {
            simulation.advance();
        }
        ++checked;
        if (simulation.hash() != hash) {
            std::cout << id << " differs\n";
            ++wrong;
        }
    }
    std::cout << checked - wrong << " of " << checked << " hashes agree\n";
    return checked > 0 && wrong == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cout << error.what() << '\n';
    return 1;
}
