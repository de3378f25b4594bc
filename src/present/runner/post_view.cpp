#include "present/runner/post_view.hpp"

#include <utility>

#include "engine/core/blend.hpp"
#include "present/runner/set_pieces/set_piece_mood.hpp"

namespace present {
namespace {

/// Spreads whole numbers evenly over 0..1, in an order that looks random.
float scattered(float number) {
    constexpr float golden = 0.618034f;
    return glm::fract(number * golden);
}

/// Where in the picture streaks fly: away from `origin`, at angles from the right, over the top, to the left.
struct StreakArch {
    gfx::vec2 origin;
    float from;
    float to;
};

/// Nothing if the camera is not looking down the track.
std::optional<StreakArch> arch_over(float lanes_edge, const glm::mat4& view_projection) {
    constexpr float verge = 1.2f;  // Metres beside the lanes that are left clear too.
    const gfx::vec4 far_end = view_projection * gfx::vec4(0, 0, -1, 0);
    if (far_end.w < 0.7f) {
        return std::nullopt;
    }
    const gfx::vec2 origin = gfx::vec2(far_end) / far_end.w;
    const auto dip_to = [&](float x) {
        const gfx::vec4 edge = view_projection * gfx::vec4(x, 0, -10, 1);
        const gfx::vec2 way = gfx::vec2(edge) / edge.w - origin;
        return std::atan2(-way.y, std::abs(way.x));
    };
    return StreakArch{origin, -dip_to(lanes_edge + verge), gfx::pi + dip_to(-lanes_edge - verge)};
}

bool wants_letterbox(const Playhead& playhead) {
    constexpr float returning_from = 0.92f;
    const runner::Run& run = playhead.run;
    const bool cinematic = run.held() && playhead.cinematic_progress() <= returning_from;
    // Between Ship It's stages there is a fork, where the player steers.
    const bool resting = run.phase() == runner::Phase::stage_clear && !run.ship();
    return cinematic || resting || run.caught();
}

}  // namespace

gfx::PostEffects corridor_post(float time) {
    constexpr float grains_a_second = 24;
    return {.saturation = 1.06f,
            .gain = {1.07f, 1.05f, 1.03f},
            .lift = {0.004f, 0.0f, 0.016f},
            .vignette = 0.42f,
            .grain = 0.018f,
            .grain_phase = scattered(std::floor(time * grains_a_second))};
}

void Jolt::update(float seconds) {
    constexpr float shortest_gap = 0.35f;
    age_ += seconds;
    if (waiting_ > 0 && age_ >= shortest_gap) {
        peak_ = std::exchange(waiting_, 0.0f);
        age_ = 0;
    }
}

float Jolt::strength() const {
    constexpr float length = 0.33f;
    return peak_ * (1 - core::smoothstep(age_ / length));
}

PostView::PostView(const Playhead& playhead, core::EventBus& bus) : playhead_(&playhead), listeners_(bus) {
    constexpr float tool_strength = 0.45f;
    listeners_.on<runner::DamageTaken>([this](const auto&) { jolt_.strike(1); });
    listeners_.on<runner::ToolCollected>(
        [this](const auto& tool) { jolt_.strike(tool.damage > 0 ? tool_strength : 0); });
}

void PostView::update(float seconds) {
    constexpr float clock_loop = 600;
    constexpr float letterbox_seconds = 0.25f;
    constexpr float mood_seconds = 0.4f;
    constexpr float brisk = 8;  // m/s.
    constexpr float headlong = 28;
    const runner::Run& run = playhead_->run;
    const bool racing = run.state() == runner::State::running && !run.held();
    const float pace = racing ? core::ramp(static_cast<float>(run.pace().speed()), brisk, headlong) : 0;
    const float nitro = racing ? static_cast<float>(run.pace().nitro_share(run.tuning())) : 0;

    time_ = std::fmod(time_ + seconds * playhead_->time_factor(), clock_loop);
    jolt_.update(seconds);
    letterbox_ = core::approach(letterbox_, wants_letterbox(*playhead_) ? 1.0f : 0.0f, seconds / letterbox_seconds);
    rush_ = core::approach(rush_, pace, seconds / mood_seconds);
    nitro_ = core::approach(nitro_, nitro, seconds / mood_seconds);
    pursuit_ = core::approach(pursuit_, static_cast<float>(run.health().threat()), seconds / mood_seconds);
}

void PostView::draw(gfx::DrawList& list, const ui::Grid& grid) const {
    list.post = post();
    if (!playhead_->comfort.reduced_motion) {
        draw_streaks(list.veil, list.camera.view_projection(grid.bounds().width / grid.bounds().height));
    }
    draw_letterbox(list.veil, grid);
}

gfx::PostEffects PostView::post() const {
    constexpr gfx::vec3 nitro_gain{0.08f, 0.12f, 0.14f};
    constexpr gfx::vec3 nitro_lift{0.02f, 0.04f, 0.06f};
    constexpr gfx::vec3 dread_gain{0.05f, -0.03f, -0.07f};
    constexpr float nitro_saturation = 0.12f;
    constexpr float dread_saturation = -0.12f;
    gfx::PostEffects look = corridor_post(time_);
    look.gain += nitro_gain * nitro_ + dread_gain * pursuit_;
    look.lift += nitro_lift * nitro_;
    look.saturation += nitro_saturation * nitro_ + dread_saturation * pursuit_;
    const SetPieceMood mood = set_piece_mood(*playhead_);
    look.gain += mood.gain;
    look.lift += mood.lift;
    look.vignette += mood.vignette;
    look.aberration = playhead_->comfort.no_flashes || playhead_->comfort.reduced_motion ? 0 : jolt_.strength();
    return look;
}

/// They fly outward from the vanishing point, in an arch that leaves the track open below and the middle clear.
void PostView::draw_streaks(gfx::FlatList& veil, const glm::mat4& view_projection) const {
    constexpr int streaks = 26;
    constexpr float flights_a_second = 2.5f;
    constexpr float nearest = 0.6f;
    constexpr float farthest = 1.25f;
    constexpr float half_length = 0.17f;
    constexpr float half_width = 0.005f;
    constexpr gfx::Color plain = gfx::rgb(0xaab4ff);
    constexpr gfx::Color boosted = gfx::rgb(0xb8f4ff);
    const float rush = rush_ * std::max(0.45f + set_piece_mood(*playhead_).rush, 0.0f);
    const float strength = std::min(rush + 0.55f * nitro_, 0.85f);
    const auto lanes_edge = static_cast<float>(playhead_->run.tuning().lane_width) * runner::lane_count / 2;
    const std::optional<StreakArch> arch = arch_over(lanes_edge, view_projection);
    if (!arch || strength == 0) {
        return;
    }
    const gfx::Color color = glm::mix(plain, boosted, nitro_);
    for (int index = 0; index < streaks; ++index) {
        const auto slot = static_cast<float>(index);
        const float flights = time_ * flights_a_second + scattered(slot);
        const float flown = glm::fract(flights);
        const float along_arch = (slot + scattered(std::floor(flights) + 7 * slot)) / streaks;
        const gfx::vec2 out = gfx::around(core::mix(arch->from, arch->to, along_arch));
        const float length = half_length * (0.6f + flown);
        const gfx::vec2 centre = arch->origin + out * (core::mix(nearest, farthest, flown * flown) + length / 2);
        veil.blob({centre, 0}, {out * length, 0}, gfx::vec3(-out.y, out.x, 0) * half_width * (1 + nitro_ * flown),
                  gfx::shining(gfx::faded(color, strength * std::sin(gfx::pi * flown))));
    }
}

/// Each bar takes in whatever a notch hides of its side. Upright they are deeper, to hold a finger's buttons.
void PostView::draw_letterbox(gfx::FlatList& veil, const ui::Grid& grid) const {
    if (letterbox_ == 0) {
        return;
    }
    const float depth = grid.upright() ? 90 : 56;
    for (const float side : {-1.0f, 1.0f}) {
        const float hidden = side > 0 ? grid.edges().y : grid.bounds().bottom() - grid.edges().bottom();
        const float reach = (depth + hidden) / grid.bounds().height * core::smoothstep(letterbox_);
        veil.patch({0, side * (1 - reach), 0}, {1, 0, 0}, {0, reach, 0}, gfx::covering({0, 0, 0, 1}));
    }
}

}  // namespace present
