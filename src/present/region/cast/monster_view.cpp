#include "present/region/cast/monster_view.hpp"

#include "engine/anim/emotes/poser.hpp"
#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "present/region/cast/signs.hpp"

namespace present {
namespace {

constexpr float unravels_at = 0.5f;  // The share of a death at which the fall is over.

std::vector<float> sides_of_bones(const anim::Skeleton& skeleton) {
    std::vector<float> sides(skeleton.size());
    for (int index = 1; index < skeleton.size(); ++index) {
        const anim::Bone& bone = skeleton[index];
        const bool half = bone.name.starts_with("Half") || bone.name.starts_with("Face");
        sides[index] = half ? std::copysign(1.0f, bone.rest.x) : sides[bone.parent];
    }
    return sides;
}

float parting_for(const region::Monster& monster) {
    switch (monster.act) {
        case region::Monster::Act::winding_up: return 0.03f * monster.act_share;
        case region::Monster::Act::striking: return 0;
        case region::Monster::Act::staggered: return monster.open ? 0.1f : 0.03f;
        case region::Monster::Act::recovering: return monster.guarded ? 0.005f : 0.06f;
        case region::Monster::Act::dying: return 0.25f;
        default: return monster.enraged ? 0.035f : 0.005f;
    }
}

}  // namespace

MonsterView::MonsterView(const art::Species& species, float idle_offset)
    : species_(&species),
      figure_(species.costume),
      actor_(species.rig, idle_offset),
      sides_(sides_of_bones(species.rig.skeleton)) {}

void MonsterView::update(const region::Monster& monster, gfx::vec3 target, const anim::GroundProbe& ground,
                         float seconds) {
    act_age_ = monster.act == monster_.act ? act_age_ + seconds : 0;
    monster_ = monster;
    since_hurt_ += seconds;
    since_alert_ += seconds;
    parting_ = core::damp(parting_, parting_for(monster), monster.act == Act::dying ? 0.25f : 0.06f, seconds);

    const anim::Overlay flinching = flinch();
    StanceRequest request = stance_request();
    request.emotes = {&flinching, 1};
    if (monster.act == Act::chasing) {
        request.look_at = target;
    }
    actor_.update(monster.body, ground, request, seconds);
}

void MonsterView::hurt() {
    // Nothing may flash more than three times a second.
    if (since_hurt_ > 1.0f / 3) {
        since_hurt_ = 0;
    }
}

const art::AttackPoses& MonsterView::attack_poses() const {
    // A guardian's, in order. Any other monster has only one.
    constexpr std::size_t slam = 0;
    constexpr std::size_t hurl = 1;
    constexpr std::size_t charge = 2;
    constexpr std::size_t stomp = 3;
    // In the order of region::AttackKind.
    constexpr std::array choices{slam, hurl, charge, charge, stomp, hurl, slam, stomp};
    const bool all_round = monster_.attack.arc > gfx::pi / 2;
    const std::size_t choice = all_round ? stomp : choices[static_cast<std::size_t>(monster_.attack.kind)];
    return species_->attacks[std::min(choice, species_->attacks.size() - 1)];
}

StanceRequest MonsterView::stance_request() const {
    constexpr float gets_up_at = 0.75f;
    const auto posed_by = [&](art::PoseFunction pose_at, float seconds, float fade_seconds) {
        return StanceRequest{static_cast<int>(monster_.act), pose_at(seconds), fade_seconds};
    };
    switch (monster_.act) {
        case Act::idle:
        case Act::returning: return posed_by(species_->idle, actor_.clock(), 0.4f);
        case Act::winding_up: return posed_by(attack_poses().wind_up, act_age_, 0.16f + 0.05f * species_->height);
        case Act::striking: return posed_by(attack_poses().strike, act_age_, 0.08f);
        case Act::staggered:
            return posed_by(monster_.roaring ? species_->attacks.front().wind_up : species_->stagger, act_age_, 0.12f);
        case Act::dying: return posed_by(species_->stagger, act_age_, 0.12f);
        case Act::recovering:
            if (monster_.act_share < gets_up_at) {
                return posed_by(species_->recover, act_age_, 0.3f);
            }
            break;
        case Act::chasing: break;
    }
    return {static_cast<int>(Act::chasing), species_->chase(actor_.clock()), 0.3f};
}

/// Added to whatever it is doing, so a blow that fails to break a wind-up does not hide it.
anim::Overlay MonsterView::flinch() const {
    constexpr float peak_at = 0.06f;
    const float jolt = since_hurt_ / peak_at * std::exp(1 - since_hurt_ / peak_at);
    const float give = std::min(1.3f / species_->height, 1.0f) * (species_->rig.four_legged ? 0.4f : 1);
    const anim::Pose recoil = anim::Poser().back({0.5, 0, 0.12}).head({0.5, 0.2, 0}).ears(0.5f, 0.5f);
    return {recoil, anim::mask_of(anim::Joint::spine, anim::Joint::ear_r), give * jolt, true};
}

float MonsterView::substance() const {
    return monster_.act == Act::dying ? 1 - core::smoothstep(core::ramp(monster_.act_share, unravels_at, 0.85f)) : 1;
}

Skinning MonsterView::skinning() const {
    const float height = species_->height;
    Skinning skin = skinning_of(actor_.animator());
    const gfx::vec3 apart = anim::yaw(actor_.yaw()) * gfx::vec3(1, -0.3, 0) * (parting_ * height);
    for (std::size_t bone = 0; bone < skin.size(); ++bone) {
        skin[bone][3] += gfx::vec4(apart * sides_[bone], 0);
    }
    if (monster_.act != Act::dying) {
        return skin;
    }
    // It is thrown over, then goes out like an old television: flat, and then to nothing.
    const float fall = core::ramp(monster_.act_share, 0.0f, 0.85f * unravels_at);
    const gfx::vec2 topple = species_->topple * core::smoothstep(fall);
    const float hips = species_->rig.skeleton[0].rest.y;
    const float thrown = glm::length(species_->topple) > 0 ? 1 : 0;
    const float rise = thrown * (0.4f * std::sin(gfx::pi * fall) - std::max(hips - 0.3f, 0.0f) * fall * fall);
    const gfx::vec3 pivot = actor_.position() + anim::up * hips;
    const float left = std::max(substance(), 0.01f);
    const float spread = std::sqrt(left) * (1.6f - 0.6f * left);
    const gfx::Transform whole = gfx::at(pivot + anim::up * rise)
                                     .scaled({spread, left, spread})
                                     .yawed(actor_.yaw())
                                     .pitched(topple.x)
                                     .rolled(topple.y)
                                     .yawed(-actor_.yaw())
                                     .moved(-pivot);
    for (glm::mat4& bone : skin) {
        bone = whole.matrix * bone;
    }
    return skin;
}

void MonsterView::draw(gfx::DrawList& list, float opacity, bool flashes) const {
    constexpr float flash_seconds = 0.22f;
    const Skinning skin = skinning();
    // The larger it is, the more of the picture would flash.
    const float brightest = flashes ? std::min(1.3f / species_->height, 0.9f) : 0;
    const float white = std::max(brightest * (1 - core::smoothstep(since_hurt_ / flash_seconds)), 1 - substance());
    gfx::Material material{.tint = {1, 1, 1, opacity}, .flash = {1, 1, 1, white}, .clarity = 1.5f};
    if (white == 0 && monster_.act == Act::winding_up) {
        material.flash = gfx::faded(art::ember, 0.35f * monster_.act_share * monster_.act_share);
    }
    const bool dazed = (monster_.act == Act::staggered && !monster_.roaring) || monster_.act == Act::dying;
    if (substance() > 0) {
        figure_.draw(list, skin, dazed ? 0.3f : blink_at(actor_.clock()), material);
    }
    constexpr float signs_range = 30;
    if (glm::distance(list.camera.position, actor_.position()) < signs_range + 5 * species_->height) {
        draw_double(list, skin);
        draw_signs(list, skin);
    }
}

/// The double drifts off to one side and back. It never shows during an attack, which must be read at a glance.
void MonsterView::draw_double(gfx::DrawList& list, const Skinning& skin) const {
    const float drift = anim::sine(actor_.clock(), 0.35f);
    const float presence = core::ramp(std::abs(drift), 0.55f, 0.9f) * core::ramp(act_age_, 0.0f, 0.3f);
    if (!species_->doubled || presence == 0 || (monster_.act != Act::idle && monster_.act != Act::chasing)) {
        return;
    }
    const gfx::vec3 aside =
        anim::yaw(actor_.yaw()) * anim::rightward * std::copysign(1.5f * species_->height * presence, drift);
    Skinning shifted = skin;
    for (glm::mat4& bone : shifted) {
        bone[3] += gfx::vec4(aside, 0);
    }
    figure_.draw(list, std::move(shifted), 1,
                 {.tint = {1, 1, 1, 0.55f * presence}, .flash = {1, 1, 1, 0.3}, .casts_shadow = false});
}

void MonsterView::draw_signs(gfx::DrawList& list, const Skinning& skin) const {
    const float height = species_->height;
    const gfx::vec3 middle = actor_.position() + anim::up * (0.55f * height);
    if (monster_.act == Act::dying) {
        draw_dissolve(list, middle - anim::up * (0.2f * height), 0.2f + 0.45f * height,
                      core::ramp(monster_.act_share, unravels_at, 1.0f));
        return;
    }
    draw_glitches(list, middle, 0.5f * height, actor_.clock(),
                  static_cast<int>(2 * height) * (monster_.enraged ? 3 : 1));

    if (monster_.act == Act::winding_up) {
        const gfx::vec3 light =
            gfx::Transform{skin[species_->rig.skeleton.find(attack_poses().bone)]} * attack_poses().light;
        list.glow(light, gfx::vec2((0.25f + 0.2f * height) * monster_.act_share), gfx::faded(art::ember, 0.8f));
    } else {
        draw_alert(list, actor_.position() + anim::up * (height + (monster_.guarded ? 1.3f : 0.55f)), since_alert_);
    }
}

}  // namespace present
