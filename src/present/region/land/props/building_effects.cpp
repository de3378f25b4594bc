#include "present/region/land/props/building_effects.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"
#include "present/region/camera/obstacles.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {

BuildingEffects::BuildingEffects(const PlacedProps& props) : sails_(art::windmill_sails()) {
    gfx::MeshBuilder panes;
    gfx::MeshBuilder fixed_panes;
    for (const auto& [prop, model, place] : props.all()) {
        if (model->panes) {
            panes.add(model->panes, place);
        }
        if (model->panes && stops_camera(prop)) {
            fixed_panes.add(model->panes, place);
        } else if (model->panes) {
            loose_panes_.emplace_back(model->panes, place);
        }
        for (const art::NightLight& light : model->lights) {
            lights_.push_back({place * light.position, light.reach, light.halo, light.color});
        }
        if (model->smoke) {
            chimneys_.push_back(place * *model->smoke);
        }
        if (model->sails_hub) {
            hubs_.push_back(place.moved(*model->sails_hub));
        }
    }
    panes_ = panes.build();
    fixed_panes_ = fixed_panes.build();
}

/// They are one mesh, except while a lamp may have to fade.
void BuildingEffects::draw_panes(gfx::DrawList& list, const Fader& fader, const art::Daylight& light) const {
    constexpr float lamp_radius = 2;
    const float lit = light.air.lamplight;
    const gfx::Color unlit_glass = glm::mix(gfx::rgb(0x38587c), light.low_sky, 0.45f);
    const gfx::Material glass{
        .flash = gfx::faded(unlit_glass, (1 - lit) * (1 - lit)), .clarity = 1 + 2 * lit, .casts_shadow = false};
    const bool apart = std::ranges::any_of(loose_panes_, [&](const auto& pane) {
        return fader.looks_across(list.camera.position, region::plan_of(pane.second.origin()), lamp_radius);
    });
    list.add(apart ? fixed_panes_ : panes_, {}, glass);
    if (apart) {
        const std::size_t first = list.meshes.size();
        for (const auto& [mesh, place] : loose_panes_) {
            list.add(mesh, place, glass);
        }
        fader.fade_each(list, first);
    }
}

void BuildingEffects::draw(gfx::DrawList& list, const Fader& fader, const art::Daylight& light, float clock) const {
    constexpr float sail_speed = 0.45f;  // Radians a second.
    const float lit = light.air.lamplight;
    draw_panes(list, fader, light);
    const std::size_t first_sails = list.meshes.size();
    for (const gfx::Transform& hub : hubs_) {
        list.add(sails_, hub.rolled(0.5f + clock * sail_speed));
    }
    fader.fade_each(list, first_sails);
    draw_smoke(list, light.cloud, clock);
    if (lit > 0) {
        draw_lights(list, lit, clock);
    }
}

void BuildingEffects::draw_lights(gfx::DrawList& list, float strength, float clock) const {
    for (const art::NightLight& light : lights_) {
        const float burning = strength * (0.94f + 0.06f * std::sin(5 * clock + light.position.x));
        list.lamps.push_back({light.position, 1.2f * light.reach, gfx::faded(light.color, burning)});
        if (light.halo > 0) {
            // In front of the lamp itself, which would cut a hole in it.
            const gfx::vec3 centre = light.position + 0.45f * glm::normalize(list.camera.position - light.position);
            // From close by it would wash over the whole picture.
            const float afar = core::ramp(glm::distance(centre, list.camera.position) / light.halo, 1.5f, 4.0f);
            list.sprites.blob(centre, list.camera.right() * light.halo, list.camera.up() * light.halo,
                              gfx::shining(gfx::faded(light.color, 0.55f * burning * afar)));
        }
    }
}

void BuildingEffects::draw_smoke(gfx::DrawList& list, gfx::Color color, float clock) const {
    constexpr int puffs = 7;
    constexpr float puff_seconds = 7;
    constexpr float farthest = 110;
    const gfx::vec3 right = list.camera.right();
    const gfx::vec3 up = list.camera.up();
    for (const gfx::vec3 chimney : chimneys_) {
        const float nearness = 1 - core::ramp(glm::distance(chimney, list.camera.position), 0.8f * farthest, farthest);
        for (int puff = 0; puff < puffs && nearness > 0; ++puff) {
            const float age = glm::fract(clock / puff_seconds + gfx::share(puff, puffs) + chimney.x);
            const float curl = 0.3f * age * std::sin(9 * age + chimney.z + 0.4f * clock);
            const gfx::vec3 centre = chimney + gfx::vec3(2.2f * age * age + curl, 4.4f * age, age * age);
            const float radius = 0.4f + 0.95f * age;
            const float opacity = 0.75f * nearness * core::ramp(age, 0.0f, 0.08f) * (1 - age);
            list.sprites.blob(centre, right * radius, up * radius, gfx::covering(gfx::faded(color, opacity)));
        }
    }
}

}  // namespace present
