#include "present/runner/boss/boss_view.hpp"

#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"
#include "present/common/looks.hpp"
#include "present/runner/camera/boss_shots.hpp"

namespace present {
namespace {

using Act = runner::Encounter::Act;

/// The figures fill their space, so they sway by folding up on one side, and can fold no further than this.
constexpr double widest_sway = 0.9;
constexpr float flight_length = 84;
/// A figure's clock reads this as the fight begins, having run up to it through the entrance.
constexpr float entrance_seconds = 5;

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

/// Toward the lanes of the latest attack that the floor shows, -1..1.
float aim_of(const runner::Encounter& fight) {
    float aim = 0;
    for (const runner::AnnouncedAttack& attack : fight.attacks()) {
        aim = static_cast<float>(runner::has_lane(attack.shown_lanes(), runner::lane_count - 1)) -
              static_cast<float>(runner::has_lane(attack.shown_lanes(), 0));
    }
    return aim;
}

/// Leaps to 1 and dies away over `length` seconds.
float jolt(float since, float length) {
    constexpr float attack = 0.06f;
    return core::ramp(since, 0.0f, attack) * (1 - beat_of(since, attack, length));
}

/// It flies in, lands its roar as the title slams, and holds that until the camera lets go.
void pose_entrance(BossPose& pose, float progress, PoseHold hold) {
    const float moving_left = hold.from - std::min(progress, hold.from) + 1 - std::max(progress, hold.until);
    pose.time = entrance_seconds * (1 - moving_left);
    pose.formed = core::ramp(progress, 0.0f, hold.from);
    pose.roar = beat_of(pose.formed, 0.7f, 1) * (1 - beat_of(progress, hold.until, 1));
    pose.root = pose.root.moved({0, 0, -flight_length * (1 - ui::ease_out(pose.formed))});
}

/// Whatever it was doing when the fight ended gives way as `share` of the ending goes by.
void let_go(BossPose& pose, float share) {
    const float left = 1 - beat_of(share, 0, 0.15f);
    for (float* mood :
         {&pose.sway, &pose.windup, &pose.commit, &pose.recoil, &pose.hurt, &pose.guard, &pose.aim, &pose.roar}) {
        *mood *= left;
    }
    pose.material.flash.a *= left;
    pose.time += 2 * share;
}

}  // namespace

gfx::vec3 boss_home(const runner::Tuning& tuning) {
    return {0, 3.85, tuning.boss_z};
}

float boss_sway(const Playhead& playhead) {
    const runner::Run& run = playhead.run;
    if (!run.encounter() || run.encounter()->act() != Act::fight) {
        return 0;
    }
    // A catch stops the fight's clock, which leaves no two ticks to be between.
    const core::Ticks clock = run.encounter()->act_clock();
    const float time = run.caught() ? static_cast<float>(core::to_seconds(clock)) : playhead.seconds(clock);
    const float swings = time / static_cast<float>(run.tuning().boss_sway_period.seconds);
    const auto amplitude = static_cast<float>(std::min(run.tuning().boss_sway_amplitude, widest_sway));
    return amplitude * beat_of(swings, 0, 0.25f) * std::sin(gfx::turn * swings);
}

float death_progress(const Playhead& playhead) {
    constexpr float gone_by = 0.72f;
    const std::optional<runner::Encounter>& fight = playhead.run.encounter();
    if (!fight || fight->hp() > 0) {
        return 0;
    }
    return fight->cinematic().playing() ? core::ramp(playhead.cinematic_progress(), 0.0f, gone_by) : 1;
}

BossView::BossView(const Playhead& playhead, core::EventBus& bus, bool graybox)
    : playhead_(&playhead), listeners_(bus) {
    for (const runner::BossDef& boss : playhead.run.rules().catalog.bosses) {
        figures_.emplace(&boss, graybox ? nullptr : make_boss_figure(boss.look));
    }
    listeners_.on<runner::BossSpawned>([this](const auto&) { memory_ = {}; });
    listeners_.on<PlayheadCut>([this](const PlayheadCut& cut) {
        const std::optional<runner::Encounter>& fight = cut.run->encounter();
        memory_ = {.health = fight ? gfx::share(fight->hp(), fight->max_hp()) : 1};
    });
    listeners_.on<runner::BossPhaseChanged>([this](const auto&) { memory_.since_phase = 0; });
    listeners_.on<runner::BossAttackCommitted>([this](const auto&) { memory_.since_committed = 0; });
    listeners_.on<runner::BossProjectileFired>([this](const auto&) { memory_.since_fired = 0; });
    listeners_.on<runner::ToolCollected>(
        [this](const auto& tool) { (tool.damage > 0 ? memory_.since_hurt : memory_.since_resisted) = 0; });
}

const BossFigure* BossView::figure() const {
    return figures_.at(&playhead_->run.encounter()->boss()).get();
}

void BossView::update(float seconds) {
    const std::optional<runner::Encounter>& fight = playhead_->run.encounter();
    if (!fight || fight->act() != Act::fight) {
        return;
    }
    for (float* clock : {&memory_.time, &memory_.since_phase, &memory_.since_committed, &memory_.since_fired,
                         &memory_.since_hurt, &memory_.since_resisted}) {
        *clock += seconds;
    }
    memory_.sway = boss_sway(*playhead_);
    memory_.windup = core::damp(memory_.windup, windup_of(*fight), 0.0495f, seconds);
    memory_.aim = core::damp(memory_.aim, aim_of(*fight), 0.0693f, seconds);
    memory_.health = core::damp(memory_.health, gfx::share(fight->hp(), fight->max_hp()), 0.173f, seconds);
}

BossPose BossView::fighting_pose() const {
    const float hurt = jolt(memory_.since_hurt, 0.55f);
    // The flash is brief and partial, so that the flinch is what is seen.
    return {.root = gfx::at(boss_home(playhead_->run.tuning()) + gfx::vec3(0, 0, -0.9f * hurt)),
            .material = {.flash = {1, 1, 1, 0.4f * jolt(memory_.since_hurt, 0.16f)}, .clarity = 3},
            .sway = memory_.sway,
            .time = entrance_seconds + memory_.time,
            .phase = playhead_->run.encounter()->phase(),
            .new_phase = core::saturate(memory_.since_phase / 0.9f),
            .health = memory_.health,
            .windup = memory_.windup,
            .commit = jolt(memory_.since_committed, 0.4f),
            .recoil = jolt(memory_.since_fired, 0.5f),
            .hurt = hurt,
            .guard = ui::presence(memory_.since_resisted, 0, 0.7f, 0.2f),
            .aim = memory_.aim,
            .roar = ui::presence(memory_.since_phase, 0.3f, 1.5f, 0.35f)};
}

BossPose BossView::pose() const {
    const runner::Encounter& fight = *playhead_->run.encounter();
    BossPose pose = fighting_pose();
    pose.death = death_progress(*playhead_);
    pose.flashes = !playhead_->comfort.no_flashes;
    pose.material.flash.a *= pose.flashes ? 1.0f : 0.0f;
    if (fight.act() == Act::entrance && fight.cinematic().playing()) {
        pose_entrance(pose, playhead_->cinematic_progress(), pose_hold(playhead_->cinematic_mode()));
    } else if (fight.hp() <= 0) {
        let_go(pose, pose.death);
    } else if (fight.act() == Act::retreat) {
        const auto length = static_cast<float>(playhead_->run.tuning().boss_outro_seconds.seconds);
        pose.flight = core::ramp(playhead_->seconds(fight.act_clock()), 0.0f, length);
        pose.root = pose.root.moved({0, 0, -flight_length * std::pow(pose.flight, 3.0f)});
        let_go(pose, pose.flight);
    }
    pose.root = pose.root.moved({pose.sway, 0, 0});
    return pose;
}

void BossView::draw(gfx::DrawList& list) const {
    const std::optional<runner::Encounter>& fight = playhead_->run.encounter();
    if (!fight || death_progress(*playhead_) >= 1) {
        return;
    }
    const BossPose now = pose();
    const gfx::Color accent = color_of(fight->boss().look);
    if (figure() != nullptr) {
        figure()->draw(list, now);
    } else {
        boxes_.draw(list, now.root.origin(), gfx::vec3(4, 3, 2) * (1 - now.death),
                    glm::mix(accent, gfx::Color(1), now.material.flash.a), fight->boss().name);
    }
    const float spill = (0.25f + 0.3f * now.windup) * (1 - now.death);
    list.pool(now.root.origin(), {3.5, 3}, gfx::shining(gfx::faded(accent, spill)));
}

}  // namespace present
