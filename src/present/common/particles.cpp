#include "present/common/particles.hpp"

#include "engine/core/blend.hpp"
#include "engine/ui/ease.hpp"
#include "present/art/corridor/hull.hpp"

namespace present {
namespace {

constexpr float ring_seconds = 0.4f;

gfx::FlatVertex anywhere(gfx::vec3 point, gfx::Color color) {
    return {point, gfx::shining(color)};
}

/// A ripple runs over the deck, and has nothing to run over beyond it.
gfx::FlatVertex on_deck(gfx::vec3 point, gfx::Color color) {
    point.x = std::clamp(point.x, -art::corridor_half_width, art::corridor_half_width);
    return {point, gfx::shining(color)};
}

/// A halo fades toward the floor, which would otherwise slice it flat.
gfx::FlatVertex in_air(gfx::vec3 point, gfx::Color color) {
    return {point, gfx::shining(gfx::faded(color, core::ramp(point.y, 0.0f, 0.7f)))};
}

/// A band of light in the XY plane of `place`, sharp outside and soft within, that thins as it widens.
void draw_shock_ring(gfx::DrawList& list, const gfx::Transform& place, gfx::Color color, float spent,
                     gfx::FlatVertex (*vertex_at)(gfx::vec3, gfx::Color)) {
    constexpr int sides = 24;
    const float outer = core::mix(0.1f, 0.5f, ui::ease_out(spent));
    const float inner = outer * core::mix(0.75f, 0.95f, spent);
    const auto corner = [&](int side, float radius, float strength) {
        return vertex_at(place * gfx::vec3(radius * gfx::around(gfx::turn * gfx::share(side, sides)), 0),
                         gfx::faded(color, strength * (1 - spent)));
    };
    for (int side = 0; side < sides; ++side) {
        list.sprites.quad(
            {corner(side, inner, 0), corner(side, outer, 1), corner(side + 1, outer, 1), corner(side + 1, inner, 0)});
    }
}

}  // namespace

gfx::vec3 Particles::random_offset() {
    const gfx::vec3 unit{random_.unit(), random_.unit(), random_.unit()};
    return unit * 2.0f - 1.0f;
}

void Particles::scatter(const Burst& burst, float shortest_life, std::vector<Mote>& motes) {
    for (int index = 0; index < burst.count; ++index) {
        // A head start keeps a new burst from piling up into one white blot.
        const gfx::vec3 velocity = (random_offset() + gfx::vec3(0, 0.4, 0)) * burst.speed;
        const gfx::vec3 start = burst.centre + random_offset() * burst.scatter + velocity * 0.09f;
        const float life = shortest_life + 0.35f * static_cast<float>(random_.unit());
        motes.push_back({start, velocity, burst.color, burst.size, life});
    }
}

void Particles::burst(const Burst& burst) {
    scatter(burst, 0.35f, sparks_);
}

void Particles::shatter(const Burst& burst) {
    scatter(burst, 0.5f, shards_);
}

void Particles::ripple(gfx::vec3 centre, gfx::Color color, float diameter) {
    ripples_.push_back({centre, gfx::vec3(0), color, diameter, ring_seconds});
}

void Particles::halo(gfx::vec3 centre, gfx::Color color, float diameter) {
    halos_.push_back({centre, gfx::vec3(0), color, diameter, ring_seconds});
}

void Particles::update(float seconds, float wind) {
    constexpr float gravity = 9;
    constexpr float wind_share = 0.3f;
    for (std::vector<Mote>* motes : {&sparks_, &shards_}) {
        for (Mote& mote : *motes) {
            mote.velocity.y -= gravity * seconds;
            mote.position += (mote.velocity + gfx::vec3(0, 0, wind * wind_share)) * seconds;
        }
    }
    for (std::vector<Mote>* motes : {&sparks_, &shards_, &ripples_, &halos_}) {
        for (Mote& mote : *motes) {
            mote.age += seconds;
        }
        std::erase_if(*motes, [](const Mote& mote) { return mote.age >= mote.life; });
    }
}

void Particles::draw(gfx::DrawList& list, bool flashes) const {
    constexpr float exposure = 0.035f;
    for (const Mote& shard : shards_) {
        // Its lifetime, being random, serves as its own angle and rate of spin.
        const float spin = 40 * shard.life + 14 * shard.age;
        const gfx::Transform place = gfx::at(shard.position).rolled(spin).pitched(0.7f * spin);
        const float size = shard.size * ui::ease_out(1 - shard.spent());
        const gfx::Color lit = gfx::dimmed(shard.color, 0.8f + 0.3f * std::cos(1.4f * spin));
        list.sprites.patch(shard.position, gfx::vec3(place.matrix[0]) * size, gfx::vec3(place.matrix[1]) * size * 0.7f,
                           gfx::covering(lit));
    }
    for (const Mote& spark : sparks_) {
        const float left = 1 - spark.spent();
        // Each is drawn out along its flight, as a camera would blur it.
        const gfx::vec3 along = glm::normalize(spark.velocity);
        const gfx::vec3 across = glm::cross(along, glm::normalize(spark.position - list.camera.position));
        const float width = spark.size * (0.25f + 0.35f * left);
        list.sprites.blob(spark.position, across * width, along * width + spark.velocity * exposure,
                          gfx::shining(gfx::faded(spark.color, 1.5f * left)));
    }
    for (const Mote& ring : ripples_) {
        draw_shock_ring(list, gfx::at(ring.position).pitched(-gfx::pi / 2).scaled(ring.size), ring.color, ring.spent(),
                        setting_ == Setting::deck ? on_deck : anywhere);
    }
    if (!flashes) {
        return;
    }
    for (const Mote& ring : halos_) {
        draw_shock_ring(list, list.facing_camera(ring.position).scaled(ring.size), ring.color, ring.spent(),
                        setting_ == Setting::deck ? in_air : anywhere);
    }
}

}  // namespace present
