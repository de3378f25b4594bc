#include "present/runner/set_pieces/set_piece_mood.hpp"

#include "engine/core/blend.hpp"
#include "present/art/set_pieces/set_piece_models.hpp"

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

}  // namespace

float set_piece_presence(const Playhead& playhead) {
    const std::optional<runner::Zone>& zone = playhead.run.track().set_piece;
    if (!zone) {
        return 0;
    }
    const float entered = core::ramp(playhead.z_of(zone->near_z), -2.0f, 20.0f);
    const float left = core::ramp(playhead.z_of(zone->far_z), -26.0f, -2.0f);
    return core::smoothstep(entered) * (1 - core::smoothstep(left));
}

SetPieceMood set_piece_mood(const Playhead& playhead) {
    const std::optional<runner::Zone>& zone = playhead.run.track().set_piece;
    if (!zone) {
        return {};
    }
    const SetPieceStyle& style = style_of(*zone->piece);
    const SetPieceMood& full = style.mood;
    const float share = set_piece_presence(playhead);
    const float near = core::ramp(playhead.z_of(zone->near_z), -90.0f, -80.0f) *
                       (1 - core::ramp(playhead.z_of(zone->far_z), 6.0f, 11.0f));
    return {.light = glm::mix(gfx::vec3(1), full.light, share),
            .haze = glm::mix(gfx::vec3(1), full.haze, share),
            .sunk = std::max(full.sunk * share, style.has_road ? sunk_under_a_road * near : 0),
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
