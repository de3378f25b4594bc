#include "present/region/land/ground/pond_view.hpp"

#include "engine/core/blend.hpp"
#include "present/art/outdoors/grass_blades.hpp"
#include "present/art/outdoors/noise.hpp"

namespace present {
namespace {

constexpr int shore_points = 40;

/// The share of `radius` at which the ground comes up through the water.
float shore_share(const region::Land& land, const region::Pond& pond, gfx::vec2 radius) {
    constexpr int halvings = 9;
    const float level = land.water_level(pond);
    float wet = 0;
    float dry = 1.25f;
    for (int halving = 0; halving < halvings; ++halving) {
        const float middle = (wet + dry) / 2;
        (land.height_at(pond.at + radius * middle) < level ? wet : dry) = middle;
    }
    return dry;
}

}  // namespace

PondView::PondView(const region::Land& land, const region::Pond& pond)
    : look_(&land.record().look), centre_(pond.at.x, land.water_level(pond), pond.at.y) {
    for (int point = 0; point < shore_points; ++point) {
        const gfx::vec2 radius = gfx::around(-gfx::turn * gfx::share(point, shore_points)) * pond.radii;
        shore_.push_back(gfx::vec3(radius.x, 0, radius.y) * shore_share(land, pond, radius));
    }
    if (look_->afloat != region::Afloat::none) {
        afloat_ = look_->afloat == region::Afloat::lilies ? lilies() : floes();
    }
}

void PondView::draw(gfx::DrawList& list, const art::Daylight& light, float clock) const {
    constexpr float detail_range = 80;
    list.add(water(list.camera.position, light, clock), gfx::at(centre_), {.casts_shadow = false});
    if (glm::distance(list.camera.position, centre_) < detail_range) {
        const gfx::Color bright = glm::mix(light.cloud, gfx::Color(1), 0.3f);
        if (afloat_) {
            list.add(afloat_, gfx::at(centre_), {.casts_shadow = false});
        }
        draw_foam(list, bright, clock);
        draw_glints(list, bright, clock);
    }
}

gfx::vec3 PondView::afloat(int bearing, float share) const {
    return shore_[bearing % shore_points] * share;
}

gfx::Mesh PondView::lilies() const {
    constexpr int count = 22;
    constexpr int raft = 6;
    gfx::Outline leaf = gfx::circle(1, 8);
    leaf.front() = {0.2f, 0};
    gfx::MeshBuilder pads;
    gfx::MeshData blooms;
    for (int lily = 0; lily < count; ++lily) {
        const gfx::vec3 place = afloat(lily / raft * 11 + lily % 3, 0.72f + 0.15f * art::wobble(lily)) +
                                gfx::vec3(0, 0.03f + 0.02f * gfx::share(lily, count), 0);
        const gfx::Transform flat = gfx::at(place).yawed(static_cast<float>(lily)).pitched(-gfx::pi / 2);
        pads.add(gfx::plate(leaf), {gfx::dimmed(gfx::rgb(0x68b858), 1 + 0.12f * art::wobble(lily, 1))},
                 flat.scaled(0.4f + 0.3f * art::speckle(lily, 2)));
        if (lily % 3 == 0) {
            art::add_bloom(blooms, place + gfx::vec3(0, 0.12f, 0), 0.2f, gfx::rgb(0xffb0d8), 0);
        }
    }
    return pads.add(std::make_shared<const gfx::MeshData>(std::move(blooms))).build();
}

/// They keep near the shore, out of a swimmer's way.
gfx::Mesh PondView::floes() const {
    constexpr int count = 16;
    gfx::MeshBuilder ice;
    for (int floe = 0; floe < count; ++floe) {
        gfx::Outline edge = gfx::circle(0.3f + 0.5f * art::speckle(floe, 2), 6);
        for (int corner = 0; gfx::vec2 & point : edge) {
            point *= 1 + 0.25f * art::wobble(floe, 3 + corner++);
        }
        const gfx::Transform flat =
            gfx::at(afloat(floe / 4 * 10 + floe % 4, 0.8f + 0.1f * art::wobble(floe))).pitched(-gfx::pi / 2);
        ice.add(gfx::extrusion(edge, 0.1f + 0.1f * gfx::share(floe, count)), {gfx::rgb(0xe8f6ff), 0.15f}, flat);
    }
    return ice.build();
}

gfx::Mesh PondView::water(gfx::vec3 eye, const art::Daylight& light, float clock) const {
    const gfx::Color daylight(
        glm::mix(gfx::vec3(light.air.sky + 0.6f * light.air.key), gfx::vec3(1), look_->water_glow), 1);
    gfx::MeshData mesh;
    // The last ring runs on under the bank.
    for (const float share : {0.0f, 0.3f, 0.58f, 0.82f, 1.0f, 1.08f}) {
        const auto ring = static_cast<std::uint32_t>(mesh.vertices.size());
        const float shallow = core::ramp(share, 0.55f, 1.0f);
        const gfx::Color bed =
            glm::mix(gfx::rgb(look_->deep_water), gfx::rgb(look_->shallow_water), shallow * shallow) * daylight;
        for (std::uint32_t point = 0; point < shore_points; ++point) {
            const gfx::vec3 place = afloat(static_cast<int>(point), share);
            const gfx::vec3 ray = glm::normalize(centre_ + place - eye);
            const float ripple = 0.025f * std::sin(1.3f * clock + 0.8f * place.x + 0.5f * place.z);
            const gfx::vec3 mirrored{ray.x, core::saturate(std::abs(ray.y) + 0.04f + ripple), ray.z};
            const float mirroring =
                (0.85f - 0.5f * look_->water_glow) * (1 - core::ramp(mirrored.y, 0.0f, 0.7f)) * (1 - 0.5f * shallow);
            mesh.vertices.push_back(
                {place, {0, 1, 0}, glm::mix(bed, art::sky_color(light, mirrored), mirroring), 0.95f});
            if (ring > 0) {
                const std::uint32_t here = ring + point;
                const std::uint32_t next = ring + (point + 1) % shore_points;
                mesh.indices.insert(mesh.indices.end(),
                                    {here, next, here - shore_points, next, next - shore_points, here - shore_points});
            }
        }
    }
    return std::make_shared<const gfx::MeshData>(std::move(mesh));
}

/// One line clings to the shore, and another rolls in to meet it.
void PondView::draw_foam(gfx::DrawList& list, gfx::Color color, float clock) const {
    constexpr float lapping_seconds = 5;
    const float rolled = glm::fract(clock / lapping_seconds + 0.4f);
    const auto band = [&](float inset, float width, float opacity) {
        const gfx::Ink ink = gfx::covering(gfx::faded(color, opacity));
        const auto edge = [&](int point, float inward) {
            const float scallop = 0.12f * std::sin(gfx::turn * gfx::share(13 * point, shore_points) + clock);
            const gfx::vec3 shore = afloat(point, 1);
            return gfx::FlatVertex{
                centre_ + shore - glm::normalize(shore) * (inward + scallop) + gfx::vec3(0, 0.015f, 0), ink};
        };
        for (int point = 0; point < shore_points; ++point) {
            list.decals.quad({edge(point, inset), edge(point + 1, inset), edge(point + 1, inset + width),
                              edge(point, inset + width)});
        }
    };
    band(-0.3f, 0.55f, 0.8f);
    band(1.5f - 1.3f * rolled, 0.13f, 0.55f * std::sin(gfx::pi * rolled));
}

void PondView::draw_glints(gfx::DrawList& list, gfx::Color color, float clock) const {
    constexpr int count = 70;
    constexpr float glint_seconds = 2.6f;
    const gfx::vec3 across = list.camera.right();
    const gfx::vec3 away{across.z, 0, -across.x};
    for (int glint = 0; glint < count; ++glint) {
        const float lives = clock / glint_seconds + art::speckle(glint);
        const int life = static_cast<int>(lives) * count + glint;
        const gfx::vec3 place = afloat(glint, 0.88f * std::sqrt(art::speckle(life, 1)));
        const float length = std::sin(gfx::pi * glm::fract(lives)) * (0.25f + 0.6f * art::speckle(life, 2));
        const auto tip = [&](gfx::vec3 offset) {
            return gfx::FlatVertex{centre_ + place + offset + gfx::vec3(0, 0.015f, 0),
                                   gfx::covering(gfx::faded(color, 0.75f))};
        };
        list.decals.quad(
            {tip(across * length), tip(away * length * 0.16f), tip(-across * length), tip(-away * length * 0.16f)});
    }
}

}  // namespace present
