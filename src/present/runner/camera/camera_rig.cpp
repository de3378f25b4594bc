#include "present/runner/camera/camera_rig.hpp"

#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"
#include "present/runner/camera/boss_shots.hpp"
#include "present/runner/cast/ground.hpp"
#include "present/runner/course/course_moment.hpp"

namespace present {
namespace {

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

/// Of the decks in `lanes`, between two places along the track.
float tallest_deck(const Playhead& playhead, runner::LaneMask lanes, float far_z, float near_z) {
    float tallest = 0;
    for (const runner::Deck& deck : playhead.run.track().decks) {
        if (const DeckTop top = top_of(playhead, deck);
            (deck.lanes & lanes) != 0 && top.near_z > far_z && top.far_z < near_z) {
            tallest = std::max({tallest, top.height_at(far_z), top.height_at(near_z)});
        }
    }
    return tallest;
}

/// 0..1: how much the decks that stand above `level` hide. One in the middle lane hides a lane beside it too.
float share_hidden_by_decks(const Playhead& playhead, float level) {
    constexpr float seconds_ahead = 1.8f;
    constexpr float behind = 4;
    const auto share = [&](runner::LaneMask lanes) {
        return core::ramp(tallest_deck(playhead, lanes, -seconds_ahead * playhead.speed(), behind) - level, 0.6f, 2.4f);
    };
    return std::max(share(runner::lane_bits(runner::middle_lane)), 0.6f * share(runner::all_lanes));
}

/// Places are clear only up to 6.8 m. It eases in beneath that, and tips up to keep `feet` where they were in the
/// picture.
gfx::Camera under_the_roof(gfx::Camera camera, float feet) {
    constexpr float roof = 6.55f;
    constexpr float cushion = 0.5f;
    const float into_cushion = core::ramp(camera.position.y, roof - cushion, roof + cushion);
    const float lowered = into_cushion < 1 ? camera.position.y - cushion * into_cushion * into_cushion : roof;
    const float reach = camera.position.z - camera.target.z;
    const float tipped_up =
        std::atan2(camera.position.y - feet, camera.position.z) - std::atan2(lowered - feet, camera.position.z);
    const float pitch = std::atan2(camera.target.y - camera.position.y, reach) + tipped_up;
    camera.position.y = lowered;
    camera.target.y = lowered + reach * std::tan(pitch);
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
        stood_at_ = 0;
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
    if (run.ship()) {
        settle_on_decks(seconds);
    }
    const float jumped = run.player().flying() ? 0 : hero.y - stood_at_;
    risen_ = core::damp(risen_, share_of_rise(jumped, run.tuning()), rise_half_life, seconds);
    surge_ = core::damp(surge_, share_of_slack(run), surge_half_life, seconds);
    pursued_ = core::damp(pursued_, run.health().pursued() ? 1.0f : 0.0f, station_half_life, seconds);
    fighting_ = core::damp(fighting_, run.encounter() ? 1.0f : 0.0f, station_half_life, seconds);
}

void CameraRig::settle_on_decks(float seconds) {
    constexpr float climbing_half_life = 0.09f;
    constexpr float falling_half_life = 0.035f;  // Any slower, and Hoppy would drop out of the picture.
    constexpr float ship_station_half_life = 0.17f;
    constexpr float share_of_flight = 0.3f;
    constexpr float around_hoppy = 6;
    const runner::Player& player = playhead_->run.player();
    const float feet = playhead_->hero().y;
    // A jump between two racks keeps their height.
    const float last_stood = player.airborne() ? std::max(stood_at_, static_cast<float>(player.ground())) : feet;
    stood_at_ = player.flying() ? share_of_flight * feet : std::min(feet, last_stood);
    const bool falling = stood_at_ < level_ && !player.flying();
    level_ = core::damp(level_, stood_at_, falling ? falling_half_life : climbing_half_life, seconds);

    const float ahead = -around_hoppy - playhead_->speed() / 2;
    skyline_ = core::damp(skyline_, tallest_deck(*playhead_, runner::all_lanes, ahead, around_hoppy), 0.12f, seconds);
    StationPair wanted = ship_stations(playhead_->run, share_hidden_by_decks(*playhead_, stood_at_));
    for (StationPair& eased : ship_stations_) {
        wanted = eased = mix_stations(wanted, eased, core::decay(ship_station_half_life, seconds));
    }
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
    const auto [wide, upright] = still_stations(playhead_->run);
    return {wide_camera_at(wide), upright_camera_at(upright, playhead_->run.tuning())};
}

CameraRig::Cameras CameraRig::follow() const {
    constexpr float jolt_attack = 0.08f;
    constexpr float dip = 0.35f;  // For each metre that it falls behind. Nearer the floor, it feels faster.
    const float behind = core::mix(surge_, 1.0f, jolt_.left() * ui::ease_out(jolt_.age / jolt_attack));
    const bool shipping = playhead_->run.ship().has_value();
    const auto moved = [&](gfx::Camera camera, const CameraStation& station, float sideways) {
        const float dolly = station.slack * behind;
        const float x = followed_x_ * sideways * station.follow;
        camera.position += gfx::vec3(x, level_ + station.rise * risen_ - dip * dolly, dolly);
        camera.target += gfx::vec3(x, level_ + station.aim_rise * risen_ - dip * dolly, dolly);
        return shipping ? under_the_roof(camera, level_) : camera;
    };
    // Smoothed again, so that the long dolly starts gently.
    const auto [wide, upright] =
        shipping ? ship_stations_.back() : classic_stations(core::smoothstep(pursued_), core::smoothstep(fighting_));
    return {moved(wide_camera_at(wide), wide, wide_follow),
            moved(upright_camera_at(upright, playhead_->run.tuning()), upright, upright_follow)};
}

/// It ends with Hoppy clear of the ending's panel: to the right of it, or upright above it.
CameraRig::Cameras CameraRig::released() const {
    constexpr float aside = 1.3f;
    constexpr float below = 1.9f;
    const runner::Run& run = playhead_->run;
    const auto length = static_cast<float>(run.tuning().release_seconds.seconds);
    const float progress = playhead_->seconds(run.stage().phase_clock) / length;
    CameraShot shot = release_shot(progress);
    const float x = playhead_->hero().x;
    shot.framing.orbit *= x > 0 ? -1.0f : 1.0f;
    gfx::Camera wide = camera_for(shot.framing, {x, 0, 0});
    if (run.progress()) {
        // A track may end on a deck, which the camera would swoop down into.
        wide.position.y += std::max(level_, skyline_);
        wide.target.y += level_;
    }
    gfx::Camera upright = zoomed(wide, 0.62f);
    const float making_room = core::smoothstep(core::ramp(progress, 0.75f, 1.0f));
    wide.target -= aside * making_room * wide.right();
    // On a track its leap would then be behind the headline.
    upright.target.y -= run.progress() ? 0 : below * making_room;
    const Cameras following = follow();
    return {mix_cameras(following.wide, wide, shot.blend), mix_cameras(following.upright, upright, shot.blend)};
}

CameraRig::Cameras CameraRig::directed() const {
    const runner::Run& run = playhead_->run;
    if (run.released()) {
        return released();
    }
    const gfx::vec3 under_hoppy{playhead_->hero().x, level_, 0};
    CameraShot shot;
    gfx::vec3 subject = under_hoppy;
    // Upright, a shot keeps only as much of its width as its subject needs. Hoppy alone is tall and thin.
    constexpr float hoppys_width = 0.55f;
    float width = hoppys_width;
    if (run.caught()) {
        const float progress =
            playhead_->seconds_since_caught() / static_cast<float>(run.tuning().caught_sequence_seconds.seconds);
        shot = run.progress() ? brief_catch_shot(progress) : catch_shot(progress);
        // It swings round on whichever side has room.
        shot.framing.orbit *= under_hoppy.x > 0 ? -1.0f : 1.0f;
        // Among racks it looks down over them.
        const float walled_in = std::max(skyline_ - level_, 0.0f);
        shot.framing.height = std::min(shot.framing.height + 1.5f * walled_in, std::max(6.2f - level_, 0.0f));
        width = 1;
    } else if (run.intro().playing()) {
        constexpr float first_frame = 1e-4f;
        shot = skipped_from_ ? skipped_intro_shot(*skipped_from_, since_skip_ / glide_seconds)
                             : run_intro_shot(std::max(playhead_->intro_progress(), first_frame), run.intro().mode());
        subject = {followed_x_ * wide_follow, 0, 0};
    } else if (!run.progress() || !run.encounter() || road_is_clear_to_film(run)) {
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
