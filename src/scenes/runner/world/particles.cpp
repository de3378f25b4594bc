#include "scenes/runner/world/particles.hpp"

#include "ui/ease.hpp"

namespace scenes {

gfx::vec3 Particles::random_offset() {
    const gfx::vec3 unit{random_.unit(), random_.unit(), random_.unit()};
    return unit * 2.0f - 1.0f;
}

void Particles::burst(const Burst& burst) {
    for (int index = 0; index < burst.count; ++index) {
        // A head start keeps a new burst from piling up into one white blot.
        const gfx::vec3 velocity = (random_offset() + gfx::vec3(0, 0.4, 0)) * burst.speed;
        const gfx::vec3 start = burst.centre + random_offset() * burst.scatter + velocity * 0.09f;
        const float life = 0.35f + 0.35f * static_cast<float>(random_.unit());
        sparks_.push_back({start, velocity, burst.color, burst.size, life});
    }
}

void Particles::ripple(gfx::vec3 centre, gfx::Color color, float diameter) {
    constexpr float life = 0.4f;
    ripples_.push_back({centre, gfx::vec3(0), color, diameter, life});
}

void Particles::update(float seconds, float wind) {
    constexpr float gravity = 9;
    constexpr float wind_share = 0.3f;
    for (Mote& spark : sparks_) {
        spark.velocity.y -= gravity * seconds;
        spark.position += (spark.velocity + gfx::vec3(0, 0, wind * wind_share)) * seconds;
    }
    for (std::vector<Mote>* motes : {&sparks_, &ripples_}) {
        for (Mote& mote : *motes) {
            mote.age += seconds;
        }
        std::erase_if(*motes, [](const Mote& mote) { return mote.age >= mote.life; });
    }
}

void Particles::draw(gfx::DrawList& list) const {
    constexpr float exposure = 0.035f;
    for (const Mote& spark : sparks_) {
        const float left = 1 - spark.age / spark.life;
        // Each is drawn out along its flight, as a camera would blur it.
        const gfx::vec3 along = glm::normalize(spark.velocity);
        const gfx::vec3 across = glm::cross(along, glm::normalize(spark.position - list.camera.position));
        const float width = spark.size * (0.25f + 0.35f * left);
        list.sprites.blob(spark.position, across * width, along * width + spark.velocity * exposure,
                          gfx::shining(gfx::faded(spark.color, 1.5f * left)));
    }
    for (const Mote& ring : ripples_) {
        const float spent = ring.age / ring.life;
        const float diameter = ring.size * core::mix(0.2f, 1.0f, ui::ease_out(spent));
        list.add(ring_, gfx::at(ring.position).scaled({diameter, 1, diameter}),
                 {.tint = gfx::faded(ring.color, 1 - spent), .shine = true});
    }
}

}  // namespace scenes
