#include "fuzz/fuzzer.hpp"
#include "data/recording/input_script.hpp"

void fuzz::load(const support::ScratchFolder& folder, std::string_view bytes) {
    recording::InputScript(folder.write("inputs.txt", bytes)).at(0);
}
