#include "present/region/fight/hero_view.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "present/art/rigs/rigs.hpp"
#include "present/common/hoppy_poses.hpp"
#include "present/common/worn_scarf.hpp"
#include "present/region/moves/hero_shadow.hpp"
#include "present/region/sound_scene.hpp"
#include "sim/lab/animated_subject.hpp"
#include "sim/lab/moves/move_state_of.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

/// Neither may be scaled.
gfx::Transform blend_of_places(const gfx::Transform& from, const gfx::Transform& to, float share) {
    const anim::quat turned = anim::blend(glm::quat_cast(from.matrix), glm::quat_cast(to.matrix), share);
    gfx::Transform place{glm::mat4_cast(turned)};
    place.matrix[3] = glm::mix(from.matrix[3], to.matrix[3], share);
    return place;
}

}  // namespace

HeroView::HeroView(const RegionFrame& frame, core::EventBus& bus)
    : frame_(&frame),
      bus_(&bus),
      figures_{worn_scarf(frame.region->story())},
      animator_(art::hoppy_rig()),
      surroundings_(lab::surroundings_of(frame.region->land().world())),
      gestures_(frame, bus),
      effects_(frame.region->land()),
      body_(hero().body()),
      listeners_(bus) {
    listeners_.on<region::Emoted>([this](const region::Emoted& emoted) {
        if (const anim::Emote* emote = anim::find_emote(emoted.emote); emote != nullptr) {
            emotes_.play(*emote);
        }
    });
    listeners_.on<region::HeroStruck>([this](const region::HeroStruck& struck) {
        const bool on_lid = hero().act() == Act::blocking;
        since_hurt_ = struck.damage > 0 ? 0 : since_hurt_;
        since_guarded_ = on_lid ? 0 : since_guarded_;
    });
    listeners_.on<region::HeroWoke>([this](const auto&) { start_afresh(); });
    listeners_.on<region::HeroArrived>([this](const auto&) { start_afresh(); });
    update(0);
}

void HeroView::start_afresh() {
    body_ = hero().body();
    animator_.reset();
}

void HeroView::update(float seconds) {
    constexpr float sheathe_after = 2.5f;
    for (float* clock : {&time_, &peace_, &since_hurt_, &since_guarded_}) {
        *clock += seconds;
    }
    const Act act = hero().act();
    if (act == Act::attacking || act == Act::blocking || frame_->region->in_fight()) {
        peace_ = 0;
    }
    const bool moving = glm::length(region::plan_of(hero().body().velocity)) > 1;
    const anim::Emote* emote = emotes_.playing();
    if (emote != nullptr && (act != Act::free || hero().motion() != region::Motion::on_foot ||
                             (moving && (emote->mask & anim::mask_of(anim::Joint::hips)) != 0))) {
        emotes_.stop();
    }
    emotes_.update(seconds);
    gestures_.update(seconds, animator_);
    const bool paws_free = emotes_.playing() == nullptr && !hero().traversal().busy() && !gestures_.hands_full();
    const bool armed = act == Act::attacking || act == Act::blocking || (peace_ < sheathe_after && paws_free);
    drawn_ = core::approach(drawn_, armed ? 1.0f : 0.0f, seconds / (armed ? 0.06f : 0.2f));
    const bool curling = act == Act::dodging && act_ticks() < region::fight::roll - 6;
    curled_ = core::approach(curled_, curling ? 1.0f : 0.0f, seconds / (curling ? 0.05f : 0.12f));
    if (const art::Scarf worn = worn_scarf(frame_->region->story()); worn != figures_.scarf) {
        figures_ = {worn};
    }
    change_stance(seconds);
    animate(seconds);
    effects_.update(seconds, animator_);
    until_drips_ -= seconds;
    if (gestures_.shaking() > 0.5f && until_drips_ <= 0) {
        until_drips_ = 0.04f;
        effects_.spray(body_.position + anim::up * 0.85f, 4, 3);
    }
}

