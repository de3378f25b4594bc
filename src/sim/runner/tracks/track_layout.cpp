#include "sim/runner/tracks/track_layout.hpp"

#include <algorithm>

#include "sim/runner/hero/player.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace runner {
namespace {

Duration lasting(Ticks ticks) {
    return Duration(core::to_seconds(ticks));
}

DeckDef deck_of(const TrackItem& item, TrackLayout::Timing timing) {
    return {.first_lane = item.lane,
            .lane_span = item.lanes,
            .from = lasting(timing.from),
            .until = lasting(timing.until),
            .near_height = item.from_height / 10.0,
            .far_height = item.height / 10.0,
            .speed = static_cast<double>(item.speed),
            .model = item.id.empty() ? std::string(deck_model_to_fit(item.speed > 0, item.from_height != item.height))
                                     : item.id};
}

TrailDef line_of(const TrackItem& item, TrackLayout::Timing timing, Music music) {
    TrailDef line{.lane = item.lane, .level = item.level, .from = lasting(timing.from), .until = lasting(timing.until)};
    for (const TrailPress& press : item.presses) {
        line.presses.push_back({lasting(tick_at(music, item.at + press.after)), press.button});
    }
    return line;
}

/// After a start in the middle of a trail, the commits that are behind Hoppy count as missed.
void skip_passed_commits(Trail& trail) {
    while (trail.next < trail.commits.size() && trail.centre_of(trail.next).z > 0) {
        ++trail.next;
    }
}

}  // namespace

TrackLayout::TrackLayout(TrackDef track) : def_(std::move(track)), digest_(digest_of(def_)) {
    for (const TrackItem& item : def_.items) {
        std::vector<int>& of_its_kind = by_kind_.at(static_cast<std::size_t>(item.kind));
        ranks_.push_back(static_cast<int>(of_its_kind.size()));
        of_its_kind.push_back(static_cast<int>(timings_.size()));
        const Timing timing{tick_at(def_.music, item.at), tick_at(def_.music, item.until())};
        timings_.push_back(timing);
        if (item.kind == ItemKind::deck) {
            decks_.push_back(deck_of(item, timing));
            longest_deck_ = std::max(longest_deck_, timing.until - timing.from);
        } else if (item.kind == ItemKind::trail) {
            trails_.push_back(line_of(item, timing, def_.music));
        }
    }
    for (DeckDef& deck : decks_) {
        deck.face = face_of(deck, {decks_near({deck.from.ticks - 1, deck.from.ticks})});
    }
}

std::span<const DeckDef> TrackLayout::decks_near(Timing stretch) const {
    const auto start = [](const DeckDef& deck) { return deck.from.ticks; };
    return {std::ranges::lower_bound(decks_, stretch.from - longest_deck_, {}, start),
            std::ranges::upper_bound(decks_, stretch.until, {}, start)};
}

Ground TrackLayout::ground(const Catalog& catalog, Timing stretch) const {
    for (const int item : items_of(ItemKind::set_piece)) {
        if (const Timing piece = timings_[item]; piece.until > stretch.from && piece.from <= stretch.until) {
            return {decks_near(stretch), set_piece_named(catalog, def_.items[item].id), piece.from, piece.until};
        }
    }
    return {decks_near(stretch)};
}

void TrackLayout::lay(const Rulebook& rules, int item, Ticks now, Track& track) const {
    const TrackItem& written = def_.items[item];
    const auto [from, until] = timings_[item];
    const Timetable timetable(stride(), now);
    const Catalog& catalog = rules.catalog;
    if (written.kind == ItemKind::hazard) {
        if (const HazardDef* shape = hazard_named(catalog, written.id); shape != nullptr && track.hazards.room() > 0) {
            const Ground under = ground(catalog, {from, from});
            const RowHazard placed{.first_lane = std::min(written.lane, lane_count - shape->lane_span),
                                   .length = lasting(until - from),
                                   .level = under.at(from).handling->flying ? written.level : -1};
            track.add(placed_hazard(rules.tuning, *shape, under, from, placed, false, timetable));
        }
    } else if (written.kind == ItemKind::deck && track.decks.room() > 0 && track.hazards.room() > 0) {
        lay_deck(rules.tuning, decks_[ranks_[item]], false, timetable, track);
    } else if (written.kind == ItemKind::trail && track.trails.room() > 0) {
        Trail trail =
            trace_trail(rules.tuning, ground(catalog, {from, until}), trails_[ranks_[item]], from, false, timetable);
        skip_passed_commits(trail);
        if (!trail.commits.empty()) {
            track.add(trail);
        }
    } else if (written.kind == ItemKind::gate && track.gates.room() > 0) {
        track.add(Gate{.lane = written.lane, .z = -timetable.just_before(from), .passed = from <= now});
    } else if (written.kind == ItemKind::power_up) {
        lay_power_up(rules, item, timetable, track);
    } else if (written.kind == ItemKind::set_piece) {
        if (const SetPieceDef* piece = set_piece_named(catalog, written.id)) {
            track.set_piece = Zone{piece, -timetable.just_before(from), -timetable.just_before(until)};
        }
    }
}

void TrackLayout::lay_power_up(const Rulebook& rules, int item, const Timetable& timetable, Track& track) const {
    const TrackItem& written = def_.items[item];
    const Tuning& tuning = rules.tuning;
    const Ticks at = timings_[item].from;
    const PowerUpDef* power_up = power_up_named(rules.catalog, written.id);
    if (power_up == nullptr || track.pickups.room() == 0 || timetable.from_now(at) <= 0) {
        return;
    }
    const Footing footing = ground(rules.catalog, {at, at}).at(at);
    const double above_the_ground = written.level > middle_level ? tuning.pickup_jump_height : tuning.pickup_run_height;
    const double height = footing.handling->flying ? level_y(tuning, written.level) + tuning.rolling_height / 2
                                                   : footing.height[written.lane] + above_the_ground;
    track.add(Pickup{.centre = {lane_x(tuning.lane_width, written.lane), height, -timetable.ahead(at)},
                     .lane = written.lane,
                     .power_up = power_up->kind});
}

}  // namespace runner
