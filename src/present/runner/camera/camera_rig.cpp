#include "present/runner/camera/camera_rig.hpp"

#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"
#include "present/runner/camera/boss_shots.hpp"

namespace present {
namespace {

constexpr gfx::vec3 rest_position{0, 3.6, 6.5};
constexpr gfx::vec3 rest_target{0, 0.91, -8};
constexpr float rest_fov = 50;
constexpr float fight_fov = 35;              // Nothing comes from far off in a fight, and the boss should loom.
constexpr gfx::vec3 fight_lift{0, 0.55, 0};  // Of the aim, to bring the boss out from under its health bar.
constexpr gfx::vec3 fight_step_back{0, 0.5, 3};
constexpr float fight_half_life = 0.277f;
constexpr float nitro_fov = 7;
constexpr float nitro_half_life = 0.116f;
/// How much of Hoppy's sideways and upward movement the camera shares.
constexpr gfx::vec2 follow_share{0.4, 0.15};
constexpr float follow_half_life = 0.0495f;
/// Upright, it is higher and looks further down, which spreads the hazards up the picture and keeps the Deadline below
/// Hoppy's feet. It shares less of a lane change, since the three lanes only just fit.
constexpr gfx::vec3 upright_position{0, 5, 7.2};
constexpr gfx::vec3 upright_target{0, 0.6, -8};
constexpr float upright_follow = 0.3f;  // Of `follow_share`, sideways.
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

/// The `fov` that sees `slope` metres to each side for each metre ahead, in any picture narrower than 4:3.
float fov_for_width(float slope) {
    return glm::degrees(2 * std::atan(slope * 3 / 4));
}

/// From the same place, with only `share` of the width.
gfx::Camera cropped(gfx::Camera camera, float share) {
    camera.fov = glm::degrees(2 * std::atan(share * std::tan(glm::radians(camera.fov) / 2)));
    return camera;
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
    steady_ = directed();
    listeners_.on<runner::DamageTaken>([this](const auto&) { shake(0.7f); });
    listeners_.on<runner::BossDefeated>([this](const auto&) { shake(0.8f); });
    listeners_.on<runner::ToolCollected>([this](const auto& tool) { shake(tool.damage > 0 ? 0.35f : 0); });
    listeners_.on<runner::DamageBlocked>(
        [this](const auto& hit) { shake(hit.reason == runner::Block::shield ? 0.4f : 0.15f); });
    listeners_.on<runner::HazardsBlasted>([this](const auto&) { punch_fov(6, 0.5f); });
    listeners_.on<runner::PowerUpCollected>(
        [this](const auto& pickup) { punch_fov(pickup.kind == runner::PowerUp::nitro ? 8 : 2, 0.5f); });
    listeners_.on<runner::PlayerAction>([this](const auto& did) {
        shake(did.action == runner::Action::lane_blocked ? 0.12f : 0);
        punch_fov(did.action == runner::Action::super_jump ? 6 : 0, 0.8f);
    });
    listeners_.on<runner::RunIntroSkipped>([this](const auto&) {
        const runner::Intro& intro = playhead_->before.intro();
        skipped_from_ = run_intro_shot(static_cast<float>(intro.progress()), intro.mode()).framing;
        since_skip_ = 0;
    });
    listeners_.on<runner::BossCinematicSkipped>([this](const auto&) { glide(); });
    listeners_.on<PlayheadCut>([this](const auto&) { skipped_from_.reset(); });
    listeners_.on<runner::Caught>([this](const auto&) { glide(); });
}

void CameraRig::shake(float strength) {
    if (strength > shake_.left()) {
        shake_ = {strength, shake_seconds};
    }
}

void CameraRig::punch_fov(float degrees, float seconds) {
    if (degrees > punch_.left()) {
        punch_ = {degrees, seconds};
    }
}

/// Skipping a boss's entrance, or being caught, makes the shot jump, so the camera travels there from where it was.
void CameraRig::glide() {
    glide_from_ = steady_;
    since_glide_ = 0;
}

void CameraRig::update(float seconds) {
    followed_ = core::damp(followed_, gfx::vec2(playhead_->hero()) * follow_share, follow_half_life, seconds);
    const runner::Run& run = playhead_->run;
    nitro_ = core::damp(nitro_, static_cast<float>(run.pace().nitro_share(run.tuning())), nitro_half_life, seconds);
    fighting_ = core::damp(fighting_, run.encounter() ? 1.0f : 0.0f, fight_half_life, seconds);
    shake_.age += seconds;
    punch_.age += seconds;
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
    constexpr float spare = 0.05f;
    const auto lane = static_cast<float>(playhead_->run.tuning().lane_width);
    const float to_far_edge = lane * (1.5f + follow_share.x * upright_follow) + spare;
    const float depth_of_feet = glm::dot(-upright_position, glm::normalize(upright_target - upright_position));
    return {{rest_position, rest_target, rest_fov},
            {upright_position, upright_target, fov_for_width(to_far_edge / depth_of_feet)}};
}

CameraRig::Cameras CameraRig::follow() const {
    const gfx::vec3 offset(followed_, 0);
    const gfx::vec3 upright_offset{followed_.x * upright_follow, followed_.y, 0};
    return {{rest_position + offset + fight_step_back * fighting_, rest_target + offset + fight_lift * fighting_,
             core::mix(rest_fov, fight_fov, fighting_)},
            {upright_position + upright_offset, upright_target + upright_offset + fight_lift * fighting_,
             at_rest().upright.fov}};
}

CameraRig::Cameras CameraRig::directed() const {
    const runner::Run& run = playhead_->run;
    const gfx::vec3 under_hoppy{playhead_->hero().x, 0, 0};
    CameraShot shot;
    gfx::vec3 subject = under_hoppy;
    // Upright, a shot keeps only as much of its width as its subject needs. Hoppy alone is tall and thin.
    constexpr float hoppys_width = 0.55f;
    float width = hoppys_width;
    float upright_share = 1;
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
        subject = {followed_.x, 0, 0};
        // A skipped intro ends on the wide camera's pose with no blend, which leaves the upright one a way to go.
        upright_share = skipped_from_ ? 1 - core::smoothstep(core::ramp(since_skip_ / glide_seconds, 0.7f, 1.0f)) : 1;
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
            mix_cameras(following.upright, cropped(framed, width), shot.blend * upright_share)};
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
    constexpr float punch_attack = 0.06f;
    const gfx::vec3 tremor =
        shake_reach * shake_.left() * gfx::vec3(std::sin(shake_.age * 71), std::sin(shake_.age * 89), 0);

    const runner::Run& run = playhead_->run;
    gfx::Camera result = run.encounter() && !run.caught() ? lifted_over_hoppy(fitted(steady_)) : fitted(steady_);
    result.position += tremor;
    result.target += tremor;
    // The upright lens is half as wide, and would be kicked twice as hard.
    const float kick = punch_.left() * ui::ease_out(punch_.age / punch_attack) + nitro_fov * nitro_;
    result.fov += kick * core::mix(0.5f, 1.0f, wideness);
    return result;
}

}  // namespace present
