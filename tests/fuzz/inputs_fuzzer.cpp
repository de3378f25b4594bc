#include "data/recording/input_script.hpp"
#include "fuzz/fuzzer.hpp"

void fuzz::load(const support::ScratchFolder& /*folder*/, std::string_view bytes) {
    recording::InputScript({"inputs.txt", std::string(bytes)}).at(0);
}
