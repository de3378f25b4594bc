#include "present/editor/preview/track_preview.hpp"

#include <algorithm>
#include <map>

#include "engine/core/damping.hpp"
#include "present/common/looks.hpp"
#include "present/common/worn_scarf.hpp"
#include "present/editor/preview/floor_marks.hpp"
#include "present/editor/preview/ghost_items.hpp"
#include "present/editor/preview/preview_camera.hpp"
#include "present/editor/preview/way_ribbon.hpp"
#include "present/editor/preview/way_runner.hpp"
#include "present/runner/boss/boss_view.hpp"
#include "present/runner/course/course_dressing.hpp"
#include "present/runner/course/course_itinerary.hpp"
#include "present/runner/post_view.hpp"
#include "present/runner/set_pieces/set_piece_view.hpp"
#include "present/runner/ship/ship_view.hpp"
#include "present/runner/world/dim_scenery.hpp"
#include "sim/runner/tracks/track_catalog.hpp"
#include "sim/runner/tracks/track_limits.hpp"

namespace present {

struct TrackPreview::Parts {
    Parts(const Services& lent, const runner::Rulebook& rules);

    const runner::Catalog& catalog() const { return still.rules().catalog; }
    gfx::Camera camera(ui::Rect area) const { return preview_camera(services->grid.bounds(), area, still.cursor_z()); }
    double glided_cursor(float seconds) const;
    Visit visit_at_cursor() const;
    void draw_items(gfx::DrawList& list) const;
    void draw_boss(gfx::DrawList& list, const runner::TrackItem& item) const;
    void draw_faults(gfx::DrawList& list) const;

    const Services* services;
    core::EventBus bus;  ///< Its own, so that nothing is heard or counted.
    StillTrack still;
    CorridorView corridor;
    CourseDressing course;
    SetPieceView set_pieces;
    ShipView ship;
    HazardView hazards;
    PickupView pickups;
    GhostItems ghosts;
    WayRunner hoppy;
    std::map<const runner::BossDef*, std::unique_ptr<BossFigure>> bosses;  ///< Each is null in graybox.
    Graybox boxes;