float HeroView::act_ticks() const {
    return static_cast<float>(hero().act_ticks()) + frame_->blend;
}

HeroStance HeroView::stance_now() const {
    switch (hero().act()) {
        case Act::attacking: return stance_in_swing(hero().combo(), act_ticks());
        case Act::blocking: return stance_in_block(1 - core::smoothstep(since_guarded_ / 0.25f));
        case Act::reeling: return stance_in_reel(act_ticks());
        case Act::guard_broken: return stance_with_guard_broken(act_ticks());
        case Act::eating: return stance_in_meal(act_ticks());
        case Act::fallen: return stance_in_fall(act_ticks());
        case Act::free:
        case Act::dodging: break;
    }
    return stance_on_guard(drawn_);
}

std::optional<gfx::vec3> HeroView::gaze() const {
    const region::Region& region = *frame_->region;
    const region::Villager* near = region.within_earshot();
    for (const region::Villager& villager : region.village().villagers()) {
        if (villager.record == region.conversation().villager() || &villager == near) {
            return villager.body.position + anim::up * (0.9f * villager.record->looks.height);
        }
    }
    if (const region::Monster* target = hero().target() ? region.monster_system().find(*hero().target()) : nullptr) {
        return target->body.position + anim::up * (0.7f * target->record->height);
    }
    return std::nullopt;
}

void HeroView::change_stance(float seconds) {
    if (hero().act() != act_ || hero().combo() != combo_) {
        act_ = hero().act();
        combo_ = hero().combo();
        last_stance_ = stance_;
        faded_in_ = 0;
    }
    const bool gentle = act_ == Act::free || act_ == Act::fallen;
    faded_in_ = core::approach(faded_in_, 1.0f, seconds / (gentle ? 0.18f : 0.05f));
    const float share = core::smoothstep(faded_in_);
    stance_ = stance_now();
    stance_.blade = anim::direction_or(glm::mix(last_stance_.blade, stance_.blade, share), anim::up);
    stance_.lid = anim::direction_or(glm::mix(last_stance_.lid, stance_.lid, share), anim::forward);

    overlays_ = {last_stance_.overlay, stance_.overlay};
    // The last stance stays whole beneath one that will cover it, so that the walk does not show between them.
    overlays_[0].weight *= gentle || act_ == Act::dodging ? 1 - share : 1 - std::floor(share);
    overlays_[1].weight *= share;
    overlays_.insert(overlays_.end(), emotes_.overlays().begin(), emotes_.overlays().end());
    overlays_.insert(overlays_.end(), gestures_.overlays().begin(), gestures_.overlays().end());
}

anim::MoveState HeroView::move_now() const {
    constexpr float surfing_speed = 8;
    const region::Thing* ride = frame_->region->scripts().things().ridden();
    if (hero().motion() == region::Motion::riding && ride != nullptr && ride->record->speed >= surfing_speed) {
        return {.motion = anim::Motion::surfing, .eases_chains = true};
    }
    return lab::move_state_of(hero().traversal(), frame_->region->land(), body_.position);
}

