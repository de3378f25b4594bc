#include "fuzz/fuzzer.hpp"
#include "data/replays/replay_file.hpp"
#include "support/shipped_rules.hpp"

void fuzz::load(const support::ScratchFolder& folder, std::string_view bytes) {
    replays::verify_replay(folder.write("run.replay", bytes), support::shipped_rules());
}
