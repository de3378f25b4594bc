#include "present/region/things/updraft_view.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"
#include "present/art/outdoors/noise.hpp"

namespace present {

void draw_updraft(gfx::DrawList& list, const region::Thing& thing, float strength, float clock) {
    constexpr float rise = 5;  // m/s.
    constexpr float streamer_length = 3.6f;
    constexpr int links = 8;
    const float height = thing.record->height;
    const float distance = glm::distance(thing.position + gfx::vec3(0, height / 2, 0), list.camera.position);
    const float opacity = strength * (1 - core::ramp(distance, 90.0f, 130.0f));
    // One edge is pale and the other deep, so that it shows against both rock and snow.
    const gfx::Color deep = gfx::rgb(thing.color.value_or(0x3cb4e8));
    const gfx::Color color = glm::mix(gfx::Color(1), deep, 0.1f);
    // Wider from afar, so that it can be seen and aimed for.
    const float width = 0.1f + 0.0035f * distance;
    const int streamers = opacity > 0 ? std::clamp(static_cast<int>(1.2f * height), 8, 26) : 0;
    for (int streamer = 0; streamer < streamers; ++streamer) {
        const float span = height + streamer_length;
        const float head = span * glm::fract(clock * rise / span + gfx::share(streamer, streamers));
        const float radius = thing.record->radius * (0.72f + 0.25f * art::wobble(streamer));
        const auto point_at = [&](float up) {
            const gfx::vec2 out = radius * gfx::around(2.4f * static_cast<float>(streamer) + 1.1f * up / radius);
            return thing.position + gfx::vec3(out.x, up, out.y);
        };
        const auto shows_at = [&](float up) {
            return opacity * core::ramp(up, 0.0f, 0.8f) * core::ramp(height - up, 0.0f, 2.0f) *
                   core::ramp(glm::distance(point_at(up), list.camera.position), 1.0f, 3.5f);
        };
        const auto corner = [&](int link, float side) {
            const float up = head - streamer_length * gfx::share(link, links);
            const gfx::vec3 point = point_at(up);
            const gfx::vec3 across = glm::cross(point_at(up + 0.1f) - point, point - list.camera.position);
            const float taper = std::sin(gfx::pi * std::sqrt(gfx::share(link, links)));
            return gfx::FlatVertex{point + across * (side * width * taper / std::max(glm::length(across), 1e-4f)),
                                   gfx::covering(gfx::faded(side > 0 ? color : deep, 0.8f * shows_at(up)))};
        };
        for (int link = 0; link < links; ++link) {
            list.sprites.quad({corner(link, -1), corner(link, 1), corner(link + 1, 1), corner(link + 1, -1)});
        }
        const float fleck = std::fmod(head + height / 2, span);
        list.sprites.blob(glm::mix(point_at(fleck), thing.position + gfx::vec3(0, fleck, 0), 0.5f),
                          list.camera.right() * 1.8f * width, list.camera.up() * 2.6f * width,
                          gfx::covering(gfx::faded(color, shows_at(fleck))));
    }
}

}  // namespace present
