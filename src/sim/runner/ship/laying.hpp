// Puts a hazard, a deck or a trail that is written in time on the track, for a chunk of Ship It or for a track of the
// editor. Nothing in either changes the corridor's speed, so each arrives on the very tick that it was written for.
// Pure, so the referee lays out just what a run would. Metres and ticks.
#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>
#include <string_view>

#include "sim/runner/track/pace.hpp"
#include "sim/runner/track/track.hpp"

namespace runner {

/// Where each written tick lies on the track.
class Timetable {
public:
    /// For a chunk, which starts where `cursor` stands. That is moved to its end. The corridor has come `travelled`
    /// metres in `now` ticks since the cursor was made.
    Timetable(Forecast& cursor, Ticks length, double travelled, Ticks now);
    /// For a corridor that moves `stride` metres in every tick, and has come to the tick `now`.
    Timetable(double stride, Ticks now) : start_(-now), stride_(stride) {}

    Ticks from_now(Ticks tick) const { return start_ + tick; }
    /// How far ahead of Hoppy a thing is that arrives on `tick`, coming at its own `speed` besides the corridor's.
    double ahead(Ticks tick, double speed = 0) const {
        return (stride_ > 0 ? stride_ * from_now(tick) : ahead_[tick]) + speed * core::to_seconds(from_now(tick));
    }
    /// Half a tick before that, where rounding cannot move an edge from one tick to another.
    double just_before(Ticks tick, double speed = 0) const {
        return ahead(tick, speed) - (ahead(tick + 1, speed) - ahead(tick, speed)) / 2;
    }

private:
    Ticks start_;
    double stride_ = 0;
    std::array<double, max_chunk_ticks + 2> ahead_{};
};

/// With time for distance, a deck lies as it does on the track: it is underfoot on a tick if it covers z = -tick.
Deck deck_in_time(const DeckDef& deck);

/// What things are laid on, as it is written.
struct Ground {
    std::span<const DeckDef> decks;
    const SetPieceDef* piece = nullptr;
    Ticks piece_from = std::numeric_limits<Ticks>::min();
    Ticks piece_until = std::numeric_limits<Ticks>::max();

    const SetPieceDef* piece_at(Ticks tick) const { return tick >= piece_from && tick < piece_until ? piece : nullptr; }
    Footing at(Ticks tick) const;
};

/// A deck hides what is lower than it for about this long past its end.
inline constexpr Ticks hidden_behind_a_deck = core::to_ticks(0.6);
inline constexpr double steepest_slope = 6;  ///< Of a deck, in m/s up or down.

/// The leftmost lane that a thing covers once it is laid.
constexpr int placed_lane(int first_lane, int span, bool mirrored) {
    return mirrored ? lane_count - span - first_lane : first_lane;
}

constexpr std::string_view deck_model_to_fit(bool moves, bool slopes) {
    const std::string_view still = slopes ? "ramp" : "rack";
    return moves ? "pipeline" : still;
}

/// Nothing if, in each of its lanes, the deck is at most a step above what comes before it.
std::optional<HazardDef> face_of(const DeckDef& deck, const Ground& ground);

/// With its face.
void lay_deck(const Tuning& tuning, const DeckDef& deck, bool mirrored, const Timetable& timetable, Track& track);

Hazard placed_hazard(const Tuning& tuning, const HazardDef& shape, const Ground& ground, Ticks at,
                     const RowHazard& placed, bool mirrored, const Timetable& timetable);

/// Steps the rules' own player along the line from the tick `start`, and drops a commit at the middle of its body every
/// few ticks.
Trail trace_trail(const Tuning& tuning, const Ground& ground, const TrailDef& line, Ticks start, bool mirrored,
                  const Timetable& timetable);

}  // namespace runner
