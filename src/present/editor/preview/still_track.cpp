#include "present/editor/preview/still_track.hpp"

#include <bit>

#include "present/art/ship/arches.hpp"
#include "present/runner/world/hazard_painter.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace present {
namespace {

/// Things fold away as they pass the run, so it keeps far enough behind the cursor for that to go unseen.
constexpr double still_run_behind = 9;

runner::Rulebook with_all_in_sight(runner::Rulebook rules) {
    for (runner::HazardDef& shape : rules.catalog.hazards) {
        shape.sudden = false;
        shape.speed = 0;
    }
    for (runner::SetPieceDef& piece : rules.catalog.set_pieces) {
        piece.dark = false;
    }
    rules.tuning.spawn_horizon_z = farthest_hazard_z;
    // A platform scales in by its time of arrival at this speed or more, so all are whole. A track keeps its own.
    rules.tuning.base_speed = -farthest_hazard_z;
    return rules;
}

}  // namespace

runner::TrackItem held_still(runner::TrackItem item) {
    if (item.speed > 0 && item.id.empty()) {
        item.id = runner::deck_model_to_fit(true, item.from_height != item.height);
    }
    item.speed = 0;
    return item;
}

StillTrack::StillTrack(const runner::Rulebook& rules)
    : rules_(with_all_in_sight(rules)), layout_(runner::lay_out_track({})), playhead_(opened_at(0)) {}

runner::Run StillTrack::opened_at(core::Ticks tick) const {
    runner::Events unheard;
    return {rules_, {.track = {layout_, tick}}, unheard};
}

void StillTrack::show(const runner::TrackLayout& track) {
    runner::TrackDef def = track.def();
    for (const int deck : track.items_of(runner::ItemKind::deck)) {
        def.items[deck] = held_still(def.items[deck]);
    }
    layout_ = runner::lay_out_track(std::move(def));
}

bool StillTrack::move_to(double cursor, const saves::Comfort& comfort) {
    const auto tick = static_cast<core::Ticks>(std::floor(cursor - still_run_behind / layout_->stride()));
    cursor_ = cursor;
    playhead_.comfort = comfort;
    // Lamps that pulse with the beat would flicker as the cursor is dragged.
    playhead_.comfort.no_flashes = true;
    if (tick == first_tick() && layout_.get() == &layout()) {
        return false;
    }
    playhead_.run = opened_at(tick);
    playhead_.before = playhead_.run;
    playhead_.covered = tick * layout_->stride();
    return true;
}

core::Ticks StillTrack::last_tick() const {
    return static_cast<core::Ticks>(tick_at(farthest_hazard_z));
}

bool StillTrack::in_view(const runner::TrackItem& item) const {
    return tick_of(item.until()) >= first_tick() && tick_of(item.at) <= last_tick();
}

gfx::Bounds StillTrack::bounds_of(const runner::TrackItem& item) const {
    using enum runner::ItemKind;
    const runner::Tuning& tuning = rules_.tuning;
    const core::Ticks from = tick_of(item.at);
    const auto lanes = static_cast<unsigned>(runner::lanes_of(rules_.catalog, item));
    const int lane = std::min(std::countr_zero(lanes), runner::lane_count - 1);
    const runner::Footing footing = layout().ground(rules_.catalog, {from, from}).at(from);
    const bool flying = footing.handling->flying;
    // From the floor or the level of flight: the bottom, the top, and how far it reaches before and after its time.
    gfx::vec4 reach{0, 1.2, 0.4, 0.4};
    double base = flying ? runner::level_y(tuning, item.level) : footing.height[lane];
    if (const runner::HazardDef* shape = item.kind == hazard ? hazard_named(rules_.catalog, item.id) : nullptr) {
        reach = {std::max(shape->bottom, 0.0), std::max(shape->top, 0.3), 0, shape->depth};
    } else if (item.kind == power_up) {
        const double height = item.level > runner::middle_level ? tuning.pickup_jump_height : tuning.pickup_run_height;
        const double middle = flying ? tuning.rolling_height / 2 : height;
        reach = {middle - 0.7, middle + 0.7, 0.7, 0.7};
    } else if (item.kind == deck) {
        base = 0;
        reach = {0, std::max(item.from_height, item.height) / 10.0, 0, 0};
    } else if (item.kind != trail) {
        base = item.kind == gate ? footing.height[lane] : 0;
        reach.y = art::gate_height;
    }
    const float left = static_cast<float>(lane) * lane_width() - half_width();
    return {{left, base + reach.x, z_at(tick_of(item.until())) - reach.w},
            {left + lane_width() * static_cast<float>(std::popcount(lanes)), base + reach.y, z_at(from) + reach.z}};
}

}  // namespace present
