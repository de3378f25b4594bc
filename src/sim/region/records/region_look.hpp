// How a region looks and sounds. The rules only carry it, and every default is the Meadow's. Metres, hours and radians.
#pragma once

#include <optional>

#include "sim/region/records/basics.hpp"

namespace region {

/// The colours of one time of day. One that is left out is the Meadow's under a sun as high.
struct SkyColors {
    std::optional<Tint> light;    ///< Of the sun or the moon.
    std::optional<Tint> ambient;  ///< From above,
    std::optional<Tint> bounce;   ///< and from below.
    std::optional<Tint> horizon;  ///< And of the haze.
    std::optional<Tint> low_sky;
    std::optional<Tint> zenith;
    std::optional<Tint> glow;  ///< About the sun.
    std::optional<Tint> cloud;
};

struct SunPath {
    float rises = 5.7f;
    float sets = 19.3f;
    float height = 0.96f;  ///< At noon. Below zero it never shows.
};

enum class CloudShape : std::uint8_t { heaps, streaks };
constexpr auto spellings(CloudShape) {
    return core::words("heaps", "streaks");
}

struct CloudLook {
    int count = 17;
    CloudShape shape = CloudShape::heaps;
};

struct AuroraLook {
    float strength = 0;
    Tint hem = 0x50ffb0;
    Tint crown = 0x9060ff;
};

enum class MoonShape : std::uint8_t { full, crescent, ringed, none };
constexpr auto spellings(MoonShape) {
    return core::words("full", "crescent", "ringed", "none");
}

struct MoonLook {
    MoonShape shape = MoonShape::full;
    float size = 1;
    Tint color = 0xf4f2dc;
};

enum class RidgeShape : std::uint8_t { peaks, spires, shelves, towers, none };
constexpr auto spellings(RidgeShape) {
    return core::words("peaks", "spires", "shelves", "towers", "none");
}

/// One ring of the skyline.
struct RidgeLook {
    RidgeShape shape = RidgeShape::peaks;
    Tint color = 0;
    std::optional<Tint> cap;  ///< Of its snow, or of its towers' windows.
    float height = 1;         ///< Against the Meadow's.
};

struct LeafTints {
    Tint shaded = 0;
    Tint sunlit = 0;
};

enum class Footing : std::uint8_t { grass, earth, snow, ice };
constexpr auto spellings(Footing) {
    return core::words("grass", "earth", "snow", "ice");
}

enum class Afloat : std::uint8_t { lilies, floes, none };
constexpr auto spellings(Afloat) {
    return core::words("lilies", "floes", "none");
}

enum class WeatherKind : std::uint8_t { snow, petals, leaves, embers, motes };
constexpr auto spellings(WeatherKind) {
    return core::words("snow", "petals", "leaves", "embers", "motes");
}

struct WeatherLook {
    WeatherKind kind = WeatherKind::snow;
    float amount = 0.5f;
    std::vector<Tint> colors;  ///< The kind's own if empty.
};

struct WildlifeLook {
    bool birds = true;
    bool butterflies = true;
    bool fireflies = true;
    Tint glow = 0xd8ff70;  ///< Of the fireflies.
};

enum class Soundscape : std::uint8_t { woodland, polar, still };
constexpr auto spellings(Soundscape) {
    return core::words("woodland", "polar", "still");
}

enum class Tune : std::uint8_t { pastoral, glassy, warm };
constexpr auto spellings(Tune) {
    return core::words("pastoral", "glassy", "warm");
}

struct RegionLook {
    Tint grass = 0x62a446;
    Tint dry_grass = 0x9cb848;
    Tint rock = 0x9c9488;
    Tint earth = 0xe6c48c;
    float patches = 1;         ///< How much of the ground is in lighter and darker patches.
    float tufts = 1;           ///< Against the Meadow's,
    float flowers = 1;         ///< likewise.
    std::vector<Tint> petals;  ///< Of the flowers in the grass. White and yellow if empty.
    Tint pebbles = 0xe8d8bc;
    float sparkle = 0;
    Footing footing = Footing::grass;
    Footing path_footing = Footing::earth;
    std::optional<Tint> dust;  ///< Kicked up by feet.

    // These repaint the kit's props.
    std::vector<LeafTints> foliage;
    std::optional<LeafTints> needles;
    std::optional<Tint> dusting;  ///< Lies on whatever faces up.

    Tint deep_water = 0x1870a8;
    Tint shallow_water = 0x68d0c0;
    float water_glow = 0;
    float steam = 0;
    Afloat afloat = Afloat::lilies;

    Tint sky = 0xffffff;  ///< Multiplies every colour of every hour.
    SkyColors day;
    SkyColors dusk;  ///< And dawn.
    SkyColors night;
    SunPath sun;
    float haze = 330;  ///< The distance at which the land is lost in it.
    CloudLook clouds;
    int stars = 2;  ///< In fields of a few hundred.
    AuroraLook aurora;
    MoonLook moon;
    RidgeLook near_skyline{.color = 0x3c7c90};
    RidgeLook far_skyline{.color = 0x6c84c8};

    std::vector<WeatherLook> weather;
    float wind = 1;  ///< m/s, at which the weather drifts.
    WildlifeLook wildlife;
    Soundscape ambience = Soundscape::woodland;
    Tune music = Tune::pastoral;

    Id rift_closed_by;  ///< A flag.
};

}  // namespace region
