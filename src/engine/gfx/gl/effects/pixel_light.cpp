#include "engine/gfx/gl/effects/pixel_light.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"

namespace gfx {
namespace {

constexpr int most_lamps = 16;  // The size of the shader's arrays.
constexpr int shadow_unit = 1;
constexpr int reflection_unit = 2;

/// The `count` lamps that matter most. One that is about to lose its place is dimmed first, so that none blinks out.
std::vector<PointLight> chief_lamps(std::vector<PointLight> lamps, const Viewpoint& view, int count) {
    const auto weight = [&](const PointLight& lamp) {
        return lamp.color.a * lamp.reach / (lamp.reach + glm::distance(lamp.position, view.eye));
    };
    std::erase_if(lamps,
                  [&](const PointLight& lamp) { return lamp.reach <= 0 || !view.sees(lamp.position, lamp.reach); });
    std::ranges::stable_sort(lamps, std::greater(), weight);
    if (std::ssize(lamps) > count) {
        constexpr float safe_lead = 1.5f;
        const float best_loser = weight(lamps[count]);
        lamps.resize(count);
        for (PointLight& lamp : lamps) {
            lamp.color.a *= core::ramp(weight(lamp), best_loser, safe_lead * best_loser);
        }
    }
    return lamps;
}

void bind_to_unit(int unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

}  // namespace

void PixelLight::draw(Frame& frame, const Viewpoint& view, const Lighting& lighting) {
    std::vector<vec4> places;
    std::vector<vec4> colors;
    for (const PointLight& lamp : chief_lamps(frame.list->lamps, view, std::min(lighting.lamps, most_lamps))) {
        places.emplace_back(lamp.position, lamp.reach);
        colors.push_back(lamp.color * lamp.color.a);
    }
    for (Program& program : meshes_.programs()) {
        program.use();
        program.set("lamp_count", static_cast<int>(places.size()));
        program.set("lamp_places", places);
        program.set("lamp_colors", colors);
        program.set("shadow_map", shadow_unit);
        program.set("to_shadow_map", lighting.shadows.to_map);
        program.set("shadow_texel", lighting.shadows.texel);
        program.set("reflection", reflection_unit);
        program.set("sheen_share", view.air.sheen);
        program.set("polish", lighting.reflection != 0 ? view.air.polish : 0.0f);
    }
    bind_to_unit(shadow_unit, lighting.shadows.texture);
    bind_to_unit(reflection_unit, lighting.reflection);
    meshes_.draw(frame, view);
    bind_to_unit(shadow_unit, 0);
    bind_to_unit(reflection_unit, 0);
}

}  // namespace gfx
