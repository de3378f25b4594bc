#include "present/art/corridor/scenery.hpp"

#include "present/art/parts/painted_picture.hpp"

namespace art {
namespace {

gfx::Atmosphere air_of(const runner::PlaceLight& light) {
    return {.key_direction = light.toward,
            .key = light.key,
            .sky = light.above,
            .ground = light.below,
            .rim = light.rim,
            .fog = light.fog,
            .fog_start = light.fog_from,
            .fog_end = light.fog_to,
            .polish = light.polish};
}

Scenery build_scenery(const runner::PlaceDef& place) {
    std::vector<gfx::Texture> pictures;
    pictures.reserve(place.kit.pictures.size());
    for (const parts::Picture& picture : place.kit.pictures) {
        pictures.push_back(painted(picture));
    }
    Scenery scenery{.dome = sky_dome(place.sky, place.light.fog), .air = air_of(place.light)};
    const auto need = [&](std::optional<std::size_t> model, bool mirrored) {
        for (; model && !scenery.models.contains({*model, mirrored}); model = place.kit.models[*model].far) {
            scenery.models.emplace(std::pair(*model, mirrored), build_model(place.kit, pictures, *model, mirrored));
        }
    };
    for (const runner::SceneryRow& row : place.rows) {
        for (const std::optional<std::size_t> model : row.models) {
            need(model, false);
            need(model, row.sides != runner::RowSides::one);
        }
    }
    for (const runner::Landmark& landmark : place.landmarks) {
        need(landmark.model, false);
    }
    need(place.sky.model, false);
    need(place.doorway, false);
    return scenery;
}

/// By the digest of the record.
std::map<std::uint64_t, Scenery>& kept_scenery() {
    static std::map<std::uint64_t, Scenery> kept;
    return kept;
}

}  // namespace

const Scenery& scenery_of(const runner::PlaceDef& place) {
    if (!kept_scenery().contains(place.digest)) {
        kept_scenery().emplace(place.digest, build_scenery(place));
    }
    return kept_scenery().at(place.digest);
}

void prepare_scenery(const runner::Catalog& catalog) {
    std::erase_if(kept_scenery(), [&](const auto& kept) {
        return std::ranges::find(catalog.places, kept.first, &runner::PlaceDef::digest) == catalog.places.end();
    });
    for (const auto& place : catalog.places) {
        scenery_of(*place);
    }
}

}  // namespace art
