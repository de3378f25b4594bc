#include "present/common/scarf_trail.hpp"

#include <array>

#include "engine/core/blend.hpp"
#include "present/art/outdoors/noise.hpp"
#include "present/common/flakes.hpp"

namespace present {
namespace {

constexpr float shed_life = 0.9f;

struct TrailStyle {
    Flake::Shape shape;
    std::array<unsigned, 2> colors;
    float rise;  ///< m/s.
};

// In the order of art::Trail, after `none`.
constexpr std::array<TrailStyle, 4> trail_styles{{{Flake::Shape::crystal, {0xffffff, 0x9ce0ff}, -0.35f},
                                                  {Flake::Shape::petal, {0xffa8cc, 0xffe8f0}, -0.4f},
                                                  {Flake::Shape::leaf, {0xf8a030, 0xe05c30}, -0.5f},
                                                  {Flake::Shape::spark, {0xffe080, 0xff9840}, 0.25f}}};

const TrailStyle& trail_style(art::Trail trail) {
    return trail_styles.at(static_cast<std::size_t>(trail) - 1);
}

}  // namespace

void ScarfTrail::update(const art::Scarf& scarf, gfx::vec3 neck, gfx::vec3 air, float seconds, bool sheds) {
    constexpr float fastest_drift = 1.7f;  // m/s.
    scarf_ = scarf;
    if (scarf.trail == art::Trail::none) {
        shed_.clear();
        return;
    }
    for (Shed& flake : shed_) {
        flake.position += flake.velocity * seconds;
        flake.age += seconds;
    }
    std::erase_if(shed_, [](const Shed& flake) { return flake.age >= shed_life; });

    const float moved = glm::distance(neck, neck_) + glm::length(air) * seconds;
    neck_ = neck;
    // Five a second at rest, and eighteen at a run.
    owed_ = sheds ? std::min(owed_ + 5 * seconds + std::min(2.2f * moved, 13 * seconds), 2.0f) : 0;
    const gfx::vec3 drift = air * (fastest_drift / std::max(glm::length(air), fastest_drift));
    while (owed_ >= 1) {
        owed_ -= 1;
        const int seed = ++count_ % 1024;
        const gfx::vec3 scatter{art::wobble(seed), 0.3f * art::wobble(seed, 1), art::wobble(seed, 2)};
        const gfx::vec3 rise{0, trail_style(scarf.trail).rise, 0};
        shed_.push_back({neck + scatter * 0.2f, drift + scatter * 0.42f + rise, seed});
    }
}

void ScarfTrail::draw(gfx::DrawList& list) const {
    for (const Shed& flake : shed_) {
        const TrailStyle& style = trail_style(scarf_.trail);
        const float spent = flake.age / shed_life;
        const float grown = core::ramp(spent, 0.0f, 0.15f) * (1 - spent * spent * spent);
        draw_flake(list, list.facing_camera(flake.position),
                   {style.shape, flake.position, largest_radius * grown * (0.6f + 0.4f * art::speckle(flake.seed, 3)),
                    static_cast<float>(flake.seed) + 4 * flake.age, gfx::rgb(style.colors.at(flake.seed % 2))});
    }
}

}  // namespace present
