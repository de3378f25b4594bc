#include "present/region/fight/action_view.hpp"

#include "engine/core/blend.hpp"
#include "present/region/fight/ground_warnings.hpp"
#include "present/region/land/land_view.hpp"
#include "present/region/moves/handover_view.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

/// A four-pointed twinkle that comes and goes once in each unit of `phase`.
void draw_pickup_glint(gfx::DrawList& list, gfx::vec3 centre, float phase) {
    const float size = 0.4f * std::sin(gfx::pi * core::saturate(3 * glm::fract(phase)));
    const gfx::vec3 right = list.camera.right();
    const gfx::vec3 up = list.camera.up();
    const gfx::vec3 place = centre + (right + up) * 0.15f + glm::cross(right, up) * 0.3f;
    list.sprites.blob(place, right * size, up * (0.16f * size), gfx::shining(gfx::Color(1)));
    list.sprites.blob(place, right * (0.16f * size), up * size, gfx::shining(gfx::Color(1)));
}

}  // namespace

ActionView::ActionView(const RegionFrame& frame, core::EventBus& bus)
    : frame_(&frame), hero_(frame, bus), effects_(frame, bus), ghosts_(frame) {
    for (const auto& [id, item] : frame.region->content().items) {
        item_models_.emplace(id, art::item_model(item.shape, gfx::rgb(item.color), gfx::rgb(item.trim)));
    }
}

void ActionView::update(float seconds) {
    const std::optional<int> target = frame_->region->hero().target();
    locked_for_ = target == target_ ? locked_for_ + seconds : 0;
    target_ = target;
    time_ += seconds;
    hero_.update(seconds);
    effects_.update(seconds);
    ghosts_.update(seconds);
}

void ActionView::draw(gfx::DrawList& list) const {
    const region::Region& region = *frame_->region;
    for (const region::Warning& warning : region.monster_system().warnings()) {
        draw_ground_warning(list, region.land(), warning, region.hero().body().position);
    }
    if (const region::Monster* target = target_ ? region.monster_system().find(*target_) : nullptr) {
        draw_lock(list, *target);
    }
    for (const region::Missile& missile : region.monster_system().missiles()) {
        draw_missile(list, missile);
    }
    for (const region::Pickup& pickup : region.pickups().pickups()) {
        draw_pickup(list, pickup);
    }
    draw_meal(list);
    ghosts_.draw(list);
    hero_.draw(list);
    if (const Handover* handover = hero_.gestures().handover(); handover != nullptr) {
        const gfx::Mesh model = handover->item != nullptr ? item_models_.at(handover->item->id) : nullptr;
        draw_handover(list, *frame_, *handover, model, hero_.animator().body());
    }
    effects_.draw(list);
}

void ActionView::draw_missile(gfx::DrawList& list, const region::Missile& missile) const {
    const gfx::vec3 place = frame_->now({.position = missile.position, .velocity = missile.velocity}).position;
    const float radius = missile.heavy ? 0.65f : 0.26f;
    const gfx::Color streak = missile.returned ? art::cyan : art::magenta;
    list.add(missile.heavy ? hunk_ : nit_, gfx::at(place).pitched(9 * time_).rolled(5 * time_).scaled(radius),
             {.flash = gfx::faded(art::cyan, missile.returned ? 0.6f : 0)});
    draw_on_ground(list, frame_->region->land(), place, 2 * radius, gfx::covering(gfx::faded(art::ink, 0.5f)));

    const gfx::vec3 behind = -missile.velocity * 0.07f;
    const gfx::vec3 across = anim::direction_or(glm::cross(behind, place - list.camera.position), anim::up);
    list.sprites.blob(place + behind, across * radius, behind * 1.3f, gfx::covering(gfx::faded(streak, 0.7f)));
}

/// Held before the mouth, and smaller with each of three bites.
void ActionView::draw_meal(gfx::DrawList& list) const {
    const region::Hero& hero = frame_->region->hero();
    if (hero.act() == region::Hero::Act::eating) {
        const physics::CharacterState body = frame_->now(hero.body());
        const float left = 1 - 0.25f * std::floor(3 * hero.act_share());
        list.add(item_models_.at(hero.meal()->id),
                 gfx::at(body.position).yawed(body.yaw).moved({0, 0.92, -0.42}).rolled(0.5f).scaled(0.45f * left));
    }
}

/// It bobs, turns and glints, and one that matters has a shaft of light over it.
void ActionView::draw_pickup(gfx::DrawList& list, const region::Pickup& pickup) const {
    constexpr float farthest = 55;
    constexpr float shrinking = 6;  // Metres before that, so that none pops into sight.
    const float presence =
        core::saturate((farthest - glm::distance(pickup.position, list.camera.position)) / shrinking);
    if (presence == 0) {
        return;
    }
    const bool coin = pickup.item == nullptr;
    const float clock = time_ + 0.37f * static_cast<float>(pickup.id);
    const gfx::vec3 centre = pickup.position + gfx::vec3(0, 0.6f + 0.08f * std::sin(2.6f * clock), 0);
    const gfx::Transform place = gfx::at(centre).yawed((coin ? 3.5f : 1.6f) * clock);
    list.add(coin ? coin_ : item_models_.at(pickup.item->id), place.scaled(presence * (coin ? 0.42f : 0.62f)));
    draw_on_ground(list, frame_->region->land(), pickup.position, 0.36f * presence,
                   gfx::covering(gfx::faded(art::ink, 0.45f)));
    draw_pickup_glint(list, centre, 0.6f * clock);
    if (!coin && pickup.item->kind != region::ItemKind::food) {
        const gfx::Ink light = gfx::covering(gfx::faded(gfx::rgb(0xffe9a8), 0.7f * presence));
        list.sprites.blob(centre + gfx::vec3(0, 1.3f, 0), list.camera.right() * 0.16f, {0, 1.3f, 0}, light);
    }
}

/// Four arrowheads that close in round its feet.
void ActionView::draw_lock(gfx::DrawList& list, const region::Monster& target) const {
    constexpr int arrows = 4;
    const region::Land& land = frame_->region->land();
    const gfx::vec2 centre = region::plan_of(frame_->now(target.body).position);
    const float settled = core::smoothstep(locked_for_ / 0.15f);
    const float radius = target.record->radius + core::mix(0.9f, 0.25f, settled);
    for (int arrow = 0; arrow < arrows; ++arrow) {
        const gfx::vec2 out = gfx::around(1.2f * time_ + gfx::turn * gfx::share(arrow, arrows));
        const auto head = [&](float size, gfx::Color color) {
            const auto corner = [&](float outward, float aside) {
                const gfx::vec2 place =
                    centre + out * (radius + 0.2f + outward * size) + region::right_hand(out) * (aside * size);
                return gfx::FlatVertex{land.on_ground(place) + anim::up * 0.08f,
                                       gfx::covering(gfx::faded(color, settled))};
            };
            list.decals.triangle({corner(-1, 0), corner(0.6f, 0.85f), corner(0.6f, -0.85f)});
        };
        head(0.25f, art::ink);
        head(0.17f, art::paper);
    }
}

}  // namespace present
