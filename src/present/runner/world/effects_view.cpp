#include "present/runner/world/effects_view.hpp"

#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/common/looks.hpp"
#include "present/runner/world/answer.hpp"
#include "sim/referee/coaching/near_miss.hpp"
#include "sim/runner/streams.hpp"

namespace present {
namespace {

constexpr gfx::Color dust = gfx::rgb(0x8a92d8);
constexpr gfx::Color flourish_gold = gfx::rgb(0xfff0a0);
constexpr float fix_seconds = 0.7f;

}  // namespace

EffectsView::EffectsView(const Playhead& playhead, core::EventBus& bus)
    : playhead_(&playhead),
      particles_(runner::random_stream(playhead.run.seed(), runner::Stream::cosmetics), Setting::deck),
      listeners_(bus) {
    listeners_.on<runner::PlayerAction>([this](const auto& did) { answer_action(did.action); });
    listeners_.on<runner::PowerUpCollected>(
        [this](const auto& pickup) { answer_pickup(power_up_look(playhead_->run.rules().catalog, pickup.kind)); });
    listeners_.on<runner::ToolCollected>(
        [this](const auto& tool) { answer_pickup(tool_look(playhead_->run.rules().catalog, tool.kind)); });
    listeners_.on<runner::HazardCleared>([this](const auto& cleared) { dissolve(cleared.hazard); });
    listeners_.on<runner::HazardsBlasted>([this](const auto&) { particles_.ripple({0, 0.1, 0}, art::passing, 60); });
    listeners_.on<runner::DamageTaken>([this](const auto&) {
        // A ring about Hoppy would pass for a shield, so this one runs along the floor.
        particles_.burst({chest(), art::failing, 20, 5.5f});
        particles_.ripple(playhead_->hero() + gfx::vec3(0, 0.1, 0), art::failing, 5);
        break_struck_hazard();
    });
    listeners_.on<referee::Dodge>([this](const referee::Dodge& dodge) {
        if (dodge.near_miss) {
            flourish();
        }
    });
    listeners_.on<runner::DamageBlocked>([this](const auto&) {
        particles_.burst({chest(), art::paper, 16, 4.5f});
        particles_.halo(chest(), art::paper, 2.8f);
        break_struck_hazard();
    });
}

gfx::vec3 EffectsView::chest() const {
    return playhead_->hero() + gfx::vec3(0, 0.9, 0);
}

void EffectsView::answer_action(runner::Action action) {
    using enum runner::Action;
    const gfx::vec3 feet = playhead_->hero() + gfx::vec3(0, 0.1, 0);
    if (action == super_jump) {
        answer_pickup(power_up_look(playhead_->run.rules().catalog, runner::PowerUp::super_jump));
    }
    // No ring: it would stay behind in a lane change, and pass for a second floor mark.
    if (action != roll_end && action != hurt && action != dead) {
        particles_.burst(
            {.centre = feet, .color = dust, .count = 7, .speed = 1.8f, .scatter = {0.3, 0, 0.2}, .size = 0.1f});
    }
}

void EffectsView::answer_pickup(const runner::Look& look) {
    const gfx::Color color = color_of(look);
    particles_.burst({chest(), color, 14, 3.5f});
    particles_.halo(chest(), color, 2.2f);
}

void EffectsView::break_struck_hazard() {
    for (const runner::Hazard& hazard : playhead_->run.track().hazards) {
        if (hazard.spent && !hazard.passed) {
            const gfx::vec3 contact{chest().x, (hazard.shape->bottom + hazard.shape->top) / 2, -0.5};
            const gfx::Color color = color_of(answer_to(*hazard.shape, 0, 0), playhead_->comfort.high_contrast);
            particles_.shatter({contact, color, 18, 5, gfx::vec3(0.4f), 0.11f});
        }
    }
}

void EffectsView::dissolve(int hazard_id) {
    const auto& hazards = playhead_->before.track().hazards;
    const runner::Hazard* hazard = std::ranges::find(hazards, hazard_id, &runner::Hazard::id);
    if (hazard != hazards.end()) {
        const runner::Box box = runner::box_of(*hazard->shape, hazard->foot);
        const gfx::vec3 half = (to_vec(box.max) - to_vec(box.min)) / 2.0f;
        const gfx::vec3 middle = to_vec(box.min) + half;
        particles_.shatter({middle, art::passing, 22, 3, half, 0.16f});
        // Words over hazards one behind another would overlap, so only the nearest has one.
        if (!fix_ || fix_->age > 0 || middle.z > fix_->place.z) {
            fix_ = Fix{middle};
        }
    }
}

/// Those that come close together are counted up.
void EffectsView::flourish() {
    constexpr float streak_seconds = 4;
    near_misses_ = since_near_miss_ < streak_seconds ? near_misses_ + 1 : 1;
    since_near_miss_ = 0;
    for (const float side : {-0.7f, 0.7f}) {
        particles_.burst({chest() + gfx::vec3(side, 0, 0), flourish_gold, 9, 3.5f, {0.1, 0.6, 0.8}});
    }
}

/// Beside Hoppy and on the side with more room, where it hides nothing that is still to come.
void EffectsView::draw_flourish(gfx::DrawList& list) const {
    const float spent = since_near_miss_ / 0.8f;
    if (spent >= 1) {
        return;
    }
    const float side = playhead_->hero().x > 0.5f ? -1.0f : 1.0f;
    const gfx::vec3 place{playhead_->hero().x + side * (1.25f + 0.25f * ui::ease_out(spent)), 0.3f + 0.3f * spent, 0.6};
    const float size = 0.36f * ui::ease_out_back(5 * spent) * ui::ease_out(5 * (1 - spent));
    list.label(near_misses_ > 1 ? "CLOSE ×" + std::to_string(near_misses_) : "CLOSE!",
               ui::outlined(ui::display(size, flourish_gold, ui::Align::centre)),
               list.facing_camera(place).rolled(0.14f * side));
}

void EffectsView::update(float seconds) {
    since_near_miss_ += seconds;
    particles_.update(seconds, static_cast<float>(playhead_->run.pace().speed()));
    if (fix_) {
        fix_->age += seconds;
    }
}

void EffectsView::draw(gfx::DrawList& list) const {
    particles_.draw(list, !playhead_->comfort.no_flashes);
    draw_flourish(list);
    if (fix_ && fix_->age < fix_seconds) {
        const float spent = fix_->age / fix_seconds;
        const float size = 1.3f * ui::ease_out_back(4 * spent) * ui::ease_out(5 * (1 - spent));
        list.label("FIXED", ui::outlined(ui::display(size, art::passing, ui::Align::centre)),
                   list.facing_camera(fix_->place + gfx::vec3(0, 0.5f + 2 * ui::ease_out(spent), 0)));
    }
}

}  // namespace present
