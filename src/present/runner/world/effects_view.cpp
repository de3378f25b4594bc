#include "present/runner/world/effects_view.hpp"

#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/art/ship/commit_node.hpp"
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
    listeners_.on<runner::HazardsBlasted>(
        [this](const auto&) { particles_.ripple({0, ground().y, 0}, art::passing, 60); });
    listeners_.on<runner::DamageTaken>([this](const auto&) {
        // A ring about Hoppy would pass for a shield, so this one runs along the floor.
        particles_.burst({chest(), art::failing, 20, 5.5f});
        particles_.ripple(playhead_->hero() + gfx::vec3(0, 0.1, 0), art::failing, 5);
        break_struck_hazard();
    });
    listeners_.on<referee::Dodge>([this](const referee::Dodge& dodge) {
        // Ship It has its own rule for these.
        if (dodge.near_miss && !playhead_->run.ship()) {
            flourish();
        }
    });
    listeners_.on<runner::DamageBlocked>([this](const auto&) {
        particles_.burst({chest(), art::paper, 16, 4.5f});
        particles_.halo(chest(), art::paper, 2.8f);
        break_struck_hazard();
    });
    listen_to_ship();
}

/// These have no words, which are the HUD's.
void EffectsView::listen_to_ship() {
    listeners_.on<runner::TrailCompleted>([this](const auto&) {
        spark_at_sides(art::commit_green, 10);
        particles_.shatter({chest() + gfx::vec3(0, 0.3, 0.4), art::commit_gold, 14, 4.5f, {0.5, 0.2, 0.2}, 0.06f});
        particles_.halo(chest(), art::commit_gold, 2.8f);
    });
    listeners_.on<runner::Pushed>([this](const runner::Pushed& push) {
        if (push.commits > 0) {
            particles_.ripple(ground(), art::commit_green, 7);
            spark_at_sides(art::commit_green, 6 + 3 * std::min(push.multiplier, 5));
        }
    });
    listeners_.on<runner::GatePassed>([this](const auto&) { particles_.ripple(ground(), art::commit_gold, 3.5f); });
    listeners_.on<runner::NearMiss>(
        [this](const runner::NearMiss& miss) { spark_at_sides(flourish_gold, 7 + 2 * std::min(miss.streak, 5)); });
    listeners_.on<runner::HazardSquashed>([this](const auto& squashed) { squash(squashed.hazard); });
}

gfx::vec3 EffectsView::ground() const {
    return {playhead_->hero().x, playhead_->run.player().ground() + 0.1, 0};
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
            const double base = hazard.shot ? 0 : hazard.foot.y;
            const gfx::vec3 contact{chest().x, base + (hazard.shape->bottom + hazard.shape->top) / 2, -0.5};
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

/// Its pieces fly out low and wide, and some of them are commits.
void EffectsView::squash(int hazard_id) {
    const auto& hazards = playhead_->before.track().hazards;
    const runner::Hazard* hazard = std::ranges::find(hazards, hazard_id, &runner::Hazard::id);
    if (hazard != hazards.end()) {
        const gfx::Color color = color_of(answer_to(*hazard->shape, 0, 0), playhead_->comfort.high_contrast);
        const gfx::vec3 middle = ground() + gfx::vec3(0, 0.2, -0.6);
        particles_.shatter({middle, color, 16, 4.5f, {0.8, 0.1, 0.3}, 0.12f});
        particles_.burst({middle, art::commit_green, 12, 4, {0.8, 0.1, 0.3}});
        particles_.ripple(ground(), color, 4.5f);
    }
}

void EffectsView::spark_at_sides(gfx::Color color, int count) {
    for (const float side : {-0.7f, 0.7f}) {
        particles_.burst({chest() + gfx::vec3(side, 0, 0), color, count, 3.5f, {0.1, 0.6, 0.8}});
    }
}

/// Those that come close together are counted up.
void EffectsView::flourish() {
    constexpr float streak_seconds = 4;
    near_misses_ = since_near_miss_ < streak_seconds ? near_misses_ + 1 : 1;
    since_near_miss_ = 0;
    spark_at_sides(flourish_gold, 9);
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
