// A part of the ship that a stage runs through, or that a boss is fought in: its light, sky, scenery and music. The
// rules only carry it, and it is in no hash. Metres and seconds; each `model` is an index into the place's own kit.
#pragma once

#include "engine/parts/model.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace runner {

struct PlaceLight {
    glm::vec3 toward{-0.35, 0.8, 0.55};  ///< The key light.
    parts::Color key{0.5, 0.46, 0.42, 1};
    parts::Color above{0.66, 0.65, 0.77, 1};
    parts::Color below{0.42, 0.39, 0.56, 1};
    parts::Color rim{0.27, 0.31, 0.63, 1};
    parts::Color fog{0.1, 0.1, 0.25, 1};
    float fog_from = 14;
    float fog_to = 110;
    float polish = 0.5f;
    parts::Color lanes{0.4, 0.55, 0.8, 1};
};

struct PlaceSky {
    struct Stop {
        float elevation = 0;  ///< Radians.
        parts::Color color{1};
    };

    std::vector<Stop> stops;  ///< Upward. With none, the sky is the colour of the fog.
    std::optional<parts::Color> nebula;
    int stars = 0;
    std::optional<std::size_t> model;  ///< Centred on the camera, inside a dome of radius 100.
    bool through_windows = false;      ///< The place is closed in, and shows it nowhere else.
};

enum class RowSides : std::uint8_t { one, both, alternate };
constexpr auto spellings(RowSides) {
    return core::words("one", "both", "alternate");
}

/// Models set out at even steps along the track.
struct SceneryRow {
    std::vector<std::optional<std::size_t>> models;  ///< Not empty. Where there is none, a gap is left.
    bool shuffled = false;
    float every = 8;
    glm::vec3 at{0};
    RowSides sides = RowSides::one;
    parts::Variation vary;
    float speed = 0;  ///< Its own, the way that Hoppy runs.
    float until = 110;
    float haze = 1;
    bool shadows = false;
};

struct Landmark {
    std::size_t model = 0;
    float share = 0.5f;  ///< Of the way through the stage.
    glm::vec3 at{0};
    float until = 110;
    float haze = 1;
    std::vector<std::size_t> clears;  ///< The rows that give way to it,
    float length = 0;                 ///< for this far.
};

/// Specks in the air beside the track.
struct Motes {
    int count = 0;
    parts::Color color{1};
    glm::vec2 size{0.07f};
    float rise = 0.5f;  ///< m/s.
    float spread = 1;   ///< How far they reach beyond the track's edge.
    float height = 6;
};

struct PlaceDef {
    std::string id;
    std::uint64_t digest = 0;  ///< Of the record, so that what is built from it can be kept for the next run.
    std::string name;
    std::optional<int> order;  ///< Stages go through those that have one, from the lowest up. An arena has none.
    std::string music;
    PlaceLight light;
    float winding = 0;  ///< How far the picture of the track swings to each side, and climbs, at 90 m.
    float climb = 0;
    parts::Kit kit;
    PlaceSky sky;
    std::vector<SceneryRow> rows;
    std::vector<Landmark> landmarks;
    std::optional<std::size_t> doorway;  ///< The frame of the way out.
    Motes motes;
};

/// If the catalog has no place for a stage, or none of that id, these give one that is only fog.
const PlaceDef& stage_place(const Catalog& catalog, int stage_index);
const PlaceDef& place_named(const Catalog& catalog, const std::string& id);
const PlaceDef& arena_of(const Catalog& catalog, const BossDef& boss);

/// How many stages it takes to see every place.
int stage_place_count(const Catalog& catalog);

}  // namespace runner
