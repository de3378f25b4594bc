#include "present/runner/boss/stations.hpp"

#include "engine/core/blend.hpp"

namespace present {

StationMix station_mix(runner::Station station) {
    return {.beside = station == runner::Station::beside ? 1.0f : 0.0f,
            .behind = station == runner::Station::behind ? 1.0f : 0.0f};
}

StationMix leaping(const StationMix& from, const StationMix& to, float share) {
    const float flown = core::smoothstep(share);
    const float distance = std::max(std::abs(to.beside - from.beside), std::abs(to.behind - from.behind));
    return {.beside = core::mix(from.beside, to.beside, flown),
            .behind = core::mix(from.behind, to.behind, flown),
            .leap = core::mix(from.leap, to.leap, flown) * (1 - distance) + 4 * flown * (1 - flown) * distance};
}

gfx::vec3 station_place(const StationMix& mix, gfx::vec3 home, float flank) {
    constexpr gfx::vec3 beside{5, beside_height, -6.5};
    constexpr float behind_z = 4.9f;
    constexpr float leap_height = 1.7f;
    // To or from behind, it swings wide of the lanes and of the camera.
    const float swerve = 2.2f * mix.leap * core::saturate(4 * mix.behind);
    return {mix.mixed(home.x, beside.x, flank) + swerve,
            mix.mixed(home.y, beside.y, behind_height) + leap_height * mix.leap, mix.mixed(home.z, beside.z, behind_z)};
}

gfx::Transform station_root(const StationMix& mix, gfx::vec3 home, float flank) {
    return gfx::at(station_place(mix, home, flank)).yawed(mix.mixed(0, -0.45f, -2.6f)).scaled(mix.mixed(1, 0.5f, 0.3f));
}

}  // namespace present