void HeroView::animate(float seconds) {
    constexpr float turn_half_life = 0.012f;
    constexpr float farthest_step = 6;
    if (glm::distance(body_.position, frame_->now(hero().body()).position) > farthest_step) {
        start_afresh();
    }
    const float last_yaw = body_.yaw;
    body_ = frame_->now(hero().body());
    float wanted_yaw = body_.yaw;
    const std::optional<gfx::vec3> look_at = gaze();
    const bool talking = look_at && frame_->region->conversation().villager() != nullptr;
    if (talking) {
        wanted_yaw = region::yaw_of(region::plan_of(*look_at - body_.position));
    }
    const float behind = region::turn_between(last_yaw, wanted_yaw);
    const bool standing = act_ == Act::free && glm::length(body_.velocity) < 0.1f;
    body_.yaw = core::damp(last_yaw, last_yaw + behind, standing ? 0.08f : turn_half_life, seconds);

    // The speed of a climb or a ride is no jump's, and must not jolt the pose that is fading out beneath it.
    const float rise = std::clamp(body_.velocity.y / region::fight::hero_physique.jump_speed, -1.0f, 1.0f);
    rise_ = hero().motion() == region::Motion::on_foot ? core::damp(rise_, rise, 0.015f, seconds) : rise_;
    const std::array leap{leaping(rise_, animator_.walker().momentum().airborne)};
    // The chop is a hop, which only the view makes: the feet must let go of the ground for it.
    const auto lands = static_cast<float>(region::fight::swings.back().lands);
    const bool hopping = act_ == Act::attacking && combo_ == region::fight::finisher && act_ticks() < lands;
    const gfx::vec3 feet = body_.position - anim::yaw(body_.yaw) * anim::forward * gestures_.stand_back();
    animator_.update(seconds, {feet, body_.velocity, body_.yaw, body_.grounded && !hopping}, move_now(), surroundings_,
                     {look_at, leap, overlays_, gestures_.arm_stretch(), gestures_.wings()});
    if (seconds > 0 && curled_ == 0 && !animator_.walker().footfalls().empty()) {
        bus_->publish(HeroTrod{});
    }
}

Skinning HeroView::skinning() const {
    if (curled_ == 0) {
        return skinning_of(animator_);
    }
    const gfx::vec3 centre = body_.position + anim::up * art::hoppy_ball_radius;
    const float rolled = act_ == Act::dodging ? core::saturate(act_ticks() / (region::fight::roll - 3)) : 1;
    const float spin = gfx::turn * rolled * (1.5f - 0.5f * rolled);
    const gfx::Transform tumble = gfx::at(centre).yawed(body_.yaw).pitched(-spin).yawed(-body_.yaw).moved(-centre);

    Skinning skinning = curled_hoppy_skinning(animator_.walker(), {anim::yaw(body_.yaw), centre}, curled_);
    for (glm::mat4& bone : skinning) {
        bone = tumble.matrix * bone;
    }
    return skinning;
}

void HeroView::draw(gfx::DrawList& list) const {
    effects_.draw(list);
    if (animator_.underground()) {
        return;
    }
    draw_hero_shadow(list, frame_->region->land(), animator_);

    const bool down = act_ == Act::fallen;
    const float pain = 1 - core::smoothstep(since_hurt_ / 0.45f);
    const float eyes_open = blink_at(time_) * (1 - std::max({pain, curled_, gestures_.shaking()})) * (down ? 0.65f : 1);
    const Skinning bones = skinning();
    const bool upset =
        down || act_ == Act::reeling || act_ == Act::guard_broken || animator_.motion() == anim::Motion::floundering;
    const Figure& figure = upset ? figures_.dismayed : figures_.cheerful;
    figure.draw(list, bones, eyes_open, {.flash = gfx::faded(art::failing, frame_->flashes ? 0.7f * pain : 0)});
    draw_gear(list, bones);
    if (act_ == Act::attacking) {
        draw_trail(list);
    } else if (act_ == Act::blocking) {
        draw_guard(list);
    }
}

