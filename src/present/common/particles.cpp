#include "present/common/particles.hpp"

#include "engine/core/damping.hpp"

namespace present {
namespace {

constexpr float ring_seconds = 0.4f;

struct ParticleMotion {
    float gravity = 0;
    float wind_share = 0;
    bool dragged = false;
};

constexpr ParticleMotion motion_of(Particle::Kind kind) {
    using enum Particle::Kind;
    switch (kind) {
        case shard:
        case spark: return {.gravity = 9, .wind_share = 0.3f};
        // It is pulled along in the runner's wake, or it would be out of the picture before it was seen.
        case footstep_puff: return {.wind_share = 0.35f};
        default: return {.dragged = true};
    }
}

}  // namespace

void Particles::add(Particle particle) {
    const auto place = std::ranges::upper_bound(particles_, particle.kind, {}, &Particle::kind);
    particles_.insert(place, std::move(particle));
}

gfx::vec3 Particles::random_offset() {
    const gfx::vec3 unit{random_.unit(), random_.unit(), random_.unit()};
    return unit * 2.0f - 1.0f;
}

void Particles::scatter(Particle::Kind kind, const Burst& burst, float shortest_life) {
    for (int index = 0; index < burst.count; ++index) {
        // A head start keeps a new burst from piling up into one white blot.
        const gfx::vec3 velocity = (random_offset() + gfx::vec3(0, 0.4, 0)) * burst.speed;
        const gfx::vec3 start = burst.centre + random_offset() * burst.scatter + velocity * 0.09f;
        const float life = shortest_life + 0.35f * static_cast<float>(random_.unit());
        add({kind, start, velocity, burst.color, burst.size, life});
    }
}

void Particles::burst(const Burst& burst) {
    scatter(Particle::Kind::spark, burst, 0.35f);
}

void Particles::shatter(const Burst& burst) {
    scatter(Particle::Kind::shard, burst, 0.5f);
}

void Particles::ripple(gfx::vec3 centre, gfx::Color color, float diameter) {
    add({Particle::Kind::ripple, centre, gfx::vec3(0), color, diameter, ring_seconds});
}

void Particles::halo(gfx::vec3 centre, gfx::Color color, float diameter) {
    add({Particle::Kind::halo, centre, gfx::vec3(0), color, diameter, ring_seconds});
}

void Particles::update(float seconds, float wind) {
    constexpr float drag_half_life = 0.11f;
    for (Particle& particle : particles_) {
        const ParticleMotion motion = motion_of(particle.kind);
        particle.age += seconds;
        const float moving = std::clamp(particle.age, 0.0f, seconds);
        particle.velocity.y -= motion.gravity * moving;
        particle.position += (particle.velocity + gfx::vec3(0, 0, wind * motion.wind_share)) * moving;
        particle.velocity *= motion.dragged ? core::decay(drag_half_life, moving) : 1;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

}  // namespace present
