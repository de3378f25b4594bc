// The one particle system: short-lived sparks, shards, rings, dust and words, in the Corridor and in regions. It draws
// from its own random stream, so the rules never feel it. Metres and seconds.
#pragma once

#include "engine/core/random.hpp"
#include "engine/gfx/draw_list.hpp"
#include "present/art/gear/weapons.hpp"

namespace present {

struct Particle {
    /// In the order in which they are drawn. The kind decides both the look and the motion.
    enum class Kind : std::uint8_t { dust_ball, shard, spark, ripple, halo, star, word, footstep_puff };

    Kind kind = Kind::spark;
    gfx::vec3 position{0};
    gfx::vec3 velocity{0};
    gfx::Color color{1};
    float size = 1;
    float life = 1;
    float age = 0;     ///< A dust ball may begin below 0, and then waits unseen.
    std::string text;  ///< Of a word.

    float spent() const { return age / life; }
};

struct Burst {
    gfx::vec3 centre{0};
    gfx::Color color{1};
    int count = 12;
    float speed = 5;
    gfx::vec3 scatter{0};  ///< Half the size of the box that sparks start in.
    float size = 0.14f;
};

/// Rings keep to the corridor's deck, which is flat and narrow. Open land has no edge, and no one height.
enum class Setting : std::uint8_t { deck, open_land };

class Particles {
public:
    Particles(core::Random random, Setting setting) : random_(random), setting_(setting) {}

    void add(Particle particle);
    void burst(const Burst& burst);
    /// Solid pieces that tumble, where `burst` throws light.
    void shatter(const Burst& burst);
    /// A flat ring that widens to `diameter` as it fades.
    void ripple(gfx::vec3 centre, gfx::Color color, float diameter);
    /// The same, facing the camera.
    void halo(gfx::vec3 centre, gfx::Color color, float diameter);

    /// `wind` is how fast the corridor carries things toward +Z.
    void update(float seconds, float wind);
    /// Without `flashes` the halos are left out.
    void draw(gfx::DrawList& list, bool flashes = true) const;

private:
    gfx::vec3 random_offset();
    void scatter(Particle::Kind kind, const Burst& burst, float shortest_life);

    core::Random random_;
    Setting setting_;
    gfx::Mesh ball_ = art::dust_ball();
    std::vector<Particle> particles_;  ///< By kind, and then oldest first.
};

}  // namespace present
