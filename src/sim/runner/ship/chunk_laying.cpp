#include "sim/runner/ship/chunk_laying.hpp"

#include <cstdlib>

#include "sim/runner/hero/player.hpp"

namespace runner {
namespace {

constexpr Ticks closest_commits = 6;
/// A move that takes no time leaves a gap of this much on each side, for a press that is a little early or late.
constexpr Ticks wrap_slack = 3;

int placed_lane(int first_lane, int span, bool mirrored) {
    return mirrored ? lane_count - span - first_lane : first_lane;
}

bool covers_tick(const DeckDef& deck, Ticks tick) {
    return tick >= deck.from.ticks && tick < deck.until.ticks;
}

/// Of the deck that is in `lane` on `tick`, or 0.
double deck_speed(const ChunkDef& chunk, int lane, Ticks tick) {
    const auto found = std::ranges::find_if(chunk.decks, [&](const DeckDef& deck) {
        return covers_tick(deck, tick) && has_lane(lane_bits(deck.first_lane, deck.lane_span), lane);
    });
    return found == chunk.decks.end() ? 0 : found->speed;
}

/// Steps the rules' own player along the line, and drops a commit at the middle of its body every few ticks.
Trail trace_trail(const Rulebook& rules, const ChunkDef& chunk, const TrailDef& line, bool mirrored,
                  const Timetable& timetable) {
    const Tuning& tuning = rules.tuning;
    const Handling& handling = handling_of(rules.catalog, chunk);
    const Ticks span = line.until.ticks - line.from.ticks;
    const Ticks spacing = std::max(closest_commits, (span + max_trail_commits - 2) / (max_trail_commits - 1));
    const auto in_a_wrap = [&](Ticks tick) {
        return handling.steering == Steering::wrap && std::ranges::any_of(line.presses, [&](const TimedPress& press) {
                   return mirror_of(press.button) != press.button && std::abs(press.at.ticks - tick) <= wrap_slack;
               });
    };

    Trail trail{.line = &line, .mirrored = mirrored, .z = -timetable.ahead(0)};
    Player body = Player::resting(tuning, handling, line.lane, line.level);
    auto press = line.presses.begin();
    for (Ticks tick = 0; tick <= line.until.ticks; ++tick) {
        const bool pressed = press != line.presses.end() && press->at.ticks == tick;
        body.step(tuning, pressed ? pressing(press++->button) : Input{}, footing_in(rules.catalog, chunk, tick));
        if (tick >= line.from.ticks && (tick - line.from.ticks) % spacing == 0 && !in_a_wrap(tick)) {
            const bool high = !body.flying() && body.ground() >= tuning.high_road_height;
            const bool over_a_gap = body.airborne() && !trail.commits.empty() && trail.commits.back().worth > 1 &&
                                    body.y() >= tuning.high_road_height;
            trail.commits.push_back({static_cast<float>(mirrored ? -body.x() : body.x()),
                                     static_cast<float>(body.y() + body.height(tuning) / 2),
                                     static_cast<float>(timetable.ahead(tick) - timetable.ahead(0)),
                                     static_cast<std::int16_t>(tick),
                                     static_cast<std::int16_t>(high || over_a_gap ? 2 : 1)});
        }
    }
    return trail;
}

void lay_deck(const Tuning& tuning, const DeckDef& deck, bool mirrored, const Timetable& timetable, Track& track) {
    const int first = placed_lane(deck.first_lane, deck.lane_span, mirrored);
    const LaneMask lanes = lane_bits(first, deck.lane_span);
    const double near = timetable.just_before(deck.from.ticks, deck.speed);
    const double far = timetable.just_before(deck.until.ticks, deck.speed);
    track.add(Deck{0, &deck, lanes, -near, far - near, deck.near_height, deck.far_height, deck.speed});
    if (deck.face) {
        const Point foot{lane_x(tuning.lane_width, first, deck.lane_span), 0, -near - deck.face->depth / 2};
        track.add(Hazard{.shape = &*deck.face, .foot = foot, .lanes = lanes, .speed = deck.speed, .face = true});
    }
}

Hazard placed_hazard(const Rulebook& rules, const ChunkDef& chunk, Ticks at, const RowHazard& placed, bool mirrored,
                     const Timetable& timetable) {
    const Tuning& tuning = rules.tuning;
    const HazardDef& shape = rules.catalog.hazards[placed.hazard];
    const int first = placed_lane(placed.first_lane, shape.lane_span, mirrored);
    Hazard hazard{.shape = &shape,
                  .lanes = lane_bits(first, shape.lane_span),
                  .speed = shape.speed + deck_speed(chunk, placed.first_lane, at)};
    const double near = timetable.ahead(at, hazard.speed);
    hazard.stretch = timetable.ahead(at + placed.length.ticks, hazard.speed) - near;
    const double base = placed.level >= 0 ? level_y(tuning, placed.level)
                                          : footing_in(rules.catalog, chunk, at).height[placed.first_lane];
    hazard.foot = {lane_x(tuning.lane_width, first, shape.lane_span), base, -near - hazard.depth() / 2};
    if (shape.sudden || (chunk.set_piece >= 0 && rules.catalog.set_pieces[chunk.set_piece].dark)) {
        hazard.shown_at = std::max(timetable.from_now(at) - tuning.least_sight.ticks, 0);
    }
    return hazard;
}

}  // namespace

Timetable::Timetable(Forecast& cursor, Ticks length, double travelled, Ticks now) : start_(cursor.ticks() - now) {
    for (Ticks tick = 0; tick <= length; ++tick) {
        ahead_[tick] = cursor.distance() - travelled;
        cursor.step();
    }
    ahead_[length + 1] = cursor.distance() - travelled;
}

const Handling& handling_of(const Catalog& catalog, const ChunkDef& chunk) {
    return chunk.set_piece < 0 ? on_foot : catalog.set_pieces[chunk.set_piece].handling;
}

Footing footing_in(const Catalog& catalog, const ChunkDef& chunk, Ticks tick) {
    Footing footing{.handling = &handling_of(catalog, chunk)};
    // With time for distance, a deck lies as it does on the track.
    for (const DeckDef& deck : chunk.decks) {
        const Deck in_time{.shape = &deck,
                           .lanes = lane_bits(deck.first_lane, deck.lane_span),
                           .near_z = 0.5 - deck.from.ticks,
                           .length = static_cast<double>(deck.until.ticks - deck.from.ticks),
                           .near_height = deck.near_height,
                           .far_height = deck.far_height};
        in_time.raise(footing, -tick);
    }
    return footing;
}

bool has_room_for_a_chunk(const Track& track) {
    return track.hazards.room() >= max_ship_hazards + max_chunk_decks && track.decks.room() >= max_chunk_decks &&
           track.trails.room() > max_chunk_trails && track.gates.room() > 0;
}

void lay_chunk(const Rulebook& rules, const ChunkDef& chunk, bool mirrored, const Timetable& timetable, Track& track) {
    for (const DeckDef& deck : chunk.decks) {
        lay_deck(rules.tuning, deck, mirrored, timetable, track);
    }
    for (const ChunkRow& row : chunk.rows) {
        for (const RowHazard& placed : row.hazards) {
            track.add(placed_hazard(rules, chunk, row.at.ticks, placed, mirrored, timetable));
        }
    }
    for (const TrailDef& line : chunk.trails) {
        if (const Trail trail = trace_trail(rules, chunk, line, mirrored, timetable); !trail.commits.empty()) {
            track.add(trail);
        }
    }
    if (chunk.gate) {
        track.add(Gate{.lane = placed_lane(chunk.gate->lane, 1, mirrored),
                       .z = -timetable.just_before(chunk.gate->at.ticks)});
    }
}

}  // namespace runner
