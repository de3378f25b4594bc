#include "sim/runner/ship/chunk_laying.hpp"

namespace runner {

Ground ground_of(const Catalog& catalog, const ChunkDef& chunk) {
    return {chunk.decks, chunk.set_piece < 0 ? nullptr : &catalog.set_pieces[chunk.set_piece]};
}

const Handling& handling_of(const Catalog& catalog, const ChunkDef& chunk) {
    return chunk.set_piece < 0 ? on_foot : catalog.set_pieces[chunk.set_piece].handling;
}

bool has_room_for_a_chunk(const Track& track) {
    return track.hazards.room() >= max_ship_hazards + max_chunk_decks && track.decks.room() >= max_chunk_decks &&
           track.trails.room() > max_chunk_trails && track.gates.room() > 0;
}

void lay_chunk(const Rulebook& rules, const ChunkDef& chunk, bool mirrored, const Timetable& timetable, Track& track) {
    const Ground ground = ground_of(rules.catalog, chunk);
    for (const DeckDef& deck : chunk.decks) {
        lay_deck(rules.tuning, deck, mirrored, timetable, track);
    }
    for (const ChunkRow& row : chunk.rows) {
        for (const RowHazard& placed : row.hazards) {
            const HazardDef& shape = rules.catalog.hazards[placed.hazard];
            track.add(placed_hazard(rules.tuning, shape, ground, row.at.ticks, placed, mirrored, timetable));
        }
    }
    for (const TrailDef& line : chunk.trails) {
        if (const Trail trail = trace_trail(rules.tuning, ground, line, 0, mirrored, timetable);
            !trail.commits.empty()) {
            track.add(trail);
        }
    }
    if (chunk.gate) {
        track.add(Gate{.lane = placed_lane(chunk.gate->lane, 1, mirrored),
                       .z = -timetable.just_before(chunk.gate->at.ticks)});
    }
}

}  // namespace runner
