#include "sim/editor/samples.hpp"

#include "sim/editor/edits.hpp"
#include "sim/runner/rulebook/place.hpp"
#include "sim/runner/track/beam_timing.hpp"
#include "sim/runner/tracks/track_limits.hpp"

namespace editor {
namespace {

constexpr int sample_speed = 20;
constexpr int sample_showings = 3;
constexpr core::Ticks between_showings = core::to_ticks(2);

/// As Classic's spawner does, it waits until the first timed hazard can be read and answered.
core::Ticks wait_for_first_beam(const runner::Catalog& catalog, const runner::ChunkDef& chunk, core::Ticks start) {
    for (const runner::ChunkRow& row : chunk.rows) {
        for (const runner::RowHazard& placed : row.hazards) {
            if (const runner::HazardDef& shape = catalog.hazards[placed.hazard]; !shape.cycle.empty()) {
                return runner::wait_for_beam(shape, start + row.at.ticks);
            }
        }
    }
    return 0;
}

}  // namespace

TrackDef track_of_chunk(const runner::Rulebook& rules, const runner::ChunkDef& chunk) {
    const runner::Catalog& catalog = rules.catalog;
    const std::string& own_place = chunk.set_piece >= 0 ? catalog.set_pieces[chunk.set_piece].place : chunk.place;
    const runner::PlaceDef& place = own_place.empty() ? stage_place(catalog, 1) : place_named(catalog, own_place);
    TrackDef track{.name = chunk.id,
                   .rules = rules.ruleset.version,
                   .place = place.id,
                   .music = core::from_name<runner::Music>(place.music).value_or(runner::Music::drive),
                   .speed = sample_speed,
                   .length = 0};
    // A chunk may be denser than a track may, so it gets as much time as its parts need.
    const int parts = runner::parts_in(items_of_chunk(catalog, chunk, track.music, 0)) + 1;
    const core::Ticks period =
        std::max(chunk.length + between_showings, parts * core::ticks_per_second / runner::max_parts_a_second);
    core::Ticks start = between_showings;
    for (int showing = 0; showing < sample_showings; ++showing) {
        start += wait_for_first_beam(catalog, chunk, start);
        const Pulses at = pulse_at(track.music, start);
        track = stamped(std::move(track), catalog, chunk, at, showing % 2 == 1);
        start += period;
    }
    track.length = std::max(track.length, pulse_at(track.music, start));
    return track;
}

}  // namespace editor
