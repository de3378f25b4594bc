#include "present/region/land/ground/pond_view.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"
#include "present/art/outdoors/grass_blades.hpp"
#include "present/art/outdoors/noise.hpp"
#include "present/region/land/ground/terrain_color_map.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr gfx::vec3 just_afloat{0, 0.015f, 0};

/// Whether any of a ball is in front of the camera.
bool ahead_of_camera(const gfx::Camera& camera, gfx::vec3 centre, float radius) {
    return glm::dot(centre - camera.position, glm::normalize(camera.target - camera.position)) > -radius;
}

}  // namespace

PondView::PondView(const region::Land& land, const region::Pond& pond)
    : land_(&land), pond_(&pond), centre_(pond.at.x, land.water_level(pond), pond.at.y) {
    const region::Point low(glm::floor((pond.at - pond.radii) / region::terrain_cell) - 1.0f);
    const region::Point high(glm::ceil((pond.at + pond.radii) / region::terrain_cell));
    std::map<std::pair<int, int>, std::uint32_t> known;
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            flood({{{column, row}, {column, row + 1}, {column + 1, row + 1}}}, known);
            flood({{{column, row}, {column + 1, row + 1}, {column + 1, row}}}, known);
        }
    }
    if (const region::Afloat kind = land.record().look.afloat; kind != region::Afloat::none) {
        afloat_ = kind == region::Afloat::lilies ? lilies() : floes();
    }
}

float PondView::depth_at(gfx::vec2 place) const {
    const float depth = centre_.y - land_->height_at(place);
    // Lower ground beyond the bank is dry.
    return region::beyond_shore(*pond_, place) < region::terrain_cell ? depth : std::min(depth, -0.01f);
}

void PondView::flood(const std::array<region::Point, 3>& corners, std::map<std::pair<int, int>, std::uint32_t>& known) {
    const auto place_of = [](region::Point corner) { return gfx::vec2(corner) * region::terrain_cell; };
    if (std::ranges::none_of(corners, [&](region::Point corner) { return depth_at(place_of(corner)) > 0; })) {
        return;
    }
    const region::RegionLook& look = land_->record().look;
    std::vector<ShorePoint> crossings;
    gfx::vec2 before = place_of(corners.back());
    for (const region::Point corner : corners) {
        const gfx::vec2 place = place_of(corner);
        const float depth = depth_at(place);
        const auto [entry, fresh] = known.try_emplace({corner.x, corner.y}, static_cast<std::uint32_t>(known.size()));
        if (fresh) {
            const float shallow = 1 - core::ramp(depth, 0.0f, std::min(pond_->depth, 1.5f));
            const gfx::Color bed = glm::mix(gfx::rgb(look.deep_water), gfx::rgb(look.shallow_water), shallow * shallow);
            surface_.vertices.push_back({{place.x - centre_.x, 0, place.y - centre_.z}, {0, 1, 0}, bed, 0.95f});
            shallows_.push_back(shallow);
        }
        surface_.indices.push_back(entry->second);

        if (const float depth_before = depth_at(before); (depth > 0) != (depth_before > 0)) {
            const gfx::vec2 crossing = glm::mix(place, before, depth / (depth - depth_before));
            const gfx::vec3 downhill = ground_normal(*land_, crossing, 1) * gfx::vec3(1, 0, 1);
            crossings.push_back({{crossing.x, centre_.y, crossing.y}, downhill / (glm::length(downhill) + 1e-4f)});
        }
        before = place;
    }
    if (crossings.size() == 2) {
        const ShorePoint middle{(crossings[0].position + crossings[1].position) / 2.0f,
                                (crossings[0].offshore + crossings[1].offshore) / 2.0f};
        shore_.insert(shore_.end(), {{crossings[0], middle}, {middle, crossings[1]}});
    }
}

void PondView::draw(gfx::DrawList& list, const art::Daylight& light, float clock) const {
    constexpr float detail_range = 55;
    const float radius = std::max(pond_->radii.x, pond_->radii.y) + 2 * region::terrain_cell;
    if (!ahead_of_camera(list.camera, centre_, radius)) {
        return;
    }
    list.add(water(list.camera.position, light, clock), gfx::at(centre_), {.casts_shadow = false});
    if (glm::distance(list.camera.position, centre_) < detail_range + radius) {
        const gfx::Color bright = glm::mix(light.cloud, gfx::Color(1), 0.3f);
        if (afloat_) {
            list.add(afloat_, gfx::at(centre_), {.casts_shadow = false});
        }
        draw_foam(list, bright, clock);
        draw_ripples(list, gfx::faded(bright, 0.7f), 3.2f, clock);
        draw_ripples(list, gfx::faded(bright, 0.35f), 0.9f, clock);
        draw_ripples(list, gfx::faded(gfx::rgb(land_->record().look.deep_water) * light.air.sky, 0.22f), 1.3f, clock);
    }
}

std::optional<gfx::vec3> PondView::afloat(int bearing, float share) const {
    constexpr float least_depth = 0.15f;
    const gfx::vec2 offset = gfx::around(-gfx::turn * gfx::share(bearing, 40)) * pond_->radii * share;
    if (depth_at(pond_->at + offset) < least_depth) {
        return std::nullopt;
    }
    return gfx::vec3(offset.x, 0, offset.y);
}

