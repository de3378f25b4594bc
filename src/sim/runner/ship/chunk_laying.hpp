// Puts one chunk of Ship It on the track. Nothing there changes the corridor's speed, so all of it arrives on the very
// tick that it was written for. Pure, so the referee lays out the very tracks that the dealer would. Metres and ticks.
#pragma once

#include "sim/runner/track/pace.hpp"
#include "sim/runner/track/track.hpp"

namespace runner {

/// Where each tick of a chunk lies on the track.
class Timetable {
public:
    /// The chunk starts where `cursor` stands, which is moved to its end. The corridor has come `travelled` metres in
    /// `now` ticks since the cursor was made.
    Timetable(Forecast& cursor, Ticks length, double travelled, Ticks now);

    Ticks from_now(Ticks tick) const { return start_ + tick; }
    /// How far ahead of Hoppy a thing is that arrives on `tick`, coming at its own `speed` besides the corridor's.
    double ahead(Ticks tick, double speed = 0) const { return ahead_[tick] + speed * core::to_seconds(from_now(tick)); }
    /// Half a tick before that, where rounding cannot move an edge from one tick to another.
    double just_before(Ticks tick, double speed = 0) const {
        return ahead(tick, speed) - (ahead(tick + 1, speed) - ahead(tick, speed)) / 2;
    }

private:
    Ticks start_;
    std::array<double, max_chunk_ticks + 2> ahead_{};
};

const Handling& handling_of(const Catalog& catalog, const ChunkDef& chunk);
/// On `tick` of the chunk as it is written.
Footing footing_in(const Catalog& catalog, const ChunkDef& chunk, Ticks tick);
/// Whether any chunk would fit, and leave room for a spill.
bool has_room_for_a_chunk(const Track& track);
void lay_chunk(const Rulebook& rules, const ChunkDef& chunk, bool mirrored, const Timetable& timetable, Track& track);

}  // namespace runner
