#include "fuzz/fuzzer.hpp"
#include "storage/journal/input_script.hpp"

void fuzz::load(const support::ScratchFolder& folder, std::string_view bytes) {
    storage::InputScript(folder.write("inputs.txt", bytes)).at(0);
}