gfx::Mesh PondView::lilies() const {
    constexpr int count = 22;
    constexpr int raft = 6;
    gfx::Outline leaf = gfx::circle(1, 8);
    leaf.front() = {0.2f, 0};
    gfx::MeshBuilder pads;
    gfx::MeshData blooms;
    for (int lily = 0; lily < count; ++lily) {
        const std::optional<gfx::vec3> spot = afloat(lily / raft * 11 + lily % 3, 0.66f + 0.14f * art::wobble(lily));
        if (!spot) {
            continue;
        }
        const gfx::vec3 place = *spot + gfx::vec3(0, 0.03f + 0.02f * gfx::share(lily, count), 0);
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
        if (const auto place = afloat(floe / 4 * 10 + floe % 4, 0.74f + 0.09f * art::wobble(floe))) {
            ice.add(gfx::extrusion(edge, 0.1f + 0.1f * gfx::share(floe, count)), {gfx::rgb(0xe8f6ff), 0.15f},
                    gfx::at(*place).pitched(-gfx::pi / 2));
        }
    }
    return ice.build();
}

gfx::Mesh PondView::water(gfx::vec3 eye, const art::Daylight& light, float clock) const {
    const float glow = land_->record().look.water_glow;
    const gfx::Color daylight(glm::mix(gfx::vec3(light.air.sky + 0.6f * light.air.key), gfx::vec3(1), glow), 1);
    gfx::MeshData mesh = surface_;
    for (std::size_t index = 0; gfx::Vertex & vertex : mesh.vertices) {
        const gfx::vec3 place = vertex.position;
        const gfx::vec3 ray = glm::normalize(centre_ + place - eye + gfx::vec3(0, -1e-3f, 0));
        const float swell = std::sin(1.3f * clock + 0.8f * place.x + 0.5f * place.z) +
                            std::sin(0.9f * clock - 0.4f * place.x + 0.9f * place.z);
        // Seen at a slant, wavelets show their near sides, which mirror the sky well above the horizon.
        const gfx::vec3 mirrored{ray.x, core::saturate(std::abs(ray.y) + 0.11f + 0.025f * swell), ray.z};
        const float mirroring =
            (0.85f - 0.5f * glow) * (1 - core::ramp(mirrored.y, 0.0f, 0.7f)) * (1 - 0.5f * shallows_[index++]);
        vertex.color = glm::mix(vertex.color * daylight, art::sky_color(light, mirrored), mirroring);
    }
    return std::make_shared<const gfx::MeshData>(std::move(mesh));
}

/// One line clings to the shore, and another rolls in to meet it.
void PondView::draw_foam(gfx::DrawList& list, gfx::Color color, float clock) const {
    constexpr float lapping_seconds = 5;
    constexpr float rolling_range = 35;
    const float rolled = glm::fract(clock / lapping_seconds + 0.4f);
    for (const std::array<ShorePoint, 2>& ends : shore_) {
        const auto band = [&](float inset, float width, float opacity) {
            const auto edge = [&](const ShorePoint& point, float inward) {
                const float scallop =
                    0.1f * std::sin(2.1f * point.position.x + clock) * std::sin(1.7f * point.position.z);
                return gfx::FlatVertex{point.position + point.offshore * (inward + scallop) + just_afloat,
                                       gfx::covering(gfx::faded(color, opacity))};
            };
            list.decals.quad({edge(ends[0], inset), edge(ends[1], inset), edge(ends[1], inset + width),
                              edge(ends[0], inset + width)});
        };
        band(-0.35f, 0.6f, 0.8f);
        const float distance = glm::distance(ends[0].position, list.camera.position);
        if (const float nearness = 1 - core::ramp(distance, 0.7f * rolling_range, rolling_range); nearness > 0) {
            band(1.5f - 1.3f * rolled, 0.13f, 0.55f * nearness * std::sin(gfx::pi * rolled));
        }
    }
}

void PondView::draw_ripples(gfx::DrawList& list, gfx::Color color, float side, float clock) const {
    constexpr float ripple_seconds = 2.6f;
    const float range = 15 * side;
    const gfx::vec2 eye = region::plan_of(list.camera.position);
    const glm::ivec2 low(glm::floor(glm::max(eye - range, pond_->at - pond_->radii) / side));
    const glm::ivec2 high(glm::floor(glm::min(eye + range, pond_->at + pond_->radii) / side));
    const glm::ivec2 count = glm::max(high - low + 1, 0);
    const gfx::vec3 across = list.camera.right();
    const gfx::vec3 away{across.z, 0, -across.x};
    for (int index = 0; index < count.x * count.y; ++index) {
        const glm::ivec2 square = low + glm::ivec2(index % count.x, index / count.x);
        const float lives = clock / ripple_seconds + art::speckle(square.x, square.y);
        const int seed = (square.x + 1024 * square.y) * 16 + static_cast<int>(lives) % 16;
        const gfx::vec2 place = (gfx::vec2(square) + gfx::vec2(art::speckle(seed, 1), art::speckle(seed, 2))) * side;
        const gfx::vec3 middle = gfx::vec3(place.x, centre_.y, place.y) + just_afloat;
        const float nearness = 1 - core::ramp(glm::distance(middle, list.camera.position), 0.6f * range, range);
        if (nearness == 0 || !ahead_of_camera(list.camera, middle, 0) || depth_at(place) < 0.12f) {
            continue;
        }
        const float swollen = std::sin(gfx::pi * glm::fract(lives));
        const float length = swollen * std::sqrt(side) * (0.16f + 0.3f * art::speckle(seed, 3));
        const auto tip = [&](gfx::vec3 offset) {
            return gfx::FlatVertex{middle + offset * length, gfx::covering(gfx::faded(color, nearness))};
        };
        list.decals.quad({tip(across), tip(away * 0.22f), tip(-across), tip(-away * 0.22f)});
    }
}

}  // namespace present
