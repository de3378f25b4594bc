#include "scenes/runner/boss/boss_view.hpp"

#include "runner/streams.hpp"
#include "scenes/runner/camera/shots.hpp"
#include "scenes/runner/world/corridor_view.hpp"
#include "ui/ease.hpp"
#include "ui/theme.hpp"

namespace scenes {
namespace {

using Act = runner::Encounter::Act;

constexpr float envelope_half_width = 3.5f;
constexpr float envelope_middle_y = 3.85f;
constexpr float flight_length = 70;

/// How near the next shot is, 0..1. It names no lane, so a flaky attack keeps its secret.
float windup_of(const runner::Encounter& fight) {
    float windup = 0;
    for (const runner::AnnouncedAttack& attack : fight.attacks()) {
        if (!attack.fired()) {
            windup = std::max(windup, gfx::share(attack.age, attack.attack.telegraph));
        }
    }
    return windup;
}

}  // namespace

BossView::BossView(const Playhead& playhead, core::EventBus& bus, bool graybox)
    : playhead_(&playhead),
      graybox_(graybox),
      particles_(runner::random_stream(playhead.run.seed(), runner::Stream::cosmetics, 1)),
      listeners_(bus) {
    listeners_.on<runner::BossSpawned>([this](const auto& boss) { spawn(boss.kind); });
    listeners_.on<runner::BossPhaseChanged>([this](const auto&) { since_phase_ = 0; });
    listeners_.on<runner::BossProjectileFired>([this](const auto&) { since_fired_ = 0; });
    listeners_.on<runner::ToolCollected>([this](const auto& tool) { strike(tool); });
}

void BossView::spawn(std::string_view kind) {
    static const std::map<std::string_view, std::unique_ptr<BossFigure> (*)()> makers{
        {"flaky_test_swarm", make_swarm_figure},
        {"merge_conflict_hydra", make_hydra_figure},
        {"legacy_monolith", make_monolith_figure}};
    const auto maker = makers.find(kind);
    figure_ = graybox_ || maker == makers.end() ? nullptr : maker->second();
    time_ = 0;
    sway_ = 0;
    health_ = 1;
}

void BossView::strike(const runner::ToolCollected& tool) {
    const art::Emblem* emblem = art::emblem_of(tool.kind);
    strike_color_ = emblem != nullptr && tool.damage > 0 ? emblem->color : ui::muted;
    struck_from_ = playhead_->hero() + gfx::vec3(0, 1, -0.5);
    last_damage_ = tool.damage;
    since_struck_ = 0;
    particles_.burst(
        {centre() + gfx::vec3(0, 0, 1.5), strike_color_, 6 + 2 * std::min(tool.damage, 20), 7, gfx::vec3(0.4f), 0.3f});
}

void BossView::update(float seconds) {
    particles_.update(seconds, 0);
    since_phase_ += seconds;
    since_fired_ += seconds;
    since_struck_ += seconds;
    const std::optional<runner::Encounter>& fight = playhead_->run.encounter();
    if (!fight) {
        return;
    }
    const float progress = playhead_->cinematic_progress();
    const PoseHold hold = pose_hold(playhead_->cinematic_mode());
    const bool posing = fight->act() == Act::entrance && progress > hold.from && progress < hold.until;
    time_ += posing ? 0 : seconds;

    const runner::Tuning& tuning = playhead_->run.tuning();
    const float room = envelope_half_width - (figure_ ? figure_->half_width() : 2);
    const float swing = std::sin(gfx::turn * playhead_->seconds(fight->act_clock()) /
                                 static_cast<float>(tuning.boss_sway_period.seconds));
    const float sway =
        fight->act() == Act::fight ? std::min(static_cast<float>(tuning.boss_sway_amplitude), room) * swing : 0;
    sway_ = ui::chase(sway_, sway, 10, seconds);
    windup_ = ui::chase(windup_, windup_of(*fight), 18, seconds);
    health_ = ui::chase(health_, gfx::share(fight->hp(), fight->max_hp()), 8, seconds);

    next_spark_ -= seconds;
    if (ruin() > 0 && ruin() < 1 && next_spark_ <= 0) {
        next_spark_ = 0.1f;
        particles_.burst({centre(), stage_accent(fight->boss().kind), 16, 5, {1.6, 1.4, 1.2}, 0.2f});
    }
}

float BossView::formed() const {
    const runner::Encounter& fight = *playhead_->run.encounter();
    if (fight.act() != Act::entrance || !fight.cinematic().playing()) {
        return 1;
    }
    return core::ramp(playhead_->cinematic_progress(), 0.0f, pose_hold(playhead_->cinematic_mode()).from);
}

float BossView::ruin() const {
    constexpr float gone_by = 0.66f;
    const runner::Encounter& fight = *playhead_->run.encounter();
    if (fight.hp() > 0) {
        return 0;
    }
    return fight.cinematic().playing() ? core::ramp(playhead_->cinematic_progress(), 0.0f, gone_by) : 1;
}

gfx::vec3 BossView::centre() const {
    const runner::Run& run = playhead_->run;
    const gfx::vec3 home{sway_, envelope_middle_y, run.tuning().boss_z};
    if (!run.encounter()) {
        return home;
    }
    float away = 1 - ui::ease_out(formed());
    if (run.encounter()->act() == Act::retreat) {
        const float fled = core::ramp(playhead_->seconds(run.encounter()->act_clock()), 0.0f,
                                      static_cast<float>(run.tuning().boss_outro_seconds.seconds));
        away = 1.2f * fled * fled;
    }
    return home - gfx::vec3(0, 0, flight_length * away);
}

BossPose BossView::pose() const {
    const float stung = last_damage_ > 0 ? 1 - ui::ease_out(since_struck_ / 0.4f) : 0;
    const float whiteout = std::max(0.8f * stung, 0.8f * core::ramp(ruin(), 0.45f, 0.8f));
    return {.root = gfx::at(centre() - gfx::vec3(0, 0, 0.8f * stung)),
            .finish = {.flash = {1, 1, 1, whiteout}, .clarity = 3},
            .time = time_,
            .phase = playhead_->run.encounter()->phase(),
            .new_phase = core::saturate(since_phase_ / 0.8f),
            .health = health_,
            .formed = formed(),
            .windup = windup_,
            .recoil = ui::presence(since_fired_, 0, 0.45f, 0.2f),
            .ruin = ruin()};
}

void BossView::draw(gfx::DrawList& list) const {
    particles_.draw(list);
    const std::optional<runner::Encounter>& fight = playhead_->run.encounter();
    if (!fight || ruin() >= 1) {
        return;
    }
    const BossPose now = pose();
    const gfx::Color accent = stage_accent(fight->boss().kind);
    if (figure_) {
        figure_->draw(list, now);
    } else {
        boxes_.draw(list, now.root.origin(), gfx::vec3(4, 3, 2) * (1 - now.ruin),
                    glm::mix(accent, gfx::Color(1), now.finish.flash.a), fight->boss().name);
    }
    // A dark halo lifts its silhouette off the busy corridor.
    list.decals.blob(centre() - gfx::vec3(0, 0, 2.5), {5, 0, 0}, {0, 3.8, 0},
                     gfx::covering({0.02, 0.02, 0.1, 0.9f * now.formed * (1 - now.ruin)}));
    list.pool(centre(), {3, 3}, gfx::shining(gfx::faded(accent, 0.3f * (1 - now.ruin))));
    draw_strike(list);
}

void BossView::draw_strike(gfx::DrawList& list) const {
    constexpr float beam_seconds = 0.25f;
    constexpr float number_seconds = 0.9f;
    const gfx::vec3 target = centre() + gfx::vec3(0, 0, 1.6);
    if (since_struck_ < beam_seconds) {
        const gfx::vec3 half = (target - struck_from_) / 2.0f;
        const float left = 1 - since_struck_ / beam_seconds;
        list.sprites.blob(struck_from_ + half, {0.4f * left, 0, 0}, half * 1.2f,
                          gfx::shining(gfx::faded(strike_color_, 2 * left)));
    }
    if (since_struck_ < number_seconds && ruin() == 0) {
        const float spent = since_struck_ / number_seconds;
        const std::string text = last_damage_ > 0 ? "−" + std::to_string(last_damage_) : "RESISTED";
        const gfx::Color color = gfx::faded(strike_color_, ui::ease_out(1 - spent));
        list.label(text, ui::outlined(ui::display(1.2f, color, ui::Align::centre)),
                   list.facing_camera(target + gfx::vec3(0, 1.8f * ui::ease_out(spent), 0.6)));
    }
}

}  // namespace scenes
