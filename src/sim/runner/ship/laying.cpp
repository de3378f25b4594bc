#include "sim/runner/ship/laying.hpp"

#include <algorithm>

#include "sim/runner/hero/player.hpp"

namespace runner {
namespace {

constexpr Ticks closest_commits = 6;
/// A move that takes no time leaves a gap of this much on each side, for a press that is a little early or late.
constexpr Ticks wrap_slack = 3;
constexpr double highest_jumpable_face = 1.2;

/// Of the deck that is in `lane` on `tick`, or 0.
double deck_speed(const Ground& ground, int lane, Ticks tick) {
    const auto found = std::ranges::find_if(ground.decks, [&](const DeckDef& deck) {
        return tick >= deck.from.ticks && tick < deck.until.ticks && has_lane(deck.lanes(), lane);
    });
    return found == ground.decks.end() ? 0 : found->speed;
}

}  // namespace

Timetable::Timetable(Forecast& cursor, Ticks length, double travelled, Ticks now) : start_(cursor.ticks() - now) {
    for (Ticks tick = 0; tick <= length; ++tick) {
        ahead_[tick] = cursor.distance() - travelled;
        cursor.step();
    }
    ahead_[length + 1] = cursor.distance() - travelled;
}

Deck deck_in_time(const DeckDef& deck) {
    return {.shape = &deck,
            .lanes = deck.lanes(),
            .near_z = 0.5 - deck.from.ticks,
            .length = static_cast<double>(deck.until.ticks - deck.from.ticks),
            .near_height = deck.near_height,
            .far_height = deck.far_height};
}

Footing Ground::at(Ticks tick) const {
    Footing footing{.handling = piece_at(tick) != nullptr ? &piece->handling : &on_foot};
    for (const DeckDef& deck : decks) {
        deck_in_time(deck).raise(footing, -tick);
    }
    return footing;
}

std::optional<HazardDef> face_of(const DeckDef& deck, const Ground& ground) {
    const Footing before = ground.at(deck.from.ticks - 1);
    const double top = deck.near_height - ledge_height;
    double rise = 0;
    for (int lane = 0; lane < lane_count; ++lane) {
        rise = std::max(rise, has_lane(deck.lanes(), lane) ? top - before.height[lane] : 0);
    }
    if (rise <= 0) {
        return std::nullopt;
    }
    return HazardDef{.kind = "deck",
                     .variant = deck.model,
                     .name = deck.model == "pipeline" ? "Pipeline" : "Rack",
                     .lane_span = deck.lane_span,
                     .width = 2.0 * deck.lane_span - 0.2,
                     .depth = 0.6,
                     .top = top,
                     .hint = rise <= highest_jumpable_face ? DodgeHint::jump_or_lane : DodgeHint::lane};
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

Hazard placed_hazard(const Tuning& tuning, const HazardDef& shape, const Ground& ground, Ticks at,
                     const RowHazard& placed, bool mirrored, const Timetable& timetable) {
    const int first = placed_lane(placed.first_lane, shape.lane_span, mirrored);
    // A wide one stands on the lowest of what is in its lanes, which is the same in a mirror.
    const Footing footing = ground.at(at);
    std::pair under(footing.height[placed.first_lane], deck_speed(ground, placed.first_lane, at));
    for (int lane = placed.first_lane + 1; lane < placed.first_lane + shape.lane_span; ++lane) {
        under = std::min(under, std::pair(footing.height[lane], deck_speed(ground, lane, at)));
    }
    Hazard hazard{.shape = &shape, .lanes = lane_bits(first, shape.lane_span), .speed = shape.speed + under.second};
    const double near = timetable.ahead(at, hazard.speed);
    hazard.stretch = timetable.ahead(at + placed.length.ticks, hazard.speed) - near;
    const double base = placed.level >= 0 ? level_y(tuning, placed.level) : under.first;
    hazard.foot = {lane_x(tuning.lane_width, first, shape.lane_span), base, -near - hazard.depth() / 2};
    if (shape.sudden || (ground.piece_at(at) != nullptr && ground.piece->dark)) {
        hazard.shown_at = std::max(timetable.from_now(at) - tuning.least_sight.ticks, 0);
    }
    return hazard;
}

Trail trace_trail(const Tuning& tuning, const Ground& ground, const TrailDef& line, Ticks start, bool mirrored,
                  const Timetable& timetable) {
    const Ticks span = line.until.ticks - line.from.ticks;
    const Ticks spacing = std::max(closest_commits, (span + max_trail_commits - 2) / (max_trail_commits - 1));
    Player body = Player::standing_on(tuning, ground.at(start), line.lane, line.level);
    const auto in_a_wrap = [&](Ticks tick) {
        return body.handling().steering == Steering::wrap &&
               std::ranges::any_of(line.presses, [&](const TimedPress& press) {
                   return mirror_of(press.button) != press.button && std::abs(press.at.ticks - tick) <= wrap_slack;
               });
    };
    Trail trail{.line = &line, .mirrored = mirrored, .z = -timetable.ahead(start)};
    auto press = line.presses.begin();
    for (Ticks tick = start; tick <= line.until.ticks; ++tick) {
        const bool pressed = press != line.presses.end() && press->at.ticks <= tick;
        body.step(tuning, pressed ? pressing(press++->button) : Input{}, ground.at(tick));
        if (tick >= line.from.ticks && (tick - line.from.ticks) % spacing == 0 && !in_a_wrap(tick)) {
            const bool high = !body.flying() && body.ground() >= tuning.high_road_height;
            const bool over_a_gap = body.airborne() && !trail.commits.empty() && trail.commits.back().worth > 1 &&
                                    body.y() >= tuning.high_road_height;
            trail.commits.push_back({static_cast<float>(mirrored ? -body.x() : body.x()),
                                     static_cast<float>(body.y() + body.height(tuning) / 2),
                                     static_cast<float>(timetable.ahead(tick) - timetable.ahead(start)),
                                     static_cast<std::int16_t>(tick),
                                     static_cast<std::int16_t>(high || over_a_gap ? 2 : 1)});
        }
    }
    return trail;
}

}  // namespace runner
