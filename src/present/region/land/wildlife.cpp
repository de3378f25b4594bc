#include "present/region/land/wildlife.hpp"

#include "engine/core/blend.hpp"
#include "present/art/outdoors/grass_blades.hpp"
#include "present/art/outdoors/noise.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr float wildlife_range = 26;

struct Flier {
    gfx::vec3 position;
    gfx::vec3 forward;
    int seed;
    float presence;  ///< Falls to 0 at the edge of the range.
};

/// One for each square of this side about the camera, looping round its haunt.
std::vector<Flier> fliers_near(const gfx::Camera& camera, const region::Land& land, float side, float time) {
    const gfx::vec2 eye = region::plan_of(camera.position);
    const glm::ivec2 low(glm::floor((eye - wildlife_range) / side));
    const int across = static_cast<int>(2 * wildlife_range / side) + 2;
    std::vector<Flier> fliers;
    for (int index = 0; index < across * across; ++index) {
        const glm::ivec2 square = low + glm::ivec2(index % across, index / across);
        const int seed = square.y * 512 + square.x;
        const float phase = time * (0.7f + 0.3f * art::speckle(seed, 1)) + gfx::turn * art::speckle(seed, 2);
        const gfx::vec2 haunt = (gfx::vec2(square) + gfx::vec2(art::speckle(seed, 3), art::speckle(seed, 4))) * side;
        const gfx::vec2 place = haunt + gfx::vec2(2.2f * std::sin(phase), 1.3f * std::sin(2 * phase));
        const float presence = 1 - core::ramp(glm::distance(place, eye), 0.75f * wildlife_range, wildlife_range);
        if (presence > 0) {
            const float height = land.water_depth_at(place) + 1.1f + 0.5f * std::sin(1.7f * phase);
            const gfx::vec3 forward = glm::normalize(gfx::vec3(2.2f * std::cos(phase), 0, 2.6f * std::cos(2 * phase)));
            fliers.push_back({land.on_ground(place) + gfx::vec3(0, height, 0), forward, seed, presence});
        }
    }
    return fliers;
}

/// `size` is the length of a wing and its breadth, and `lift` their angle above level.
void draw_wings(gfx::DrawList& list, const Flier& flier, gfx::vec2 size, float lift, gfx::Color color) {
    const gfx::Ink ink = gfx::covering(color);
    const gfx::vec3 chord = flier.forward * size.y;
    for (const float side : {-1.0f, 1.0f}) {
        const gfx::vec3 out = gfx::vec3(-flier.forward.z, 0, flier.forward.x) * side;
        const gfx::vec3 span = (out * std::cos(lift) + gfx::vec3(0, std::sin(lift), 0)) * size.x;
        const auto corner = [&](gfx::vec3 offset) { return gfx::FlatVertex{flier.position + offset, ink}; };
        list.sprites.quad(
            {corner(chord * 0.2f), corner(span + chord), corner(span * 0.7f - chord * 0.7f), corner(-chord * 0.3f)});
    }
}

void draw_birds(gfx::DrawList& list, const region::Land& land, gfx::Color color, float clock) {
    constexpr int birds = 6;
    const float circuit = land.record().size * 0.16f;
    for (int bird = 0; bird < birds; ++bird) {
        const gfx::vec2 out = gfx::around(clock * 0.11f - 0.06f * static_cast<float>(bird) - 1.2f);
        const float radius = circuit + 4 * art::wobble(bird);
        const Flier flier{{out.x * radius, 19 + 2 * art::wobble(bird, 1), out.y * radius}, {-out.y, 0, out.x}, bird, 1};
        draw_wings(list, flier, {0.8f, 0.2f}, 0.25f + 0.45f * std::sin(6 * clock + static_cast<float>(bird)), color);
    }
}

}  // namespace

void draw_wildlife(gfx::DrawList& list, const Fader& fader, const region::Land& land, const art::Daylight& light,
                   float clock) {
    const float dark = light.air.lamplight;
    const region::WildlifeLook& look = land.record().look.wildlife;
    if (dark < 1 && look.birds) {
        draw_birds(list, land, gfx::faded(light.cloud, 1 - dark), clock);
    }
    if (dark < 1 && look.butterflies) {
        for (const Flier& butterfly : fliers_near(list.camera, land, 10, 0.7f * clock)) {
            const float opacity =
                butterfly.presence * (1 - dark) * fader.opacity_of_speck(list.camera.position, butterfly.position);
            const gfx::Color wings = gfx::faded(art::petal_color(butterfly.seed) * light.cloud, opacity);
            draw_wings(list, butterfly, {0.15f, 0.1f},
                       0.6f + 0.7f * std::sin(17 * clock + static_cast<float>(butterfly.seed)), wings);
        }
    }
    if (dark > 0 && look.fireflies) {
        const gfx::vec3 right = list.camera.right();
        const gfx::vec3 up = list.camera.up();
        for (const Flier& firefly : fliers_near(list.camera, land, 4.2f, 0.25f * clock)) {
            const float pulse =
                core::saturate(0.5f + std::sin(1.4f * clock + gfx::turn * art::speckle(firefly.seed, 5)));
            const float opacity = firefly.presence * fader.opacity_of_speck(list.camera.position, firefly.position);
            const gfx::Color glow = gfx::faded(gfx::rgb(look.glow), dark * pulse * opacity);
            list.sprites.blob(firefly.position, right * 0.2f, up * 0.2f, gfx::shining(gfx::faded(glow, 0.3f)));
            list.sprites.blob(firefly.position, right * 0.055f, up * 0.055f, gfx::shining(glow));
        }
    }
}

}  // namespace present
