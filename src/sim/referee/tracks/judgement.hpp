// What the referee has to say about a track. Ticks count from the start line. Metres, in the rules' frame.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/runner/tracks/track_layout.hpp"

namespace referee {

/// One edit, of the item that a fault is about.
struct Fix {
    /// What comes later by `delay`. With `nothing`, the item is removed.
    enum class Moves : std::uint8_t { nothing, item, row, rest };

    Moves moves = Moves::nothing;
    runner::Pulses delay = 0;
    std::string words;  ///< "0.2 s more before the Security Scan"
};

struct TrackFault {
    int item = 0;  ///< Index into the track's items.
    core::Ticks at = 0;
    std::string cause;       ///< A sentence.
    std::optional<Fix> fix;  ///< It comes a little after the fault, since each is tried before it is offered.
};

/// Hoppy on one tick of the way through.
struct WayPoint {
    float x = 0;
    float y = 0;  ///< Of the feet.
    std::int8_t lane = 0;
    std::int8_t level = 0;
    bool rolling = false;
    bool at_rest = false;
};

struct WayPress {
    core::Ticks at = 0;
    runner::Button button{};
    core::Ticks window = 0;  ///< On how many ticks it could land and still get through, up to a limit.
    float tightness = 0;     ///< 0 with that much room or more, and 1 with no more than a person needs.
};

enum class Medal : std::uint8_t { none, bronze, silver, gold, author };
constexpr auto spellings(Medal) {
    return core::words("none", "bronze", "silver", "gold", "author");
}

/// The score that each takes. Bronze is for finishing.
struct Medals {
    std::optional<std::int64_t> silver;  ///< These two are there only for a fair track.
    std::optional<std::int64_t> gold;
    std::optional<std::int64_t> author;  ///< There if the author's presses reach the finish line.

    /// For a run that finished. The author's counts only with gold, or where there is no gold to win.
    Medal earned_by(std::int64_t score) const {
        const auto reaches = [score](const std::optional<std::int64_t>& needed) { return needed && score >= *needed; };
        if (reaches(author) && (!gold || reaches(gold))) {
            return Medal::author;
        }
        if (reaches(gold)) {
            return Medal::gold;
        }
        return reaches(silver) ? Medal::silver : Medal::bronze;
    }
};

struct Judgement {
    runner::SharedTrack track;       ///< Null until one has been judged.
    std::vector<TrackFault> faults;  ///< Earliest first.
    std::vector<WayPoint> way;       ///< By tick. It goes straight through whatever is at fault.
    std::vector<WayPress> presses;
    std::optional<Medals> medals;  ///< They come last of all.

    /// Whether it has the fair badge, which waits for every check.
    bool fair() const { return medals && faults.empty(); }
};

}  // namespace referee
