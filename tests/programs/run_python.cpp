// Runs a file's top level on the bare interpreter, for differential.py.
//
// With PASSO_EAGER set, it collects garbage at every opportunity. Then an object that a built-in
// has forgotten to pin is lost at once, and not only by bad luck.

#include "python/machine/machine.h"

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

int main(int count, char** words) try {
    namespace python = simcore::python;
    if (count != 2) {
        return 1;
    }
    std::stringstream source;
    source << std::ifstream(words[1], std::ios::binary).rdbuf();
    std::optional<python::State> state;
    std::optional<python::Machine> machine;
    try {
        machine.emplace(state.emplace(python::compile(source.str())), simcore::Random(1));
        machine->collectsEagerly = std::getenv("PASSO_EAGER") != nullptr;
        machine->runTopLevel();
        std::cout << machine->output;
        return 0;
    } catch (const python::Fault& fault) {
        std::cout << (machine ? machine->output : "");
        std::cerr << words[1] << ':' << fault.span.from.line << ':' << fault.span.from.column
                  << ": " << fault.type << ": " << fault.message.english() << '\n';
        return machine ? 3 : 2;
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
