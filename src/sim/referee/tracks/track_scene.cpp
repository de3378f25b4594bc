#include "sim/referee/tracks/track_scene.hpp"

#include <algorithm>
#include <cmath>

#include "sim/runner/tracks/track_catalog.hpp"

namespace referee {
namespace {

using runner::ItemKind;

/// A run adds up its steps one by one, so it can differ from this arithmetic in the last bits.
constexpr double drift_allowance = 1e-6;
/// For which a timed hazard shows the state that it is about to be in.
constexpr Ticks beam_warning = core::to_ticks(0.4);
constexpr Ticks see_through_ticks = core::to_ticks(see_through_seconds);

Terrain terrain_of(const runner::Catalog& catalog, const runner::TrackLayout& layout) {
    // Level floor follows the finish line, and the last entry holds for ever.
    std::vector<runner::Footing> by_tick(layout.length() + 2);
    for (const int item : layout.items_of(ItemKind::set_piece)) {
        const runner::SetPieceDef* piece = set_piece_named(catalog, layout.def().items[item].id);
        for (Ticks tick = layout.timing(item).from; piece != nullptr && tick < layout.timing(item).until; ++tick) {
            by_tick[tick].handling = &piece->handling;
        }
    }
    for (const runner::DeckDef& deck : layout.decks()) {
        const runner::Deck in_time = deck_in_time(deck);
        for (Ticks tick = deck.from.ticks; tick < deck.until.ticks; ++tick) {
            in_time.raise(by_tick[tick], -tick);
        }
    }
    return Terrain(std::move(by_tick));
}

/// A hazard where it would lie on tick 0, if the horizon were that far off.
struct Sighting {
    runner::Hazard hazard;
    int item = 0;
    double stride = 0;  ///< Metres a tick, its own speed included.

    double near_z(double tick) const { return hazard.near_z() + stride * tick; }
    /// The first tick on which its near face has come as far as `z`.
    Ticks reaches(double z) const { return static_cast<Ticks>(std::ceil((z - hazard.near_z()) / stride)); }
};

std::vector<Sighting> sightings_of(const runner::Rulebook& rules, const runner::TrackLayout& layout) {
    std::vector<Sighting> sightings;
    runner::Track scratch;
    for (int item = 0; item < std::ssize(layout.def().items); ++item) {
        if (const ItemKind kind = layout.def().items[item].kind; kind == ItemKind::hazard || kind == ItemKind::deck) {
            scratch.hazards.clear();
            scratch.decks.clear();
            layout.lay(rules, item, 0, scratch);
            for (const runner::Hazard& hazard : scratch.hazards) {
                sightings.push_back({hazard, item, layout.stride() + hazard.speed * core::tick_seconds});
            }
        }
    }
    return sightings;
}

/// The last tick on which the screen hides the other, as `View` has it, or 0.
Ticks screened_until(const Sighting& screen, const Sighting& behind) {
    const double depth = screen.hazard.shape->depth;
    const Ticks glass = screen.reaches(depth / 2) - see_through_ticks;
    const double gap = screen.near_z(glass) - depth - behind.near_z(glass);
    if (gap > 0) {
        return glass;
    }
    // One that comes faster was behind it until it overtook.
    const double gaining = behind.stride - screen.stride;
    return gaining > 0 ? static_cast<Ticks>(std::max(glass + std::ceil(gap / gaining), 0.0)) : 0;
}

/// A hazard shows once any one of its lanes is open to view.
Ticks in_the_open_from(const Sighting& seen, std::span<const Sighting> screens, const Terrain& terrain) {
    const Ticks arrival = seen.reaches(0);
    Ticks earliest = arrival;
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        Ticks hidden = 0;
        for (const Sighting& screen : screens) {
            if (screen.hazard.shape->lane_span > 1 || runner::has_lane(screen.hazard.lanes, lane)) {
                hidden = std::max(hidden, screened_until(screen, seen));
            }
        }
        const double deck_above = seen.hazard.bounds().min.y + runner::ledge_height;
        for (Ticks tick = std::max(arrival - runner::hidden_behind_a_deck, 0); tick < arrival && !seen.hazard.face;
             ++tick) {
            const bool ends_here =
                terrain.at(tick).height[lane] > terrain.at(tick + 1).height[lane] + runner::ledge_height;
            hidden = ends_here && terrain.at(tick).height[lane] > deck_above
                         ? std::max(hidden, tick - see_through_ticks)
                         : hidden;
        }
        earliest = runner::has_lane(seen.hazard.lanes, lane) ? std::min(earliest, hidden) : earliest;
    }
    return earliest;
}

/// A beam cannot be answered before it shows the last of the states that it will be in.
Ticks beam_read_from(const runner::HazardDef& shape, runner::TickSpan when) {
    Ticks tick = when.last;
    while (tick > when.first && !beam_phase(shape, tick).state->on) {
        --tick;
    }
    const runner::BeamPhase phase = beam_phase(shape, tick);
    return tick + phase.left - phase.state->length.ticks - beam_warning;
}

}  // namespace

TrackScene::TrackScene(const runner::Rulebook& rules, const runner::TrackLayout& layout)
    : terrain(terrain_of(rules.catalog, layout)) {
    const runner::Tuning& tuning = rules.tuning;
    const std::vector<Sighting> sightings = sightings_of(rules, layout);
    std::vector<Sighting> screens;
    std::ranges::copy_if(sightings, std::back_inserter(screens), [](const Sighting& each) {
        return !each.hazard.face && screens_the_view(*each.hazard.shape);
    });
    const auto arrival = [&](const Sighting& each) { return layout.timing(each.item).from; };
    const auto in_view = static_cast<Ticks>(-tuning.spawn_horizon_z / layout.stride());
    const double margin = tuning.capsule_radius + drift_allowance;

    for (const Sighting& seen : sightings) {
        const runner::HazardDef& shape = *seen.hazard.shape;
        Mark mark{.when = {std::max(seen.reaches(-margin), 1), seen.reaches(seen.hazard.depth() + margin) - 1},
                  .box = seen.hazard.bounds()};
        if (mark.when.last < mark.when.first || (!shape.cycle.empty() && !fit_to_beam(shape, 0, mark))) {
            continue;
        }
        const std::span near(std::ranges::lower_bound(screens, arrival(seen) - in_view, {}, arrival),
                             std::ranges::upper_bound(screens, arrival(seen) + in_view, {}, arrival));
        mark.shown_at =
            std::max({seen.reaches(tuning.spawn_horizon_z), seen.hazard.shown_at, in_the_open_from(seen, near, terrain),
                      shape.cycle.empty() ? 0 : beam_read_from(shape, mark.when)});
        obstacles.push_back({mark, seen.item});
        longest_obstacle = std::max(longest_obstacle, mark.when.last - mark.when.first);
    }
    std::ranges::stable_sort(obstacles, {}, [](const Obstacle& each) { return each.mark.when.first; });
}

Stance TrackScene::standing(const runner::Tuning& tuning, Ticks tick, int lane) const {
    const runner::Player body = runner::Player::standing_on(tuning, terrain.at(tick), lane);
    return {{body, body, tick, &terrain}, tick + 1};
}

std::span<const Obstacle> TrackScene::obstacles_near(runner::TickSpan span) const {
    const auto arrival = [](const Obstacle& each) { return each.mark.when.first; };
    const auto first = std::ranges::lower_bound(obstacles, span.first - longest_obstacle, {}, arrival);
    return {first, std::ranges::upper_bound(first, obstacles.end(), span.last, {}, arrival)};
}

}  // namespace referee
