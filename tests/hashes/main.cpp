// Prints what golden_hashes.txt should hold.
#include "../simcore/golden_runs.h"

#include <iostream>

int main() try {
    for (const simcore::Scenario& scenario : simcore::catalog()) {
        std::cout << test::goldenLinesOf(scenario);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
