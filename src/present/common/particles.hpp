// Short-lived sparks, shards and rings of light. They draw from their own random stream, so the rules never feel them.
// Metres and seconds.
#pragma once

#include "engine/core/random.hpp"
#include "engine/gfx/draw_list.hpp"
#include "present/art/props.hpp"

namespace present {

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
    struct Mote {
        gfx::vec3 position;
        gfx::vec3 velocity;
        gfx::Color color;
        float size;
        float life;
        float age = 0;

        float spent() const { return age / life; }
    };

    gfx::vec3 random_offset();
    void scatter(const Burst& burst, float shortest_life, std::vector<Mote>& motes);

    core::Random random_;
    Setting setting_;
    std::vector<Mote> sparks_;
    std::vector<Mote> shards_;
    std::vector<Mote> ripples_;
    std::vector<Mote> halos_;
};

}  // namespace present
