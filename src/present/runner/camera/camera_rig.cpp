#include "present/runner/camera/camera_rig.hpp"

#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"
#include "present/runner/camera/boss_shots.hpp"

namespace present {
namespace {

/// Where the follow camera stands, in metres. Its lens is worked out from how much it must see, so that the lanes keep
/// their width in the picture all the way from one station to another.
struct CameraStation {
    float height;
    float back;           ///< Behind Hoppy.
    float aim;            ///< How high it looks at `aim_z`.
    float rise;           ///< Of the camera, at the top of a super jump.
    float aim_rise;       ///< Less than `rise`, so it looks down over Hoppy.
    float slack;          ///< How far speed may leave it behind, before the lanes would be under half of the width.
    float half_view = 0;  ///< To each side of Hoppy's feet.
};

/// One for each thing that can be going on.
struct CameraStations {
    CameraStation running;
    CameraStation pursued;
    CameraStation fighting;
    CameraStation still;  ///< With reduced motion, this one serves for all three.
};

constexpr float aim_z = -8;

/// For 16:9. Running, the lens is 48 degrees. The others stand back behind a lens of about 33, which takes in the
/// Deadline and makes a boss loom while Hoppy stays the same size.
constexpr CameraStations wide_stations{
    .running =
        {.height = 3.5f, .back = 6.5f, .aim = 0.92f, .rise = 2.5f, .aim_rise = 0.3f, .slack = 0.5f, .half_view = 5.55f},
    .pursued = {.height = 3.7f,
                .back = 10.5f,
                .aim = 1.1f,
                .rise = 2.3f,
                .aim_rise = 0.9f,
                .slack = 0.25f,
                .half_view = 5.83f},
    .fighting =
        {.height = 3.5f, .back = 11, .aim = 1.92f, .rise = 1.5f, .aim_rise = 0.25f, .slack = 0.25f, .half_view = 5.83f},
    .still = {.height = 3.8f, .back = 9, .aim = 1.6f, .rise = 0, .aim_rise = 0, .slack = 0, .half_view = 5.9f}};

/// Upright, it is higher and looks further down, which spreads the hazards up the picture. The lanes set the lens.
constexpr CameraStations upright_stations{
    .running = {.height = 4.7f, .back = 7.2f, .aim = 1.6f, .rise = 1.3f, .aim_rise = 0.2f, .slack = 0.5f},
    .pursued = {.height = 5.7f, .back = 8.8f, .aim = 0, .rise = 0.3f, .aim_rise = 0.1f, .slack = 0.3f},
    .fighting = {.height = 5, .back = 9.5f, .aim = 1.7f, .rise = 1, .aim_rise = 0.2f, .slack = 0.3f},
    .still = {.height = 5.2f, .back = 8.5f, .aim = 1.2f, .rise = 0, .aim_rise = 0, .slack = 0}};

/// How much of a lane change the camera shares. Upright, the three lanes only just fit.
constexpr float wide_follow = 0.4f;
constexpr float upright_follow = 0.06f;
constexpr float sideways_half_life = 0.07f;
constexpr float rise_half_life = 0.04f;
constexpr float surge_half_life = 0.16f;
constexpr float station_half_life = 0.277f;
constexpr float shake_seconds = 0.35f;
constexpr float glide_seconds = 0.35f;

/// Mixes the directions of view rather than the targets, which may be at very different depths.
gfx::Camera mix_cameras(const gfx::Camera& from, const gfx::Camera& to, float share) {
    const gfx::vec3 position = glm::mix(from.position, to.position, share);
    const float reach = std::min(glm::distance(from.position, from.target), glm::distance(to.position, to.target));
    const auto near_target = [&](const gfx::Camera& of) {
        return of.position + reach * glm::normalize(of.target - of.position);
    };
    return {position, glm::mix(near_target(from), near_target(to), share), core::mix(from.fov, to.fov, share)};
}

CameraStation mix_stations(const CameraStation& from, const CameraStation& to, float share) {
    const auto mixed = [&](float CameraStation::* field) { return core::mix(from.*field, to.*field, share); };
    return {mixed(&CameraStation::height),   mixed(&CameraStation::back),     mixed(&CameraStation::aim),
            mixed(&CameraStation::rise),     mixed(&CameraStation::aim_rise), mixed(&CameraStation::slack),
            mixed(&CameraStation::half_view)};
}

/// `aspect` is that of the picture which the station's `half_view` is for.
gfx::Camera camera_at(const CameraStation& station, float aspect) {
    const gfx::vec3 position{0, station.height, station.back};
    const gfx::vec3 target{0, station.aim, aim_z};
    const float depth_of_feet = glm::dot(-position, glm::normalize(target - position));
    return {position, target, glm::degrees(2 * std::atan(station.half_view / depth_of_feet / aspect))};
}

gfx::Camera wide_camera_at(const CameraStation& station) {
    return camera_at(station, 16.0f / 9);
}

/// It just holds the far edge of the track from an outer lane.
gfx::Camera upright_camera_at(CameraStation station, const runner::Tuning& tuning) {
    constexpr float spare = 0.05f;
    station.half_view = static_cast<float>(tuning.lane_width) * (1.5f + upright_follow) + spare;
    // Every narrower picture has the width of this one.
    return camera_at(station, 4.0f / 3);
}

/// 0..1. An ordinary jump gets less than its share, so that it is still Hoppy who is seen to go up.
float share_of_rise(float height, const runner::Tuning& tuning) {
    const double highest = tuning.super_jump_velocity * tuning.super_jump_velocity / (2 * tuning.gravity);
    return std::pow(core::saturate(height / static_cast<float>(highest)), 1.4f);
}

/// 0..1: how far Hoppy has pulled away from the camera.
float share_of_slack(const runner::Run& run) {
    constexpr float by_speed = 0.4f;
    const runner::Tuning& tuning = run.tuning();
    const double pace = core::ramp(run.pace().speed(), tuning.base_speed, tuning.base_speed + tuning.max_speed / 2);
    return core::mix(static_cast<float>(run.pace().nitro_share(tuning)), static_cast<float>(pace), by_speed);
}

/// A low camera on its way to or from a boss would go through Hoppy, who runs at z = 0.
gfx::Camera lifted_over_hoppy(gfx::Camera camera) {
    constexpr float clear_of_ears = 2.7f;
    constexpr float run_up = 4;
    const float nearness = core::smoothstep(1 - std::abs(camera.position.z) / run_up);
    camera.position.y += nearness * std::max(clear_of_ears - camera.position.y, 0.0f);
    return camera;
}

}  // namespace

float CameraRig::Impulse::left() const {
    return strength * (1 - ui::ease_out(age / length));
}

CameraRig::CameraRig(const Playhead& playhead, core::EventBus& bus) : playhead_(&playhead), listeners_(bus) {
    settle(core::long_ago);
    steady_ = directed();
    listeners_.on<runner::DamageTaken>([this](const auto&) { shake(0.7f); });
    listeners_.on<runner::BossDefeated>([this](const auto&) { shake(0.8f); });
    listeners_.on<runner::ToolCollected>([this](const auto& tool) { shake(tool.damage > 0 ? 0.35f : 0); });
    listeners_.on<runner::DamageBlocked>(
        [this](const auto& hit) { shake(hit.reason == runner::Block::shield ? 0.4f : 0.15f); });
    listeners_.on<runner::HazardsBlasted>([this](const auto&) { jolt_back(0.8f, 0.5f); });
    listeners_.on<runner::PowerUpCollected>(
        [this](const auto& pickup) { jolt_back(pickup.kind == runner::PowerUp::nitro ? 1 : 0.3f, 0.5f); });
    listeners_.on<runner::PlayerAction>([this](const auto& did) {
        shake(did.action == runner::Action::lane_blocked ? 0.12f : 0);
        jolt_back(did.action == runner::Action::super_jump ? 0.8f : 0, 0.8f);
    });
    listeners_.on<runner::RunIntroSkipped>([this](const auto&) {
        const runner::Intro& intro = playhead_->before.intro();
        skipped_from_ = run_intro_shot(static_cast<float>(intro.progress()), intro.mode()).framing;
        since_skip_ = 0;
    });
    listeners_.on<runner::BossCinematicSkipped>([this](const auto&) { glide(); });
    listeners_.on<PlayheadCut>([this](const auto&) {
        skipped_from_.reset();
        since_glide_ = core::long_ago;
        settle(core::long_ago);
        steady_ = directed();
    });
    listeners_.on<runner::Caught>([this](const auto&) { glide(); });
}

void CameraRig::shake(float strength) {
    if (strength > shake_.left()) {
        shake_ = {strength, shake_seconds};
    }
}

void CameraRig::jolt_back(float share, float seconds) {
    if (share > jolt_.left()) {
        jolt_ = {share, seconds};
    }
}

/// Skipping a boss's entrance, or being caught, makes the shot jump, so the camera travels there from where it was.
void CameraRig::glide() {
    glide_from_ = steady_;
    since_glide_ = 0;
}

void CameraRig::settle(float seconds) {
    const runner::Run& run = playhead_->run;
    const gfx::vec3 hero = playhead_->hero();
    followed_x_ = core::damp(followed_x_, hero.x, sideways_half_life, seconds);
    risen_ = core::damp(risen_, share_of_rise(hero.y, run.tuning()), rise_half_life, seconds);
    surge_ = core::damp(surge_, share_of_slack(run), surge_half_life, seconds);
    pursued_ = core::damp(pursued_, run.health().pursued() ? 1.0f : 0.0f, station_half_life, seconds);
    fighting_ = core::damp(fighting_, run.encounter() ? 1.0f : 0.0f, station_half_life, seconds);
}

void CameraRig::update(float seconds) {
    settle(seconds);
    shake_.age += seconds;
    jolt_.age += seconds;
    since_glide_ += seconds;
    since_skip_ += seconds;
    steady_ = directed();
    if (since_glide_ < glide_seconds) {
        const float share = core::smoothstep(since_glide_ / glide_seconds);
        steady_ = {mix_cameras(glide_from_.wide, steady_.wide, share),
                   mix_cameras(glide_from_.upright, steady_.upright, share)};
    }
}

CameraRig::Cameras CameraRig::at_rest() const {
    return {wide_camera_at(wide_stations.still), upright_camera_at(upright_stations.still, playhead_->run.tuning())};
}

CameraRig::Cameras CameraRig::follow() const {
    constexpr float jolt_attack = 0.08f;
    constexpr float dip = 0.35f;  // For each metre that it falls behind. Nearer the floor, it feels faster.
    const float behind = core::mix(surge_, 1.0f, jolt_.left() * ui::ease_out(jolt_.age / jolt_attack));
    // Smoothed again, so that the long dolly starts gently.
    const auto current = [&](const CameraStations& of) {
        return mix_stations(mix_stations(of.running, of.pursued, core::smoothstep(pursued_)), of.fighting,
                            core::smoothstep(fighting_));
    };
    const auto moved = [&](gfx::Camera camera, const CameraStation& station, float sideways) {
        const float dolly = station.slack * behind;
        camera.position += gfx::vec3(followed_x_ * sideways, station.rise * risen_ - dip * dolly, dolly);
        camera.target += gfx::vec3(followed_x_ * sideways, station.aim_rise * risen_ - dip * dolly, dolly);
        return camera;
    };
    const CameraStation wide = current(wide_stations);
    const CameraStation upright = current(upright_stations);
    return {moved(wide_camera_at(wide), wide, wide_follow),
            moved(upright_camera_at(upright, playhead_->run.tuning()), upright, upright_follow)};
}

CameraRig::Cameras CameraRig::directed() const {
    const runner::Run& run = playhead_->run;
    const gfx::vec3 under_hoppy{playhead_->hero().x, 0, 0};
    CameraShot shot;
    gfx::vec3 subject = under_hoppy;
    // Upright, a shot keeps only as much of its width as its subject needs. Hoppy alone is tall and thin.
    constexpr float hoppys_width = 0.55f;
    float width = hoppys_width;
    if (run.caught()) {
        shot = catch_shot(playhead_->seconds_since_caught() /
                          static_cast<float>(run.tuning().caught_sequence_seconds.seconds));
        // It swings round on whichever side has room.
        shot.framing.orbit *= under_hoppy.x > 0 ? -1.0f : 1.0f;
        width = 1;
    } else if (run.intro().playing()) {
        constexpr float first_frame = 1e-4f;
        shot = skipped_from_ ? skipped_intro_shot(*skipped_from_, since_skip_ / glide_seconds)
                             : run_intro_shot(std::max(playhead_->intro_progress(), first_frame), run.intro().mode());
        subject = {followed_x_ * wide_follow, 0, 0};
    } else {
        shot = boss_shot(playhead_->cinematic_progress(), playhead_->cinematic_mode(), run.stage_boss().look);
        subject = {0, 0, run.tuning().boss_z};
        width = core::mix(0.92f, hoppys_width, core::ramp(shot.framing.distance, 8.5f, 18.0f));
    }
    const Cameras following = follow();
    if (shot.blend <= 0) {
        return following;
    }
    const gfx::Camera framed = camera_for(shot.framing, subject);
    return {mix_cameras(following.wide, framed, shot.blend),
            mix_cameras(following.upright, zoomed(framed, width), shot.blend)};
}

gfx::Camera CameraRig::camera(float aspect) const {
    // A window that is nearly square gets something of each.
    const float wideness = core::ramp(aspect, 0.8f, 1.25f);
    const auto fitted = [&](const Cameras& both) {
        return wideness < 1 ? mix_cameras(both.upright, both.wide, wideness) : both.wide;
    };
    if (playhead_->comfort.reduced_motion) {
        return fitted(at_rest());
    }
    constexpr float shake_reach = 0.3f;
    const gfx::vec3 tremor =
        shake_reach * shake_.left() * gfx::vec3(std::sin(shake_.age * 71), std::sin(shake_.age * 89), 0);

    const runner::Run& run = playhead_->run;
    gfx::Camera result = run.encounter() && !run.caught() ? lifted_over_hoppy(fitted(steady_)) : fitted(steady_);
    result.position += tremor;
    result.target += tremor;
    return result;
}

}  // namespace present