    runner::SharedTrack track;
    runner::Pulses cursor = 0;
    const referee::Judgement* judgement = nullptr;
    runner::TrackItems selection;
    runner::TrackItems to_place;
    bool begun = false;  ///< Whether it has been updated with a track.
    float time = 0;
};

TrackPreview::Parts::Parts(const Services& lent, const runner::Rulebook& rules)
    : services(&lent),
      still(rules),
      corridor(still.lane_width(), *rules.catalog.places.front()),
      course(still.playhead(), lent.graybox),
      set_pieces(still.playhead()),
      ship(still.playhead(), bus, lent.graybox),
      hazards(still.playhead(), bus, lent.graybox),
      pickups(catalog(), lent.graybox),
      ghosts(still, hazards, pickups, lent.graybox),
      hoppy(worn_scarf(lent.story), lent.graybox) {
    // All that an edit could call for is built now, so that no edit waits for it.
    art::prepare_scenery(catalog());
    for (const runner::BossDef& boss : catalog().bosses) {
        bosses.emplace(&boss, lent.graybox ? nullptr : make_boss_figure(boss.look));
    }
    corridor.set_calm(true);
}

/// A long way is mostly skipped, so that the glide takes no longer and still shows its direction.
double TrackPreview::Parts::glided_cursor(float seconds) const {
    constexpr float half_life = 0.045f;
    constexpr double longest_glide = 60;  // Metres.
    constexpr double arrived = 0.01;      // Ticks.
    const double goal = runner::tick_at(track->def().music, std::clamp(cursor, 0, runner::max_track_pulses));
    const double most = longest_glide / track->stride();
    const double left = std::clamp(still.cursor() - goal, -most, most) * core::decay(half_life, seconds);
    return !begun || services->settings().comfort.reduced_motion || std::abs(left) < arrived ? goal : goal + left;
}

/// The place that the game has there, but with no doorway to hide what lies beyond.
Visit TrackPreview::Parts::visit_at_cursor() const {
    const std::vector<Visit> visits = visits_along(still.layout(), catalog());
    const double metres = still.cursor() * still.layout().stride();
    Visit visit = *(std::ranges::upper_bound(visits.begin() + 1, visits.end(), metres, {}, &Visit::entered_at) - 1);
    visit.by_doorway = false;
    return visit;
}

/// The run gives new ids each time that it is opened, so idle motion is timed by where a thing is instead.
void TrackPreview::Parts::draw_items(gfx::DrawList& list) const {
    const runner::Track& laid = still.playhead().run.track();
    const auto phase_at = [&](double z) { return static_cast<int>(std::lround(still.tick_at(static_cast<float>(z)))); };
    ship.draw(list);
    for (runner::Hazard hazard : laid.hazards) {
        hazard.id = phase_at(hazard.near_z());
        hazards.draw_hazard(list, hazard, time);
        hazards.draw_stand(list, hazard);
    }
    for (const runner::Pickup& pickup : laid.pickups) {
        pickups.draw_one(list, still.playhead(), pickup, time + static_cast<float>(phase_at(pickup.centre.z) % 16));
    }
    for (const int item : still.layout().items_of(runner::ItemKind::boss)) {
        draw_boss(list, still.layout().def().items[item]);
    }
}

/// It waits inside the start of its stretch, and then keeps ahead of the cursor as far as the end.
void TrackPreview::Parts::draw_boss(gfx::DrawList& list, const runner::TrackItem& item) const {
    constexpr float hover = 2.9f;
    const runner::BossDef* boss = runner::boss_named(catalog(), item.id);
    if (boss == nullptr || !still.in_view(item)) {
        return;
    }
    const gfx::Color color = color_of(boss->look);
    draw_item_stretch(list, still, item, color);
    const float end = still.z_at(still.tick_of(item.until()));
    const float z = std::min(still.z_at(still.tick_of(item.at)), still.cursor_z()) + boss_home(still.rules().tuning).z;
    if (still.cursor_z() <= end || z < farthest_hazard_z) {
        return;
    }
    if (const std::unique_ptr<BossFigure>& figure = bosses.at(boss)) {
        figure->draw(list, {.root = gfx::at({0, hover, z}),
                            .material = {.clarity = 3},
                            .time = time,
                            .flashes = !services->settings().comfort.no_flashes,
                            .mark = {0, hover, z},
                            .travelled = still.cursor() * still.layout().stride()});
    } else {
        boxes.draw(list, {0, hover, z}, {4, 3, 2}, color, boss->name);
    }
    list.pool({0, 0, z}, {2.6, 3}, gfx::shining(gfx::faded(color, 0.5f)));
}

void TrackPreview::Parts::draw_faults(gfx::DrawList& list) const {
    constexpr float highest_pin = 3.8f;
    for (const referee::TrackFault& fault : judgement->faults) {
        const runner::TrackItem& item = judgement->track->def().items[fault.item];
        // The judgement may be of the track before an edit that has moved or removed it.
        if (still.in_view(item) && std::ranges::binary_search(track->def().items, item)) {
            const gfx::Bounds box = still.bounds_of(item);
            draw_item_brackets(list, still, item, ui::danger);
            draw_preview_pin(list, {(box.low.x + box.high.x) / 2, std::min(box.high.y, highest_pin), box.high.z + 0.4f},
                             "!", ui::danger);
        }
    }
}

TrackPreview::TrackPreview(const Services& services, const runner::Rulebook& rules)
    : parts_(std::make_unique<Parts>(services, rules)) {}

TrackPreview::~TrackPreview() = default;

void TrackPreview::show(runner::SharedTrack track) {
    if (track != nullptr && track != parts_->track) {
        parts_->still.show(*track);
        parts_->track = std::move(track);
    }
}

void TrackPreview::set_cursor(runner::Pulses cursor) {
    parts_->cursor = cursor;
}

void TrackPreview::set_judgement(const referee::Judgement* judgement) {
    parts_->judgement = judgement;
}

void TrackPreview::highlight(runner::TrackItems items) {
    parts_->selection = std::move(items);
}

void TrackPreview::set_ghost(runner::TrackItems items) {
    parts_->to_place = std::move(items);
}

void TrackPreview::update(float seconds) {
    Parts& parts = *parts_;
    if (parts.track == nullptr) {
        return;
    }
    // The clock wraps before a float loses fine detail, on a whole number of turns so that no sine jumps.
    parts.time = std::fmod(parts.time + seconds, 1000 * gfx::turn);
    StillTrack& still = parts.still;
    if (still.move_to(parts.glided_cursor(seconds), parts.services->settings().comfort)) {
        parts.bus.publish(PlayheadCut{&still.playhead().run});
    }
    parts.begun = true;
    parts.corridor.cut_to(parts.visit_at_cursor());
    parts.corridor.update(still.playhead().scrolled(), seconds);
    parts.ship.update(seconds);
    parts.hazards.update(seconds);
    parts.ghosts.lay(parts.to_place);
    using Way = std::span<const referee::WayPoint>;
    parts.hoppy.update(still, parts.judgement != nullptr ? Way(parts.judgement->way) : Way(), seconds);
}

void TrackPreview::draw_world(gfx::DrawList& list, ui::Rect area) const {
    const Parts& parts = *parts_;
    if (!parts.begun) {
        return;
    }
    list.camera = parts.camera(area);
    list.post = corridor_post(parts.time);
    parts.corridor.draw(list);
    parts.course.draw_scenery(list);
    parts.set_pieces.draw_scenery(list, parts.time);
    if (parts.still.playhead().comfort.high_contrast) {
        dim_scenery(list);
    }
    // A straight track is where `pick` takes it to be.
    list.bend = {};
    parts.set_pieces.draw_guides(list, parts.time);
    parts.course.draw(list, parts.time);
    draw_beat_lines(list, parts.still);
    draw_cursor_line(list, parts.still);
    parts.draw_items(list);
    if (parts.judgement != nullptr) {
        draw_way_ribbon(list, parts.still, *parts.judgement);
        parts.draw_faults(list);
    }
    for (const runner::TrackItem& item : parts.selection) {
        if (parts.still.in_view(item)) {
            draw_item_brackets(list, parts.still, item, ui::white);
        }
    }
    parts.ghosts.draw(list, parts.time);
    parts.hoppy.draw(list);
}

std::optional<TrackPreview::Spot> TrackPreview::pick(ui::vec2 point, ui::Rect area) const {
    constexpr float step = 0.05f;  // Metres along the track.
    const StillTrack& still = parts_->still;
    const gfx::Camera camera = parts_->camera(area);
    const gfx::vec3 ray = ray_through(camera, parts_->services->grid.bounds(), point);
    if (!parts_->begun || !area.contains(point) || ray.z >= 0) {
        return std::nullopt;
    }
    // It is followed until it meets a deck or the floor.
    for (gfx::vec3 at = camera.position; at.z > farthest_hazard_z; at += ray * (step / -ray.z)) {
        const int lane = runner::nearest_lane(still.lane_width(), at.x);
        const bool over_lanes = std::abs(at.x) <= still.half_width();
        if (at.y <= (over_lanes ? still.playhead().run.track().footing_at(at.z).height[lane] : 0)) {
            const double pulse = still.tick_at(at.z) * tempo_of(still.layout().def().music) / runner::ticks_a_pulse;
            const Spot spot{static_cast<runner::Pulses>(std::lround(pulse)), lane};
            return over_lanes && spot.at >= 0 ? std::optional(spot) : std::nullopt;
        }
    }
    return std::nullopt;
}

}  // namespace present
