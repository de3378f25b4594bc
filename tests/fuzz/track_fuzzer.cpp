#include <stdexcept>

#include "data/tracks/open_track.hpp"
#include "data/tracks/track_code.hpp"
#include "data/tracks/track_record.hpp"
#include "fuzz/fuzzer.hpp"
#include "sim/referee/tracks/track_judge.hpp"
#include "support/shipped_rules.hpp"

namespace {

void try_track(const std::string& text) {
    constexpr int most_slices = 20;
    const runner::TrackDef track = tracks::open_track({"track", text}, support::shipped_rulesets()).track;
    if (tracks::decode_track(tracks::track_code(track)) != track ||
        tracks::read_record(core::NamedText{"record", tracks::track_record(track)}).track != track) {
        throw std::logic_error("a track that was opened does not survive being sent on");
    }
    referee::TrackJudge judge(support::track_rules());
    judge.judge(runner::lay_out_track(track));
    for (int slice = 0; slice < most_slices; ++slice) {
        judge.work();
    }
}

}  // namespace

/// What starts with an exclamation mark is given a code's checksum, or no change to a code would reach past that.
void fuzz::load(const support::ScratchFolder& /*folder*/, std::string_view bytes) {
    try_track(bytes.starts_with('!') ? tracks::sealed_code(bytes.substr(1)) : std::string(bytes));
}
