#include "present/runner/ship/gate_view.hpp"

#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/art/ship/commit_node.hpp"
#include "present/runner/ship/surface.hpp"

namespace present {
namespace {

constexpr float gate_clarity = 8;

/// Light that rises from the threshold, and is too faint to hide what is beyond.
void draw_gate_curtain(gfx::DrawList& list, gfx::vec3 foot, float half_width, float strength) {
    const gfx::Ink low = gfx::shining(gfx::faded(art::commit_green, 0.45f * strength));
    const gfx::Ink high = gfx::shining(gfx::Color(0));
    const auto corner = [&](float x, float y, gfx::Ink ink) { return gfx::FlatVertex{foot + gfx::vec3(x, y, 0), ink}; };
    constexpr float height = 2.2f;
    list.decals.quad({corner(-half_width, 0, low), corner(half_width, 0, low), corner(half_width, height, high),
                      corner(-half_width, height, high)});
}

}  // namespace

gfx::vec3 pushed_gate_middle(gfx::vec3 foot, float age) {
    const float gone = age / push_seconds;
    return foot + gfx::vec3(0, art::gate_height / 2 + 4 * gone + 2 * gone * gone, -13 * gone);
}

GateView::GateView(const Playhead& playhead, core::EventBus& bus, bool graybox)
    : playhead_(&playhead),
      graybox_(graybox),
      arch_(art::gate_arch(static_cast<float>(playhead.run.tuning().lane_width))),
      listeners_(bus) {
    listeners_.on<runner::Pushed>([this](const auto&) { launch_taken_gate(); });
    listeners_.on<PlayheadCut>([this](const auto&) { launch_.reset(); });
}

gfx::vec3 GateView::foot_of(const runner::Gate& gate) const {
    gfx::vec3 foot{runner::lane_x(playhead_->run.tuning().lane_width, gate.lane), 0, playhead_->z_of(gate.z)};
    foot.y = surface_at(*playhead_, foot);
    return foot;
}

/// A boss's defeat and some perks push too, with no gate.
void GateView::launch_taken_gate() {
    for (const runner::Gate& gate : playhead_->run.track().gates) {
        if (gate.taken && gate.z < playhead_->last_stride) {
            launch_ = Launch{foot_of(gate)};
        }
    }
}

void GateView::update(float seconds) {
    if (launch_) {
        launch_->age += seconds;
    }
}

void GateView::draw(gfx::DrawList& list, float time) const {
    for (const runner::Gate& gate : playhead_->run.track().gates) {
        if (!gate.taken) {
            draw_standing(list, gate, time);
        }
    }
    if (launch_ && launch_->age < push_seconds && !graybox_) {
        const float gone = launch_->age / push_seconds;
        const float glare = playhead_->comfort.no_flashes ? 0 : 1 - ui::ease_out(2 * gone);
        const gfx::Transform place = gfx::at(pushed_gate_middle(launch_->foot, launch_->age))
                                         .scaled((1 - 0.5f * ui::ease_out(gone)) * ui::ease_out(4 * (1 - gone)))
                                         .moved({0, -art::gate_height / 2, 0});
        list.add(arch_, place, {.tint = art::commit_green, .flash = {1, 1, 1, glare}, .casts_shadow = false});
    }
}

void GateView::draw_standing(gfx::DrawList& list, const runner::Gate& gate, float time) const {
    const runner::Run& run = playhead_->run;
    const gfx::vec3 foot = foot_of(gate);
    const float standing = (1 - core::smoothstep(core::ramp(foot.z, 0.0f, 2.5f))) * left_after_catch(*playhead_);
    const float size = standing * ui::ease_out(in_from_horizon(run.tuning(), foot.z));
    if (size < 0.02f) {
        return;
    }
    const auto lane_width = static_cast<float>(run.tuning().lane_width);
    const std::string words = "PUSH ×" + std::to_string(run.ship()->branch.multiplier());
    if (graybox_) {
        const gfx::vec3 box{lane_width, art::gate_height * size, 0.1};
        boxes_.draw(list, foot + gfx::vec3(0, box.y / 2, 0), box, gfx::faded(art::commit_green, 0.3f), words);
        return;
    }
    const gfx::Color color = gate.passed ? art::steel : art::commit_green;
    const gfx::Transform place = gfx::at(foot).scaled({1, size, 1});
    list.add(arch_, place, {.tint = color, .clarity = gate_clarity, .casts_shadow = false});

    // The sign swells with distance, to be read from afar. It leans in, where the walls would cut it.
    const float swollen = 0.8f + 0.75f * core::ramp(-foot.z, 8.0f, 55.0f);
    const float inward = -0.5f * foot.x * std::max(swollen - 1, 0.0f);
    const gfx::Transform sign =
        place.moved({inward, art::gate_height + 0.15f + swollen * art::gate_sign_size.y / 2, 0.3}).scaled(swollen);
    list.add(sign_, sign, {.tint = color, .clarity = gate_clarity, .casts_shadow = false});
    list.label(words, ui::display(0.66f, gate.passed ? ui::muted : ui::white, ui::Align::centre),
               sign.moved({0, 0, 0.14}));
    if (!gate.passed) {
        draw_gate_curtain(list, foot, lane_width / 2, size * (1 - core::ramp(foot.z, -12.0f, -4.0f)));
        draw_approach(list, foot, size, time);
    }
}

/// Runway lights down both edges of its lane, which run toward it.
void GateView::draw_approach(gfx::DrawList& list, gfx::vec3 foot, float strength, float time) const {
    constexpr int lights = 7;
    constexpr float spacing = 2.2f;
    const auto out = static_cast<float>(0.38 * playhead_->run.tuning().lane_width);
    for (int light = 0; light < lights; ++light) {
        const auto count = static_cast<float>(light);
        const float wave = playhead_->comfort.reduced_motion ? 1 : 0.7f + 0.3f * std::sin(7 * time + count);
        gfx::vec3 spot = foot + gfx::vec3(0, 0, spacing * (count + 0.5f));
        spot.y = surface_at(*playhead_, spot) + 0.05f;
        const gfx::Ink ink = gfx::covering(gfx::faded(art::commit_green, strength * wave * (1 - count / lights)));
        for (const float side : {-out, out}) {
            list.decals.patch(spot + gfx::vec3(side, 0, 0), {0.09, 0, 0}, {0, 0, -0.7}, ink);
        }
    }
}

}  // namespace present
