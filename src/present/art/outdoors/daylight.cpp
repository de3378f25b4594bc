#include "present/art/outdoors/daylight.hpp"

#include <algorithm>
#include <array>

#include "engine/core/blend.hpp"

namespace art {
namespace {

/// Colours as 0xRRGGBB.
struct HourSwatch {
    float hour;
    unsigned key;
    unsigned from_above;
    unsigned from_below;
    unsigned horizon;
    unsigned low_sky;
    unsigned zenith;
    unsigned sunglow;
    unsigned cloud;
};

constexpr float sunrise = 5.7f;
constexpr float sunset = 19.3f;
/// The key light passes between moon and sun at these hours, when it is black.
constexpr float first_light = 5.2f;
constexpr float last_light = 19.8f;

constexpr std::array<HourSwatch, 12> hour_swatches{{
    {0.0f, 0x26364c, 0x4a5c98, 0x343c6c, 0x2c4278, 0x1a2a60, 0x0a1034, 0x2c4278, 0x46568c},
    {4.4f, 0x26364c, 0x4a5c98, 0x343c6c, 0x2c4278, 0x1a2a60, 0x0a1034, 0x2c4278, 0x46568c},
    {first_light, 0x000000, 0x7c78b0, 0x54507c, 0x9c7ca8, 0x5860a4, 0x242c6c, 0xf09078, 0xb088b0},
    {6.2f, 0xc88448, 0xa098c0, 0x806c80, 0xfcc8ac, 0xc0acd4, 0x5c80cc, 0xffe098, 0xffd8c8},
    {8.0f, 0x947c50, 0xa4b0cc, 0x908878, 0xe0ecec, 0x94ccf0, 0x4890e0, 0xfff4d0, 0xfffaf0},
    {12.0f, 0x786c4c, 0xa4b4d0, 0x9c9480, 0xcce8f4, 0x7cc4f4, 0x3484e0, 0xe8f8ff, 0xffffff},
    {16.0f, 0x90784c, 0xa4b0cc, 0x988c78, 0xdcecec, 0x88c4ec, 0x4088dc, 0xfff4d0, 0xfffaf0},
    {17.8f, 0xc88c40, 0xa4a0bc, 0x8c7470, 0xfcdca8, 0xbcbcd4, 0x5080cc, 0xffe490, 0xffe8c8},
    {18.9f, 0xd87430, 0x9484b4, 0x745878, 0xf8a484, 0xb878ac, 0x444c9c, 0xffcc68, 0xffb49c},
    {last_light, 0x000000, 0x746ca8, 0x504878, 0x8c649c, 0x4c4c94, 0x202464, 0xe8785c, 0x9870a4},
    {20.8f, 0x26364c, 0x4a5c98, 0x343c6c, 0x2c4278, 0x1a2a60, 0x0a1034, 0x2c4278, 0x46568c},
    {24.0f, 0x26364c, 0x4a5c98, 0x343c6c, 0x2c4278, 0x1a2a60, 0x0a1034, 0x2c4278, 0x46568c},
}};

constexpr const HourSwatch& night_swatch = hour_swatches[0];
constexpr const HourSwatch& noon_swatch = hour_swatches[5];
constexpr const HourSwatch& dusk_swatch = hour_swatches[8];

/// How much of each swatch is dusk, and how much is day. The rest is night.
constexpr std::array<vec2, hour_swatches.size()> swatch_phases{
    {{0, 0}, {0, 0}, {0.45, 0}, {0.85, 0.15}, {0.12, 0.88}, {0, 1}, {0.12, 0.88}, {0.55, 0.45}, {1, 0}, {0.45, 0}}};

/// The hour at which the swatches' own day has come as far, for a day of another length.
float swatch_hour(float hour, const region::SunPath& sun) {
    constexpr float twilight = 1.5f;
    const std::array<vec2, 6> knots{{{0, 0},
                                     {sun.rises - twilight, sunrise - twilight},
                                     {sun.rises, sunrise},
                                     {sun.sets, sunset},
                                     {sun.sets + twilight, sunset + twilight},
                                     {24, 24}}};
    float warped = 0;
    for (std::size_t knot = 1; knot < knots.size(); ++knot) {
        warped += (knots[knot].y - knots[knot - 1].y) * core::ramp(hour, knots[knot - 1].x, knots[knot].x);
    }
    return warped;
}

/// One of the colours, as a swatch and as a look name it.
struct SkyPart {
    unsigned HourSwatch::* own;
    std::optional<region::Tint> region::SkyColors::* given;
};

/// The swatch's own, unless the look has something to say about a time of day that the swatch is made of.
Color swatch_color(std::size_t swatch, SkyPart part, const region::RegionLook& look) {
    const vec2 phase = swatch_phases[swatch];
    const float darkness = 1 - phase.x - phase.y;
    const std::optional<region::Tint> night = look.night.*part.given;
    const std::optional<region::Tint> dusk = look.dusk.*part.given;
    const std::optional<region::Tint> day = look.day.*part.given;
    const float brightness = core::ramp(look.sun.height, 0.05f, 0.5f);
    const bool restyled =
        brightness < 1 || (night && darkness > 0.01f) || (dusk && phase.x > 0) || (day && phase.y > 0);
    // Whatever the look, the key light is black as it passes between moon and sun.
    if (!restyled || hour_swatches[swatch].*part.own == 0) {
        return gfx::rgb(hour_swatches[swatch].*part.own);
    }
    const Color by_night = gfx::rgb(night.value_or(night_swatch.*part.own));
    const Color by_dusk =
        dusk ? gfx::rgb(*dusk)
             : glm::mix(by_night, gfx::rgb(dusk_swatch.*part.own), core::ramp(look.sun.height, -0.2f, 0.05f));
    const Color by_day = day ? gfx::rgb(*day) : glm::mix(by_dusk, gfx::rgb(noon_swatch.*part.own), brightness);
    return {vec3(by_night * darkness + by_dusk * phase.x + by_day * phase.y), 1};
}

Color bright_enough(Color ambient) {
    const float lack = least_ambient - glm::dot(vec3(ambient), vec3(0.3, 0.59, 0.11));
    return ambient + Color(vec3(std::max(lack, 0.0f)), 0);
}

/// `bearing` is clockwise from north.
vec3 toward_sky(float bearing, float elevation) {
    const vec2 level = gfx::around(bearing) * std::cos(elevation);
    return {level.y, std::sin(elevation), -level.x};
}

/// In a long day it rises and sets well to the north. One that never rises still nears the horizon at noon.
vec3 sun_at(float hour, const region::SunPath& sun) {
    constexpr float midsummer_height = 0.96f;
    const float day = (hour - sunrise) / (sunset - sunrise);
    const float height = std::sin(gfx::pi * day);
    const float below_noon = 0.9f - height * (0.35f + 0.55f * std::abs(height));
    const float sweep = (gfx::turn - 1.8f) * std::min((sun.sets - sun.rises) / (sunset - sunrise), 1.2f);
    return toward_sky(gfx::pi + sweep * (day - 0.5f),
                      sun.height - below_noon * std::max(sun.height, 0.15f) / midsummer_height);
}

/// It keeps low in the north, where a camera that looks down on Hoppy can see it. One that is seen by day never sets.
vec3 moon_at(float hour, bool all_day) {
    const float from_midnight = std::remainder(hour, 24.0f);
    if (all_day) {
        const vec2 circuit = gfx::around(gfx::turn * hour / 24);
        return toward_sky(-0.3f - 0.25f * circuit.y, 0.23f + 0.02f * circuit.x);
    }
    return toward_sky(-0.25f - from_midnight * 0.14f, 0.2f * std::cos(from_midnight * 0.24f));
}

/// Lifted, so that level ground always catches some and shadows stay short enough to read.
vec3 raised(vec3 direction, float least) {
    return glm::normalize(vec3(direction.x, std::max(direction.y, least), direction.z));
}

}  // namespace

Daylight daylight_at(float hour, const region::RegionLook& look) {
    using Given = region::SkyColors;
    const float time = swatch_hour(hour, look.sun);
    const HourSwatch* after =
        std::ranges::upper_bound(hour_swatches.data() + 1, &hour_swatches.back(), time, {}, &HourSwatch::hour);
    const auto next = static_cast<std::size_t>(after - hour_swatches.data());
    const float share = core::ramp(time, hour_swatches[next - 1].hour, after->hour);
    const auto plain = [&](SkyPart part) {
        return glm::mix(swatch_color(next - 1, part, look), swatch_color(next, part, look), share);
    };
    const auto blend = [&](SkyPart part) { return plain(part) * gfx::rgb(look.sky); };
    const auto darkness = [&](float dawn, float dusk, float hours) {
        return 1 - core::ramp(time, dawn - hours, dawn) + core::ramp(time, dusk, dusk + hours);
    };
    const bool sunlit = time > first_light && time < last_light;
    const float dark_at_noon = 1 - core::ramp(look.sun.height, -0.14f, 0.0f);
    const vec3 to_sun = sun_at(time, look.sun);
    const vec3 to_moon = moon_at(time, dark_at_noon > 0);
    const Color horizon = blend({&HourSwatch::horizon, &Given::horizon});
    const Color sunglow = blend({&HourSwatch::sunglow, &Given::glow});
    return {
        .air = {.key_direction = sunlit ? raised(to_sun, 0.42f) : raised(to_moon, 1.1f),
                .key = blend({&HourSwatch::key, &Given::light}),
                .sky = bright_enough(plain({&HourSwatch::from_above, &Given::ambient})) * gfx::rgb(look.sky),
                .ground = blend({&HourSwatch::from_below, &Given::bounce}),
                .rim = gfx::dimmed(horizon, 0.1f),
                .fog = horizon,
                .fog_start = 18,
                .fog_end = look.haze,
                .sheen = 0.15f,
                .shadow_radius = 48,
                .lamplight = std::max(darkness(6.6f, 18.3f, 1.3f), 1 - core::ramp(look.sun.height, -0.05f, 0.1f))},
        .low_sky = blend({&HourSwatch::low_sky, &Given::low_sky}),
        .zenith = blend({&HourSwatch::zenith, &Given::zenith}),
        .sunglow = gfx::faded(sunglow, 1 - darkness(first_light, last_light, 0.8f)),
        .cloud = blend({&HourSwatch::cloud, &Given::cloud}),
        .to_sun = to_sun,
        .to_moon = to_moon,
        .night = std::max(darkness(sunrise, sunset, 1.2f), dark_at_noon),
    };
}

Color sky_color(const Daylight& light, vec3 direction) {
    constexpr float low_sky_height = 0.19f;
    const Color low = glm::mix(light.air.fog, light.low_sky, core::ramp(direction.y, 0.03f, low_sky_height));
    const Color plain = glm::mix(low, light.zenith, core::ramp(direction.y, low_sky_height, 0.6f));
    const float sunward = core::ramp(glm::dot(direction, light.to_sun), 0.45f, 1.0f);
    const float glow = sunward * sunward * light.sunglow.a * (1 - core::ramp(direction.y, 0.1f, 0.6f) * 0.8f);
    return {glm::mix(vec3(plain), vec3(light.sunglow), 0.85f * glow), 1};
}

}  // namespace art
