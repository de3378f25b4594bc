#include "present/runner/cast/hoppy_view.hpp"

#include <span>
#include <utility>

#include "engine/anim/emotes/poser.hpp"
#include "engine/anim/motion/spring_step.hpp"
#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "present/art/rigs/rigs.hpp"
#include "present/common/hoppy_poses.hpp"
#include "present/runner/cast/floor_mark.hpp"
#include "present/runner/cast/near_miss.hpp"

namespace present {
namespace {

constexpr float stumble_seconds = 0.7f;
constexpr float curl_seconds = 0.05f;
constexpr float uncurl_seconds = 0.12f;
constexpr float blink_seconds = 0.16f;
constexpr float fastest_spin = 24;  // Radians a second. Any faster would strobe.

/// Whether each bone hangs from a thigh, or is one.
std::vector<bool> leg_bones(const anim::Animator& animator) {
    std::vector<bool> in_leg(animator.bones().size());
    for (const anim::Leg& leg : animator.profile().legs) {
        for (const int bone : {leg.hip, leg.knee, leg.ankle, leg.heel, leg.toe}) {
            in_leg[bone] = true;
        }
    }
    return in_leg;
}

/// Added to the gait at speed: a lean into the wind, a roll of the shoulders, and paws that swing wide enough to be
/// seen from behind. `stride` is the gait's phase, in turns.
anim::Overlay dashing(float stride, float time, float weight) {
    const float waggle = anim::sine(time, 1.7f);
    const anim::Pose pose = anim::Poser()
                                .hips({-0.16f, 0.1f * waggle, 0.05f * waggle})
                                .back({-0.08f, -0.16f * waggle, -0.1f * waggle})
                                .head({0.24f, 0.06f * waggle, 0.05f * waggle})
                                .tail({0, 0.5f * waggle, 0})
                                .arms({.out = 0.35f + 0.55f * anim::pulse(stride, 1), .elbow = 0});
    return {.pose = pose, .mask = anim::all_but_legs, .weight = weight, .adds = true};
}

gfx::Material spectral_material(float presence) {
    return {.tint = gfx::faded(ghost_color, 0.6f * presence),
            .flash = gfx::faded(ghost_color, 0.55f),
            .clarity = 4,
            .casts_shadow = false};
}

}  // namespace

HoppyView::HoppyView(const art::Scarf& scarf) : figures_{scarf}, treadmill_(art::hoppy_rig()) {}

void HoppyView::flinch(gfx::vec2 bearing) {
    // One that follows hard on another would snap the head round.
    if (startle_at(since_near_miss_) == 0) {
        near_miss_bearing_ = bearing;
        since_near_miss_ = 0;
    }
}

void HoppyView::blink() {
    treadmill_.blink();
    afterimage_ = skinning();
    since_blink_ = 0;
}

void HoppyView::celebrate() {
    flourish_.start();
    emotes_.play(anim::emote_named("cheer"), anim::upper_body);
}

void HoppyView::reset() {
    treadmill_.reset();
    carriage_.reset();
    flourish_ = {};
    setback_ = 0;
    since_blink_ = core::long_ago;
    motion_.flight = 0;
    since_near_miss_ = core::long_ago;
}

void HoppyView::update(const HoppyMotion& given, float seconds) {
    constexpr float sit_seconds = 0.1f;
    const HoppyMotion motion = with_setback(with_flourish(given, seconds), seconds);
    feel_jolts(motion, seconds);
    spin(motion, seconds);
    follow_jump(motion, seconds);
    motion_ = motion;
    time_ += seconds;
    since_hit_ += seconds;
    since_blink_ += seconds;
    // A ball has no head to turn, so a flinch waits for the end of a roll.
    since_near_miss_ += motion.rolling && since_near_miss_ == 0 ? 0 : seconds;
    floored_ = core::approach(floored_, motion.floored ? 1.0f : 0.0f, seconds / sit_seconds);
    emotes_.update(seconds);
    streamers_.update(motion.footing.speed, motion.lean, seconds);
    const gfx::vec3 neck = motion.footing.position + gfx::vec3(0, core::mix(0.85f, 0.5f, curled_), 0);
    // What a jump left in the air would hang before the lanes ahead.
    trail_.update(figures_.scarf, neck, {0, 0, motion.footing.speed}, seconds, !motion.footing.airborne);
    carriage_.update(motion, bank_.offset, seconds);

    stack_overlays();
    treadmill_.update(carriage_.footing(), {motion.look_at, overlays_}, seconds);
    if (!animator().footfalls().empty() && !motion.floored) {
        constexpr float squash_per_speed = 0.08f;
        stretch_.rate -= squash_per_speed * std::min(animator().footfalls()[0].speed, 14.0f);
    }
}

HoppyMotion HoppyView::with_flourish(HoppyMotion motion, float seconds) {
    const bool busy = motion.footing.airborne || motion.rolling || motion.lean != 0;
    if (busy && flourish_.lift() > 0) {
        emotes_.stop();
    }
    flourish_.update(busy, seconds);
    motion.footing.position.y += flourish_.lift();
    motion.footing.airborne |= flourish_.lift() > 0;
    motion.rise += flourish_.rise();
    return motion;
}

HoppyMotion HoppyView::with_setback(HoppyMotion motion, float seconds) {
    constexpr float arms_length = 0.3f;
    constexpr float farthest = 2.2f;
    constexpr float catching_up = 5;  // m/s.
    setback_ = motion.face_passed ? std::min(*motion.face_passed + arms_length, farthest)
                                  : core::approach(setback_, 0.0f, catching_up * seconds);
    motion.footing.position.z += setback_;
    return motion;
}

void HoppyView::follow_jump(const HoppyMotion& motion, float seconds) {
    since_landing_ = motion.footing.airborne ? 0 : since_landing_ + seconds;
    unfinished_turn_ *= core::decay(0.04f, seconds);
    // A jump that was pressed early leaves the floor again with no frame between.
    const bool took_off = motion.flight > 0 && (motion_.flight == 0 || motion.flight < motion_.flight - 0.5f);
    const bool somersaults = std::exchange(somersault_due_, false);
    if (somersaults) {
        unfinished_turn_ = turn_;
        stretch_.rate = 8;
        style_ = StuntStyle::flip;
    } else if (took_off && (motion.flight > motion.latest_take_off || motion.carriage == Carriage::floating)) {
        style_.reset();
    } else if (took_off && motion.carriage == Carriage::on_a_board) {
        style_ = StuntStyle::twirl;
    } else if (took_off) {
        style_ = motion.super_jump ? StuntStyle::flip : style_of_jump(jumps_++);
    }
    if (took_off || somersaults ? !motion.rolling : motion.flight == 0) {
        flight_ = motion.flight;
    } else if (!motion.rolling) {
        // One that was hurried for a deck, and has missed it, is not undone.
        flight_ = std::max(flight_, motion.flight);
    }
}

void HoppyView::stack_overlays() {
    constexpr float full_rise = 9;
    const float airborne = animator().momentum().airborne;
    const float haste = core::ramp(motion_.footing.speed, 4.0f, 16.0f);
    const float startle = startle_at(since_near_miss_);
    // Poses that were made for running would stand Hoppy up in flight.
    const float upright = motion_.carriage == Carriage::flying ? 0.25f : 1;
    Stunt jump = style_ ? stunt_at(*style_, flight_, 1 - curled_) : Stunt{};
    jump.pose.weight *= carriage_.stunt_share();
    const Stunt hop = flourish_.stunt();
    turn_ = jump.turn + (hop.turn + unfinished_turn_) * (1 - curled_);

    overlays_ = {dashing(animator().engine().phase(), time_, haste),
                 leaping(std::clamp(motion_.rise / full_rise, -1.0f, 1.0f), airborne)};
    carriage_.add_overlays(overlays_);
    overlays_.insert(overlays_.end(), emotes_.overlays().begin(), emotes_.overlays().end());
    overlays_.insert(overlays_.end(), {jump.pose, hop.pose, flinching(near_miss_bearing_, startle * upright),
                                       stumbling(since_hit_, core::smoothstep(since_hit_ / 0.06f) * hurt() * upright),
                                       floored(time_, core::smoothstep(floored_))});
}

void HoppyView::feel_jolts(const HoppyMotion& motion, float seconds) {
    if (motion.footing.airborne != motion_.footing.airborne) {
        stretch_.rate = motion.footing.airborne ? 8 : -9;
    }
    if (motion.floored && !motion_.floored) {
        stretch_.rate = -9;
    }
    anim::SpringStep(3.2f, 0.4f, seconds).apply(stretch_.offset, stretch_.rate);

    // The bank overshoots a little as Hoppy comes upright again.
    float from_lean = bank_.offset - motion.lean;
    anim::SpringStep(motion.lean == 0 ? 2.6f : 6, 0.55f, seconds).apply(from_lean, bank_.rate);
    bank_.offset = motion.lean + from_lean;
}

void HoppyView::spin(const HoppyMotion& motion, float seconds) {
    if (motion.rolling) {
        const auto rolled =
            static_cast<float>(motion.footing.scrolled - motion_.footing.scrolled) / art::hoppy_ball_radius;
        curled_ = core::approach(curled_, 1.0f, seconds / curl_seconds);
        // Kept mostly short of upright, so that coming out of the roll finishes the turn and does not undo it.
        constexpr float bias = 0.6f * gfx::pi;
        spin_ = anim::wrap(spin_ + bias + std::clamp(rolled, 0.5f * fastest_spin * seconds, fastest_spin * seconds),
                           gfx::turn) -
                bias;
    } else {
        const float was = std::exchange(curled_, core::approach(curled_, 0.0f, seconds / uncurl_seconds));
        spin_ = was > 0 ? spin_ * (curled_ / was) * (curled_ / was) : 0;
    }
}

float HoppyView::hurt() const {
    return 1 - core::smoothstep(core::ramp(since_hit_, 0.4f * stumble_seconds, stumble_seconds));
}

gfx::Transform HoppyView::stunt_place() const {
    const gfx::vec3 middle = motion_.footing.position + gfx::vec3(0, 0.85, 0);
    const gfx::Transform stunt = gfx::at(middle).yawed(turn_.y).pitched(turn_.x).rolled(turn_.z).moved(-middle);
    return {carriage_.sway().matrix * stunt.matrix};
}

/// Each bone goes by the ground beneath itself, so a foot is still right with the body past the top of a ramp.
void HoppyView::fit_legs_to_ground(Skinning& skinning, const std::vector<bool>& in_leg) const {
    constexpr float highest_step = 0.25f;
    const Footing footing = carriage_.footing();
    if (footing.ground.only_floor() || footing.airborne || footing.carried || curled_ > 0) {
        return;
    }
    for (std::size_t bone = 0; bone < skinning.size(); ++bone) {
        const float z = animator().bones()[bone].position.z;
        const GroundPatch beneath = footing.ground.at(z);
        if (const float step = beneath.height - footing.position.y; in_leg[bone] && std::abs(step) < highest_step) {
            skinning[bone] = sloped(beneath.slope, z).moved({0, step, 0}).matrix * skinning[bone];
        }
    }
}

Skinning HoppyView::skinning() const {
    const std::vector<bool> in_leg = leg_bones(animator());
    const gfx::vec3 hips = animator().bones().front().position;
    const gfx::vec3 centre = motion_.footing.position + gfx::vec3(0, art::hoppy_ball_radius, 0);

    // Out of a blink Hoppy is a tall streak, and fills out.
    const float streak = 1 - core::smoothstep(since_blink_ / blink_seconds);
    const float height = 1 + (stretch_.offset + 0.35f * streak) * (1 - curled_);
    const float girth = (1 - 0.7f * streak) / std::sqrt(height);
    const gfx::Transform trunk =
        gfx::at(hips).rolled(-0.32f * bank_.offset * (1 - curled_)).scaled({girth, height, girth}).moved(-hips);
    const gfx::Transform tumble = gfx::at(centre).yawed(-0.4f * bank_.offset * curled_).pitched(-spin_).moved(-centre);
    // The hurtbox shrinks at once, so Hoppy is pressed flat beneath it for the moment that curling takes.
    constexpr float tallest = 2.7f;  // In balls, at the top of a bound.
    const float pressed = motion_.rolling ? 1 / core::mix(tallest, 1.0f, curled_ * curled_) : 1;
    const float ground = motion_.footing.ground.at(motion_.footing.position.z).height;
    const gfx::vec3 beneath{0, std::min(ground, motion_.footing.position.y), 0};
    const glm::mat4 whole =
        gfx::at(beneath).scaled({1, pressed, 1}).moved(-beneath).matrix * tumble.matrix * stunt_place().matrix;

    Skinning skinning = curled_hoppy_skinning(animator(), {.position = centre}, curled_);
    for (std::size_t bone = 0; bone < skinning.size(); ++bone) {
        skinning[bone] = in_leg[bone] ? skinning[bone] : trunk.matrix * skinning[bone];
    }
    fit_legs_to_ground(skinning, in_leg);
    streamers_.apply(skinning, (1 - curled_) * (1 - floored_));
    for (glm::mat4& bone : skinning) {
        bone = whole * bone;
    }
    return skinning;
}

void HoppyView::draw(gfx::DrawList& list, bool flashes) const {
    constexpr float flash_seconds = 0.3f;
    const Footing& footing = motion_.footing;
    const gfx::vec3 above_ground = footing.position - gfx::vec3(0, footing.ground.at(footing.position.z).height, 0);
    draw_on_ground(list, footing.ground, footing.position.z, 0, [&] {
        draw_floor_mark(list, {above_ground.x, std::max(above_ground.y, 0.0f), above_ground.z}, since_landing_);
    });

    const float flash = flashes ? 0.7f * (1 - core::smoothstep(since_hit_ / flash_seconds)) : 0;
    const float wide_eyed = core::mix(blink_at(time_), 1.3f, startle_at(since_near_miss_));
    const float eyes_open = wide_eyed * (1 - std::max(hurt(), curled_)) * (1 - 0.35f * floored_);
    const Figure& figure = motion_.floored ? figures_.dismayed : figures_.cheerful;
    const Skinning posed = skinning();
    const std::size_t first_mesh = list.meshes.size();
    figure.draw(list, posed, eyes_open, {.flash = gfx::faded(art::failing, flash)});
    outline_.draw(list, posed, 1, {});
    carriage_.draw(list, posed, stunt_place(), curled_, {});
    draw_afterimage(list);
    trail_.draw(list);
    // A second shadow, off to one side, would contradict the floor mark.
    for (gfx::MeshDraw& part : std::span(list.meshes).subspan(first_mesh)) {
        part.material.casts_shadow = false;
    }
    if (curled_ == 1) {
        const gfx::Transform ball = gfx::at(motion_.footing.position + gfx::vec3(0, art::hoppy_ball_radius, 0));
        list.add(spin_streaks_, ball.yawed(-0.4f * bank_.offset).pitched(-spin_), {.shine = true, .two_sided = true});
    }
}

/// Where Hoppy blinked from, it narrows to a line and is gone.
void HoppyView::draw_afterimage(gfx::DrawList& list) const {
    const float left = 1 - since_blink_ / blink_seconds;
    if (left <= 0) {
        return;
    }
    const gfx::vec3 hips = gfx::Transform{afterimage_.front()} * animator().rig().skeleton[0].rest;
    const gfx::Transform narrowed = gfx::at(hips).scaled({left, 1.5f - 0.5f * left, left}).moved(-hips);
    Skinning skinning = afterimage_;
    for (glm::mat4& bone : skinning) {
        bone = narrowed.matrix * bone;
    }
    figures_.cheerful.draw(list, std::move(skinning), 1, spectral_material(1));
}

void HoppyView::draw_spectral(gfx::DrawList& list, float presence) const {
    const Skinning posed = skinning();
    figures_.cheerful.draw(list, posed, 1, spectral_material(presence));
    carriage_.draw(list, posed, stunt_place(), curled_, spectral_material(presence));
    draw_on_ground(list, motion_.footing.ground, motion_.footing.position.z, 0, [&] {
        list.pool(motion_.footing.position, {0.7, 1.1}, gfx::shining(gfx::faded(ghost_color, 0.45f * presence)));
    });
}

}  // namespace present
