#include "present/runner/boss/boss_view.hpp"

#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"
#include "present/art/palette.hpp"
#include "present/common/looks.hpp"
#include "present/runner/camera/boss_shots.hpp"

namespace present {
namespace {

using Act = runner::Encounter::Act;

/// A figure leans and swings as far as it can at this speed and this distance from the middle.
constexpr float full_lean_speed = 4.7f;
constexpr float full_swing = 2.4f;
constexpr float shedding_seconds = 1.3f;
/// A hit multiplies a figure's colours by this, which keeps its darks dark and so its shape, as a coat of white would
/// not.
constexpr gfx::Color hit_tint{1.7, 1.25, 1.15, 1};
constexpr float flight_length = 84;
/// A figure's clock reads this as the fight begins, having run up to it through the entrance.
constexpr float entrance_seconds = 5;
constexpr float leap_seconds = 1.2f;
/// In Ship It, it leans this share of the way to the weak lane.
constexpr float lean_share = 0.6f;
constexpr float weak_point_dwell = 0.16f;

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

/// A lob leaves before the rules fire it, and the boss recoils then.
float lob_recoil_of(const Playhead& playhead) {
    float recoil = 0;
    for (const runner::AnnouncedAttack& attack : playhead.run.encounter()->attacks()) {
        const float leaves_at = static_cast<float>(core::to_seconds(attack.attack.telegraph)) - lob_seconds;
        recoil = std::max(recoil, jolt(playhead.seconds(attack.age) - leaves_at, 0.5f));
    }
    return recoil;
}

float weak_lane_x(const runner::Run& run) {
    return static_cast<float>(runner::lane_x(run.tuning().lane_width, duel_of(run)->weak_lane()));
}

/// It eases out from the middle as the fight begins.
float sway_at(const runner::Tuning& tuning, float fight_seconds) {
    const float swings = fight_seconds / static_cast<float>(tuning.boss_sway_period.seconds);
    return static_cast<float>(tuning.boss_sway_amplitude) * beat_of(swings, 0, 0.25f) * std::sin(gfx::turn * swings);
}

/// 0 unless a fight is under way.
float seconds_fought(const Playhead& playhead) {
    const std::optional<runner::Encounter>& fight = playhead.run.encounter();
    if (!fight || fight->act() != Act::fight) {
        return 0;
    }
    // A catch stops the fight's clock, which leaves no two ticks to be between.
    const core::Ticks clock = fight->act_clock();
    return playhead.run.caught() ? static_cast<float>(core::to_seconds(clock)) : playhead.seconds(clock);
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
void let_go(BossPose& pose, float share, float sway) {
    const float left = 1 - beat_of(share, 0, 0.15f);
    for (float* mood : {&pose.windup, &pose.commit, &pose.recoil, &pose.hurt, &pose.guard, &pose.aim, &pose.roar}) {
        *mood *= left;
    }
    const float centred = beat_of(share, 0, 0.25f);
    pose.root = pose.root.moved({-sway * centred * pose.station.ahead(), 0, 0});
    pose.swing *= 1 - centred;
    pose.lean *= 1 - centred;
    pose.material.tint = glm::mix(gfx::Color(1), pose.material.tint, left);
    pose.shedding = core::saturate(pose.shedding + 2.2f * share);
    pose.time += 2 * share;
}

}  // namespace

gfx::vec3 boss_home(const runner::Tuning& tuning) {
    return {0, 3.85, tuning.boss_z};
}

float boss_sway(const Playhead& playhead) {
    if (duel_of(playhead.run) != nullptr) {
        return seconds_fought(playhead) > 0 ? lean_share * weak_lane_x(playhead.run) : 0;
    }
    return sway_at(playhead.run.tuning(), seconds_fought(playhead));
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
    if (playhead.run.ship()) {
        duel_.emplace(playhead, bus);
    }
    follow_duel(core::long_ago);
    listeners_.on<runner::BossSpawned>([this](const auto&) { memory_ = {}; });
    listeners_.on<PlayheadCut>([this](const PlayheadCut& cut) {
        const std::optional<runner::Encounter>& fight = cut.run->encounter();
        memory_ = {.health = fight ? gfx::share(fight->hp(), fight->max_hp()) : 1};
        remember_sway();
        follow_duel(core::long_ago);
    });
    listeners_.on<runner::BossPhaseChanged>([this](const auto&) { memory_.since_phase = 0; });
    listeners_.on<runner::BossAttackCommitted>([this](const auto&) { memory_.since_committed = 0; });
    listeners_.on<runner::BossProjectileFired>([this](const auto&) { memory_.since_fired = 0; });
    listeners_.on<runner::ToolCollected>([this](const auto& tool) {
        if (tool.damage == 0) {
            memory_.since_resisted = 0;
        } else if (duel_of(playhead_->run) == nullptr) {
            take_hit(1);
        }
    });
    listeners_.on<runner::BoltLanded>([this](const auto& bolt) {
        constexpr float glancing = 0.35f;
        take_hit(bolt.streak > 0 || bolt.returned ? 1 : glancing);
    });
}

void BossView::take_hit(float might) {
    memory_.since_hurt = 0;
    memory_.might = might;
    memory_.health_before = memory_.health;
}

const BossFigure* BossView::figure() const {
    return figures_.at(&playhead_->run.encounter()->boss()).get();
}

void BossView::remember_sway() {
    constexpr float moment = 0.02f;
    if (duel_of(playhead_->run) != nullptr) {
        return;
    }
    const float earlier = sway_at(playhead_->run.tuning(), seconds_fought(*playhead_) - moment);
    memory_.sway = boss_sway(*playhead_);
    memory_.lean = std::clamp((memory_.sway - earlier) / moment / full_lean_speed, -1.0f, 1.0f);
}

void BossView::follow_duel(float seconds) {
    constexpr float lean_half_life = 0.11f;
    constexpr float snap_half_life = 0.022f;
    constexpr float flank_half_life = 0.13f;
    constexpr float clear_of_hoppy = 2.1f;
    if (duel_of(playhead_->run) == nullptr) {
        return;
    }
    const float prey_x = playhead_->hero().x;
    if (std::abs(prey_x) > 1) {
        memory_.shoulder = prey_x > 0 ? -1 : 1;
    }
    memory_.flank =
        core::damp(memory_.flank, 0.6f * prey_x + clear_of_hoppy * memory_.shoulder, flank_half_life, seconds);
    // The rules move it on as a bolt lands. It stays to be seen taking the hit, while the line on the floor goes ahead.
    if (memory_.since_hurt >= weak_point_dwell) {
        memory_.mark_x = core::damp(memory_.mark_x, weak_lane_x(playhead_->run), snap_half_life, seconds);
    }
    if (playhead_->run.encounter()->act() == Act::fight) {
        const float goal = boss_sway(*playhead_);
        memory_.sway = core::damp(memory_.sway, goal, lean_half_life, seconds);
        memory_.lean = core::damp(memory_.lean, std::clamp(goal - memory_.sway, -1.0f, 1.0f), snap_half_life, seconds);
    }
}

/// It makes its entrance, dies and leaves ahead, where the camera looks for it, and leaps to and from the others.
StationMix BossView::station() const {
    const runner::Encounter& fight = *playhead_->run.encounter();
    const StationMix now = station_mix(fight.phase_def().station);
    if (fight.act() == Act::entrance) {
        const float leaves_at = std::min(pose_hold(playhead_->cinematic_mode()).until + 0.06f, 0.78f);
        return leaping({}, now, core::ramp(playhead_->cinematic_progress(), leaves_at, 1.0f));
    }
    const StationMix before = station_mix(fight.boss().phases[std::max(fight.phase() - 2, 0)].station);
    const StationMix fighting = leaping(before, now, memory_.since_phase / leap_seconds);
    if (fight.act() == Act::fight) {
        return fighting;
    }
    const float ending = fight.hp() <= 0 ? death_progress(*playhead_) : playhead_->seconds(fight.act_clock());
    return leaping(fighting, {}, ending / 0.3f);
}

void BossView::update(float seconds) {
    const std::optional<runner::Encounter>& fight = playhead_->run.encounter();
    if (duel_of(playhead_->run) != nullptr) {
        follow_duel(seconds);
        duel_->update(seconds, pose());
    }
    if (!fight || fight->act() != Act::fight) {
        return;
    }
    for (float* clock : {&memory_.time, &memory_.since_phase, &memory_.since_committed, &memory_.since_fired,
                         &memory_.since_hurt, &memory_.since_resisted}) {
        *clock += seconds;
    }
    remember_sway();
    memory_.windup = core::damp(memory_.windup, windup_of(*fight), 0.0495f, seconds);
    memory_.aim = core::damp(memory_.aim, aim_of(*fight), 0.0693f, seconds);
    memory_.health = gfx::share(fight->hp(), fight->max_hp());
}

BossPose BossView::fighting_pose() const {
    const float hurt = memory_.might * jolt(memory_.since_hurt, 0.55f);
    const float flash = playhead_->comfort.no_flashes ? 0 : memory_.might * jolt(memory_.since_hurt, 0.22f);
    const runner::Encounter& fight = *playhead_->run.encounter();
    const StationMix mix = station();
    const gfx::vec3 home = boss_home(playhead_->run.tuning()) + gfx::vec3(memory_.sway, 0, -0.9f * hurt);
    return {.root = station_root(mix, home, memory_.flank),
            .material = {.tint = glm::mix(gfx::Color(1), hit_tint, flash), .clarity = 3},
            .swing = std::clamp(memory_.sway / full_swing, -1.0f, 1.0f),
            .lean = memory_.lean,
            .time = entrance_seconds + memory_.time,
            .phase = fight.phase(),
            .new_phase = core::saturate(memory_.since_phase / 0.9f),
            .health = gfx::share(fight.hp(), fight.max_hp()),
            .health_before = memory_.health_before,
            .shedding = core::saturate(memory_.since_hurt / shedding_seconds),
            .windup = memory_.windup,
            .commit = jolt(memory_.since_committed, 0.4f),
            .recoil = core::mix(jolt(memory_.since_fired, 0.5f), lob_recoil_of(*playhead_), mix.away()),
            .hurt = hurt,
            .guard = ui::presence(memory_.since_resisted, 0, 0.7f, 0.2f),
            .aim = memory_.aim,
            .roar = ui::presence(memory_.since_phase, 0.3f, 1.5f, 0.35f),
            .station = mix,
            .mark = weak_point_place(playhead_->run.tuning(), memory_.mark_x, mix),
            .travelled = playhead_->scrolled(),
            .overtime = memory_.time / static_cast<float>(core::to_seconds(fight.time_limit()))};
}

BossPose BossView::pose() const {
    const runner::Encounter& fight = *playhead_->run.encounter();
    BossPose pose = fighting_pose();
    pose.death = death_progress(*playhead_);
    pose.flashes = !playhead_->comfort.no_flashes;
    if (fight.act() == Act::entrance && fight.cinematic().playing()) {
        pose_entrance(pose, playhead_->cinematic_progress(), pose_hold(playhead_->cinematic_mode()));
    } else if (fight.hp() <= 0) {
        let_go(pose, pose.death, memory_.sway);
    } else if (fight.act() == Act::retreat) {
        const auto length = static_cast<float>(playhead_->run.tuning().boss_outro_seconds.seconds);
        pose.flight = core::ramp(playhead_->seconds(fight.act_clock()), 0.0f, length);
        pose.root = pose.root.moved({0, 0, -flight_length * std::pow(pose.flight, 3.0f)});
        let_go(pose, pose.flight, memory_.sway);
    }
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
        boxes_.draw(list, now.root.origin(), gfx::vec3(4, 3, 2) * (1 - now.death) * now.station.mixed(1, 0.6f, 0.35f),
                    accent * now.material.tint, fight->boss().name);
    }
    // Its shadow shows on a pale deck, and its light on a dark one.
    const float left = (1 - now.death) * now.station.ahead();
    list.pool(now.root.origin(), {3.4, 5}, gfx::covering(gfx::faded(art::ink, 0.8f * left)));
    list.pool(now.root.origin(), {2.6, 3}, gfx::shining(gfx::faded(accent, (0.5f + 0.3f * now.windup) * left)));
    if (duel_of(playhead_->run) != nullptr) {
        duel_->draw(list, now);
    }
}

}  // namespace present
