#include "data/replays/replay_file.hpp"
#include "fuzz/fuzzer.hpp"
#include "support/shipped_rules.hpp"

void fuzz::load(const support::ScratchFolder& /*folder*/, std::string_view bytes) {
    replays::verify_replay({"run.replay", std::string(bytes)}, support::shipped_rules());
}