void HeroView::draw_gear(gfx::DrawList& list, const Skinning& skinning) const {
    const anim::Skeleton& skeleton = animator_.walker().rig().skeleton;
    const auto paw = [&](anim::Joint hand) {
        const int bone = skeleton.find(hand);
        return gfx::Transform{skinning[bone]} * (skeleton[bone].rest - anim::up * 0.03f);
    };
    const gfx::Transform back{skinning[skeleton.find(anim::Joint::spine)]};
    const gfx::Transform sword_slung = back.moved({0.3, 0.98, 0.25}).rolled(2.2f);
    const gfx::Transform lid_slung = back.moved({0, 0.76, 0.27}).pitched(1.35f);
    const gfx::Transform sword_held = gfx::at(paw(anim::Joint::hand_r)).yawed(body_.yaw).aimed(stance_.blade);
    const gfx::Transform lid_held =
        gfx::at(paw(anim::Joint::hand_l)).yawed(body_.yaw).aimed(stance_.lid).moved({0, 0.07, 0});

    // Both are tucked away in the ball, and the lid swells when it is raised so that it can be seen from behind.
    const float size = 1 - curled_;
    const float raised = act_ == Act::blocking ? faded_in_ : 0;
    const float glint = 1 - core::smoothstep(since_guarded_ / 0.25f);
    if (size > 0) {
        const float lid_size = size * (0.85f + 0.15f * drawn_ + 0.4f * raised);
        list.add(sword_, blend_of_places(sword_slung, sword_held, drawn_).scaled(size * (0.85f + 0.25f * drawn_)));
        list.add(lid_, blend_of_places(lid_slung, lid_held, drawn_).scaled(lid_size),
                 {.flash = gfx::faded(art::paper, glint)});
    }
}

/// Hoppy hides the lid from the camera, so a band shows the arc that it covers, and is bright while it would parry.
void HeroView::draw_guard(gfx::DrawList& list) const {
    constexpr int pieces = 10;
    const gfx::Color color = hero().parrying() ? art::cyan : gfx::faded(art::paper, 0.6f);
    const auto corner = [&](int piece, float rise) {
        const float across = 2 * gfx::share(piece, pieces) - 1;
        const float height = 0.75f + rise * (0.45f - 0.25f * across * across);
        const gfx::Transform way =
            gfx::at(body_.position).yawed(body_.yaw + across * region::fight::block_arc * faded_in_);
        const float opacity = 0.2f + 0.75f * std::max(std::abs(rise), across * across);
        return gfx::FlatVertex{way * gfx::vec3(0, height, 0.12f * std::abs(rise) - 0.95f),
                               gfx::covering(gfx::faded(color, opacity))};
    };
    for (int piece = 0; piece < pieces; ++piece) {
        for (const float edge : {-1.0f, 1.0f}) {
            list.sprites.quad({corner(piece, 0), corner(piece + 1, 0), corner(piece + 1, edge), corner(piece, edge)});
        }
    }
}

/// A crescent out to where the blow reaches, from where the blade was a few ticks ago to where it is.
void HeroView::draw_trail(gfx::DrawList& list) const {
    constexpr int pieces = 14;
    const region::fight::Swing& swing = region::fight::swings[combo_];
    const auto lands = static_cast<float>(swing.lands);
    const float head = std::min(act_ticks(), lands + 2.5f);
    const float tail = lands - 4 + 6.5f * core::ramp(act_ticks(), lands + 1, lands + 8);
    if (tail >= head) {
        return;
    }
    const gfx::Transform shoulder = gfx::at(body_.position).yawed(body_.yaw).moved({0.1, 0.72, -0.1});
    const gfx::Color body = combo_ == region::fight::finisher ? art::amber : art::carrot_orange;
    const auto corner = [&](int piece, float depth, gfx::Color color) {
        const float along = gfx::share(piece, pieces);
        const float radius = 0.85f * swing.reach * (1 - 0.1f * (1 - along) - depth * along);
        const gfx::vec3 place = shoulder * (blade_in_swing(combo_, core::mix(tail, head, along)) * radius);
        return gfx::FlatVertex{place, gfx::covering(gfx::faded(color, core::saturate(2.5f * along)))};
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const auto band = [&](float outer, gfx::Color outside, float inner, gfx::Color inside) {
            list.sprites.quad({corner(piece, outer, outside), corner(piece + 1, outer, outside),
                               corner(piece + 1, inner, inside), corner(piece, inner, inside)});
        };
        band(0, art::paper, 0.13f, art::paper);
        band(0.13f, gfx::faded(body, 0.9f), 0.55f, gfx::faded(body, 0));
    }
}

}  // namespace present
