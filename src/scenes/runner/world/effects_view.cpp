#include "scenes/runner/world/effects_view.hpp"

#include "core/blend.hpp"
#include "runner/streams.hpp"

namespace scenes {
namespace {

constexpr gfx::Color dust = gfx::rgb(0x5a62a8);

}  // namespace

EffectsView::EffectsView(const Playhead& playhead, core::EventBus& bus)
    : playhead_(&playhead),
      particles_(runner::random_stream(playhead.run.seed(), runner::Stream::cosmetics)),
      listeners_(bus) {
    listeners_.on<runner::PlayerAction>([this](const auto& did) { answer_action(did.action); });
    listeners_.on<runner::PowerUpCollected>(
        [this](const auto& pickup) { answer_pickup(runner::name_of(pickup.kind)); });
    listeners_.on<runner::ToolCollected>([this](const auto& tool) { answer_pickup(tool.kind); });
    listeners_.on<runner::HazardCleared>([this](const auto& cleared) { dissolve(cleared.hazard); });
    listeners_.on<runner::HazardsBlasted>([this](const auto&) { particles_.ripple(chest(), art::paper, 60); });
    listeners_.on<runner::DamageTaken>([this](const auto&) { particles_.burst({chest(), art::failing, 26, 6}); });
    listeners_.on<runner::DamageBlocked>([this](const auto&) {
        particles_.burst({chest(), art::paper, 18, 6});
        particles_.ripple(chest(), art::paper, 4);
    });
}

gfx::vec3 EffectsView::chest() const {
    return playhead_->hero() + gfx::vec3(0, 0.9, 0);
}

void EffectsView::answer_action(runner::Action action) {
    using enum runner::Action;
    const gfx::vec3 feet = playhead_->hero() + gfx::vec3(0, 0.1, 0);
    if (action == super_jump) {
        answer_pickup("super_jump");
    }
    if (action == jump || action == land) {
        particles_.ripple(feet, dust, 2.2f);
    }
    if (action != roll_end && action != hurt && action != dead) {
        particles_.burst({.centre = feet, .color = dust, .count = 7, .speed = 2, .scatter = {0.3, 0, 0.2}});
    }
}

void EffectsView::answer_pickup(std::string_view kind) {
    const art::Emblem* emblem = art::emblem_of(kind);
    const gfx::Color color = emblem != nullptr ? emblem->color : art::paper;
    particles_.burst({chest(), color, 20, 4.5f});
    particles_.ripple(chest(), color, 3.5f);
}

void EffectsView::dissolve(int hazard_id) {
    const auto& hazards = playhead_->before.track().hazards;
    const runner::Hazard* hazard = std::ranges::find(hazards, hazard_id, &runner::Hazard::id);
    if (hazard != hazards.end()) {
        const runner::Box box = runner::box_of(*hazard->shape, hazard->foot);
        const gfx::vec3 half = (to_vec(box.max) - to_vec(box.min)) / 2.0f;
        particles_.burst({to_vec(box.min) + half, art::passing, 28, 3, half, 0.3f});
    }
}

void EffectsView::update(float seconds) {
    particles_.update(seconds, static_cast<float>(playhead_->run.pace().speed()));
}

void EffectsView::draw(gfx::DrawList& list) const {
    particles_.draw(list);
    draw_streaks(list);
}

void EffectsView::draw_streaks(gfx::DrawList& list) const {
    constexpr int streaks = 18;
    constexpr double loop = 60;
    constexpr float golden = 0.618034f;
    const runner::Run& run = playhead_->run;
    const auto nitro = static_cast<float>(run.pace().nitro_share(run.tuning()));
    const float strength = 0.25f * core::ramp(static_cast<float>(run.pace().speed()), 16.0f, 28.0f) + 0.6f * nitro;
    const gfx::Color color = gfx::faded(glm::mix(dust, art::emblem_of("nitro")->color, nitro), strength);
    for (int index = 0; index < streaks && strength > 0; ++index) {
        // They keep to an arch over the track, clear of the lanes.
        const gfx::vec2 out = gfx::around(gfx::pi * (1.2f * gfx::share(index, streaks - 1) - 0.1f));
        const double head_start = loop * std::fmod(static_cast<float>(index) * golden, 1.0f);
        const double z = std::fmod(1.6 * playhead_->scrolled() + head_start, loop) - loop + 8;
        list.sprites.blob({4 * out.x, 2.6f + 3.6f * out.y, z}, 0.05f * gfx::vec3(-out.y, out.x, 0), {0, 0, 3},
                          gfx::shining(color));
    }
}

}  // namespace scenes
