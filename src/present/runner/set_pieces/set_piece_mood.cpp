#include "present/runner/set_pieces/set_piece_mood.hpp"

#include "engine/core/blend.hpp"
#include "present/art/set_pieces/set_piece_models.hpp"
#include "present/runner/course/course_moment.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace present {
namespace {

/// Far enough down for a set piece's own road to cover the floor and its lines, and too little to be seen.
constexpr float sunk_under_a_road = 0.08f;

struct SetPieceStyle {
    std::string_view model;
    SetPieceMood mood;
    bool has_road = false;
    art::PitStyle pits = art::PitStyle::own;
};

const SetPieceStyle& style_of(const runner::SetPieceDef& piece) {
    static const SetPieceStyle plain;
    static const std::array<SetPieceStyle, 6> styles{{
        {"merge", {.light = gfx::vec3(0.8f), .vignette = 0.1f, .rush = 0.15f}, true},
        {"outage",
         {.light = {0.55, 0.2, 0.19},
          .haze = {0.22, 0.03, 0.04},
          .lift = {0.02, 0, -0.01},
          .vignette = 0.2f,
          .rush = -1}},
        {"low_gravity",
         {.light = {0.62, 0.72, 0.98}, .gain = {-0.02, 0, 0.05}, .lift = {0, 0.008, 0.02}, .rush = -1},
         false,
         art::PitStyle::open_space},
        {"rails", {.light = gfx::vec3(0.8f), .sunk = art::rail_height, .rush = 0.3f}, true, art::PitStyle::rail_gap},
        {"stack", {.light = {0.85, 0.75, 0.7}, .climb = 6, .gain = {0.04, 0.01, -0.03}}},
        {"rings", {.sunk = 2.8f, .vignette = -0.2f, .rush = 0.45f}},
    }};
    const auto found = std::ranges::find(styles, piece.look.model, &SetPieceStyle::model);
    return found == styles.end() ? plain : *found;
}

/// Only enough to make room for its road, from when that comes into sight until it has gone.
float sunk_for_road(const ZoneInView& zone) {
    const float near = core::ramp(zone.near_z, -90.0f, -80.0f) * (1 - core::ramp(zone.far_z, 6.0f, 11.0f));
    return style_of(*zone.piece).has_road ? sunk_under_a_road * near : 0;
}

}  // namespace

float ZoneInView::presence() const {
    const float entered = core::ramp(near_z, -2.0f, 20.0f);
    const float left = core::ramp(far_z, -26.0f, -2.0f);
    return core::smoothstep(entered) * (1 - core::smoothstep(left));
}

std::vector<ZoneInView> zones_in_view(const Playhead& playhead) {
    const runner::Run& run = playhead.run;
    const std::optional<runner::Zone>& laid = run.track().set_piece;
    if (!laid) {
        return {};
    }
    std::vector<ZoneInView> zones{{laid->piece, playhead.z_of(laid->near_z), playhead.z_of(laid->far_z)}};
    if (!run.progress()) {
        return zones;
    }
    const runner::TrackLayout& layout = layout_of(run);
    for (const int item : layout.items_of(runner::ItemKind::set_piece)) {
        const ZoneInView zone{runner::set_piece_named(run.rules().catalog, layout.def().items[item].id),
                              z_on_course(playhead, layout.timing(item).from),
                              z_on_course(playhead, layout.timing(item).until)};
        const bool waits = zone.near_z < zones.back().far_z + 1 && zone.near_z > run.tuning().spawn_horizon_z;
        if (waits && zone.piece != nullptr) {
            zones.push_back(zone);
        }
    }
    return zones;
}

SetPieceMood set_piece_mood(const Playhead& playhead) {
    const std::vector<ZoneInView> zones = zones_in_view(playhead);
    if (zones.empty()) {
        return {};
    }
    const ZoneInView& zone = *std::ranges::max_element(zones, {}, &ZoneInView::presence);
    const SetPieceMood& full = style_of(*zone.piece).mood;
    const float share = zone.presence();
    const float for_roads = sunk_for_road(*std::ranges::max_element(zones, {}, sunk_for_road));
    return {.light = glm::mix(gfx::vec3(1), full.light, share),
            .haze = glm::mix(gfx::vec3(1), full.haze, share),
            .sunk = std::max(full.sunk * share, for_roads),
            .climb = playhead.comfort.reduced_motion ? 0 : full.climb * share,
            .gain = full.gain * share,
            .lift = full.lift * share,
            .vignette = full.vignette * share,
            .rush = full.rush * share};
}

art::PitStyle pit_style_at(double z, const runner::Track& track) {
    return track.set_piece && track.set_piece->covers(z) ? style_of(*track.set_piece->piece).pits : art::PitStyle::own;
}

}  // namespace present
