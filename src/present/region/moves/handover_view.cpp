#include "present/region/moves/handover_view.hpp"

#include <cmath>

#include "engine/core/blend.hpp"
#include "present/art/gear/item_models.hpp"

namespace present {
namespace {

gfx::vec3 place_of_handover(const RegionFrame& frame, const Handover& handover, const anim::BodyState& hero) {
    const float raised = handover.raised();
    // It goes up in front of the face, and not through it.
    const gfx::vec3 in_paws{0, core::mix(0.9f, 1.74f, raised), -0.62f * (1 - raised * raised * raised)};
    const gfx::vec3 hoppys = gfx::at(hero.position).yawed(hero.yaw) * in_paws;
    for (const region::Villager& villager : frame.region->village().villagers()) {
        if (villager.record == handover.villager) {
            const gfx::vec3 in_hands = gfx::vec3(0, 0.74f, -0.33f) * villager.record->looks.height;
            const gfx::vec3 theirs = gfx::at(frame.now(villager.body).position).yawed(villager.body.yaw) * in_hands;
            const float share = handover.kind == Handover::Kind::gift ? handover.passed() : 1 - handover.passed();
            return glm::mix(theirs, hoppys, share) + anim::up * (1.4f * share * (1 - share));
        }
    }
    return hoppys;
}

/// Rays that turn slowly behind it, and stars that drift outward. Nothing in it flashes.
void draw_handover_sparkle(gfx::DrawList& list, gfx::vec3 centre, float size, float age) {
    constexpr int rays = 10;
    constexpr int stars = 6;
    const gfx::vec3 right = list.camera.right();
    const gfx::vec3 up = list.camera.up();
    const gfx::vec3 behind = centre + glm::normalize(centre - list.camera.position) * 0.4f;
    const auto out = [&](float angle, float radius) {
        return (right * std::cos(angle) + up * std::sin(angle)) * radius;
    };
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = gfx::turn * gfx::share(ray, rays) + 0.8f * age;
        const float length = size * (ray % 2 == 0 ? 1.15f : 0.8f);
        const gfx::Ink clear = gfx::covering(gfx::faded(art::bit_gold, 0));
        list.sprites.triangle({gfx::FlatVertex{behind, gfx::covering(gfx::rgb(0xfff4c0))},
                               gfx::FlatVertex{behind + out(angle - 0.17f, length), clear},
                               gfx::FlatVertex{behind + out(angle + 0.17f, length), clear}});
    }
    for (int star = 0; star < stars; ++star) {
        const float life = glm::fract(1.3f * age + gfx::share(star, stars));
        const gfx::vec3 place = centre + out(2.4f * static_cast<float>(star), size * (0.35f + 0.45f * life));
        const float radius = 0.2f * size * std::sin(gfx::pi * life);
        list.sprites.blob(place, right * radius, up * (0.2f * radius), gfx::shining(gfx::Color(1.5f, 1.5f, 1.3f, 1)));
        list.sprites.blob(place, right * (0.2f * radius), up * radius, gfx::shining(gfx::Color(1.5f, 1.5f, 1.3f, 1)));
    }
}

}  // namespace

void draw_handover(gfx::DrawList& list, const RegionFrame& frame, const Handover& handover, const gfx::Mesh& model,
                   const anim::BodyState& hero) {
    const float presence = handover.presence();
    const float raised = handover.raised();
    if (!model) {
        draw_handover_sparkle(list, hero.position + anim::up, 1.7f * presence, handover.age);
        return;
    }
    const gfx::vec3 place = place_of_handover(frame, handover, hero);
    // It comes round to face the camera, whatever way the two are standing.
    const gfx::vec3 toward = list.camera.position - place;
    const float yaw = std::atan2(toward.x, toward.z) + gfx::turn * raised + 0.3f * std::sin(4 * handover.age);
    list.add(model, gfx::at(place).yawed(yaw).scaled(std::max(presence, 0.01f) * (0.45f + 0.17f * raised)));
    if (raised > 0) {
        draw_handover_sparkle(list, place, raised * presence, handover.age);
    }
}

}  // namespace present
