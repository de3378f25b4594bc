#include "present/region/land/weather.hpp"

#include <array>

#include "engine/core/blend.hpp"
#include "present/art/outdoors/noise.hpp"
#include "present/common/flakes.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

struct WeatherStyle {
    Flake::Shape shape;
    std::array<unsigned, 2> colors;
    int most;
    float radius;
    float fall;  ///< m/s.
    float sway;
};

// In the order of region::WeatherKind.
constexpr std::array<WeatherStyle, 5> weather_styles{{
    {Flake::Shape::speck, {0xffffff, 0xe4f0ff}, 520, 0.075f, 1.1f, 0.35f},
    {Flake::Shape::petal, {0xffb4d4, 0xfff0f4}, 260, 0.075f, 0.65f, 0.6f},
    {Flake::Shape::leaf, {0xf8a838, 0xd85830}, 170, 0.12f, 0.9f, 0.8f},
    {Flake::Shape::spark, {0xffc060, 0xff7038}, 130, 0.06f, -0.8f, 0.4f},
    {Flake::Shape::spark, {0xfff4c0, 0xc0f0ff}, 130, 0.05f, -0.06f, 0.5f},
}};

/// The air is filled with copies of one box of flakes, and only the box that is just before the camera is drawn.
void draw_fall(gfx::DrawList& list, const region::WeatherLook& weather, gfx::vec3 drift, gfx::Color lit, float clock) {
    constexpr gfx::vec3 box{22, 12, 22};
    const WeatherStyle& style = weather_styles.at(static_cast<std::size_t>(weather.kind));
    const gfx::vec3 eye = list.camera.position;
    const gfx::vec3 ahead = glm::normalize(list.camera.target - eye);
    const gfx::vec3 centre = eye + ahead * 10.0f + gfx::vec3(0, 1.5f, 0);
    const gfx::Transform facing = list.facing_camera(centre);
    const auto count = static_cast<int>(weather.amount * static_cast<float>(style.most));
    for (int index = 0; index < count; ++index) {
        const int seed = index + 1000 * static_cast<int>(weather.kind);
        const float pace = 0.7f + 0.6f * art::speckle(seed, 3);
        const float phase = pace * clock + static_cast<float>(index);
        const gfx::vec3 start = gfx::vec3(art::speckle(seed), art::speckle(seed, 1), art::speckle(seed, 2)) * box;
        const gfx::vec3 travelled = (drift - gfx::vec3(0, style.fall * clock, 0)) * pace +
                                    gfx::vec3(std::sin(phase), 0, std::cos(0.8f * phase)) * style.sway;
        const gfx::vec3 within = glm::fract((start + travelled - centre) / box) - 0.5f;
        const gfx::vec3 position = centre + within * box;
        const gfx::vec3 inset = 0.5f - glm::abs(within);
        // One that came close to the lens would fill the picture.
        const float presence = core::ramp(std::min({inset.x, inset.y, inset.z}), 0.0f, 0.08f) *
                               core::ramp(glm::dot(position - eye, ahead), 1.8f, 3.5f);
        if (presence > 0) {
            const gfx::Color color = gfx::rgb(weather.colors.empty() ? style.colors.at(index % 2)
                                                                     : weather.colors[index % weather.colors.size()]);
            draw_flake(list, facing,
                       {style.shape, position, style.radius * pace, 2 * phase,
                        gfx::faded(style.shape == Flake::Shape::spark ? color : color * lit, presence)});
        }
    }
}

/// One glint to each square of the ground, which catches the light now and then, and as the camera moves.
void draw_frost_glints(gfx::DrawList& list, const region::Land& land, float amount, float clock) {
    constexpr int across = 18;
    constexpr float side = 1.1f;
    const gfx::vec3 eye = list.camera.position;
    const gfx::vec2 centre = region::plan_of(eye + glm::normalize(list.camera.target - eye) * 11.0f);
    const glm::ivec2 low = glm::ivec2(glm::floor(centre / side)) - across / 2;
    const gfx::vec3 right = list.camera.right();
    const gfx::vec3 up = list.camera.up();
    for (int index = 0; index < across * across; ++index) {
        const glm::ivec2 square = low + glm::ivec2(index % across, index / across);
        const int seed = square.y * 1024 + square.x;
        const gfx::vec2 place = (gfx::vec2(square) + gfx::vec2(art::speckle(seed, 1), art::speckle(seed, 2))) * side;
        const float angle = 1.1f * clock + 0.5f * (eye.x + eye.z) + gfx::turn * art::speckle(seed, 3);
        const float size = 0.11f * core::ramp(std::sin(angle), 0.55f, 1.0f) *
                           (1 - core::ramp(glm::distance(place, centre), 0.35f * across * side, 0.45f * across * side));
        if (size > 0 && art::speckle(seed) < amount && land.water_depth_at(place) == 0) {
            const gfx::vec3 point = land.on_ground(place) + gfx::vec3(0, 0.07f, 0);
            list.sprites.blob(point, right * size, up * (0.25f * size), gfx::shining(gfx::Color(1)));
            list.sprites.blob(point, right * (0.25f * size), up * size, gfx::shining(gfx::Color(1)));
        }
    }
}

void draw_steam(gfx::DrawList& list, const region::Land& land, const region::Pond& pond, gfx::Color color,
                float clock) {
    constexpr float wisp_seconds = 7;
    const region::RegionLook& look = land.record().look;
    const int wisps = std::clamp(static_cast<int>(pond.radii.x + pond.radii.y), 8, 22);
    for (int wisp = 0; wisp < wisps; ++wisp) {
        const float lives = clock / wisp_seconds + gfx::share(wisp, wisps);
        const float age = glm::fract(lives);
        const int seed = static_cast<int>(lives) * wisps + wisp;
        const gfx::vec2 source = pond.at + gfx::around(gfx::turn * art::speckle(seed)) * pond.radii * 0.85f *
                                               std::sqrt(art::speckle(seed, 1));
        const float radius = 1 + 1.3f * age;
        const gfx::vec3 centre{source.x + look.wind * age * age, land.water_level(pond) + 0.7f + 3 * age, source.y};
        // A wisp that is near would cover the picture, which costs a software driver dear.
        const float distance = glm::distance(centre, list.camera.position);
        const float opacity = 0.7f * look.steam * std::sin(gfx::pi * std::sqrt(age)) *
                              core::ramp(distance, 6.0f, 11.0f) * (1 - core::ramp(distance, 70.0f, 90.0f));
        if (opacity > 0.01f) {
            list.sprites.blob(centre, list.camera.right() * radius, list.camera.up() * (1.25f * radius),
                              gfx::covering(gfx::faded(color, opacity)));
        }
    }
}

}  // namespace

void draw_weather(gfx::DrawList& list, const region::Land& land, const art::Daylight& light, float clock) {
    const region::RegionLook& look = land.record().look;
    // Brighter than the ground, or snow could not be seen against snow.
    const gfx::Color lit(glm::min(gfx::vec3(light.air.sky + 0.6f * light.air.key) + 0.25f, 1.0f), 1);
    if (look.sparkle > 0) {
        draw_frost_glints(list, land, look.sparkle, clock);
    }
    if (look.steam > 0) {
        for (const region::Pond& pond : land.record().ponds) {
            draw_steam(list, land, pond, glm::mix(lit, gfx::rgb(look.shallow_water), 0.25f * look.water_glow), clock);
        }
    }
    for (const region::WeatherLook& weather : look.weather) {
        draw_fall(list, weather, gfx::vec3(0.9, 0, 0.4) * (look.wind * clock), lit, clock);
    }
}

}  // namespace present
