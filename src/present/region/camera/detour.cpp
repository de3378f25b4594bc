#include "present/region/camera/detour.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "engine/core/blend.hpp"

namespace present {
namespace {

/// Seconds ahead for which a view should stay clear.
constexpr float camera_foresight = 0.4f;
/// Of the picture, which leaves the rest to the HUD.
constexpr gfx::vec2 framed_bounds{0.8f, 0.72f};

float ray_share(const physics::World& world, gfx::vec3 from, gfx::vec3 motion) {
    const std::optional<physics::Hit> hit = world.cast_ray(from, from + motion);
    return hit ? hit->share : 1;
}

/// Where a point that moves over the ground will soon be, short of any obstacle.
gfx::vec3 foreseen(const physics::World& world, gfx::vec3 point, gfx::vec3 velocity) {
    const gfx::vec3 motion = velocity * gfx::vec3(1, 0, 1) * camera_foresight;
    return glm::length(motion) < 0.05f ? point : point + motion * (0.9f * ray_share(world, point, motion));
}

}  // namespace

float Outlook::room(Orbit bearing, float most) const {
    return most * clear_share(*obstacles, pivot, bearing.outward() * most, eye_radius);
}

float Outlook::distance_to_show(const Subject& subject, Orbit bearing) const {
    const gfx::vec3 drift = (subject.velocity - hero.velocity) * gfx::vec3(1, 0, 1) * (camera_foresight / 2);
    float most = 0;
    for (const gfx::vec3 point : {subject.feet, subject.at(1), subject.feet + drift}) {
        most = std::max(most, lens.distance_to_show(point, pivot, bearing, framed_bounds));
    }
    return most;
}

float Outlook::trouble(Orbit bearing) const {
    constexpr float whisker_angle = 0.2f;
    const float to_show_both = other ? std::max(distance_to_show(*other, bearing), distance_to_show(hero, bearing)) : 0;
    const float enough = std::clamp(to_show_both, 0.75f * distance, distance);
    const float reach = room(bearing, distance);
    float sum = 3 * std::max(1 - reach / enough, 0.0f);

    const gfx::vec3 pivot_soon = foreseen(*obstacles, pivot, hero.velocity);
    for (const float aside : {-whisker_angle, whisker_angle}) {
        const Orbit whisker{bearing.yaw + aside, bearing.elevation};
        sum += 0.7f * (1 - ray_share(*obstacles, pivot_soon, whisker.outward() * enough));
    }

    const gfx::vec3 eye = pivot + bearing.outward() * reach;
    const auto hiding = [&](const Subject& subject) {
        const gfx::vec3 knees = subject.at(0.3f);
        const gfx::vec3 soon = foreseen(*obstacles, subject.at(0.5f), subject.velocity);
        return (obstacles->cast_ray(eye, knees) ? 1.2f : 0) + (obstacles->cast_ray(eye, soon) ? 0.7f : 0);
    };
    return sum + hiding(hero) + (other ? hiding(*other) : 0);
}

Detour Outlook::detour_from(Orbit bearing, Detour last, bool may_swing) const {
    constexpr std::array swings{0.0f, 0.25f, -0.25f, 0.55f, -0.55f, 0.9f, -0.9f, 1.4f, -1.4f, 2.0f, -2.0f};
    constexpr std::array lifts{0.0f, 0.15f, 0.35f, 0.6f, 0.95f};
    Detour best;
    float least = trouble(bearing);
    for (const float swing : std::span(swings).first(may_swing ? swings.size() : 1)) {
        for (const float most_lift : lifts) {
            const float lift = std::clamp(steepest_orbit - bearing.elevation, 0.0f, most_lift);
            const float effort = 0.4f * std::abs(swing) + 0.7f * lift + (swing * last.swing < 0 ? 0.25f : 0);
            if (effort == 0 || effort >= least) {
                continue;
            }
            if (const float cost = effort + trouble({bearing.yaw + swing, bearing.elevation + lift}); cost < least) {
                least = cost;
                best = {swing, lift};
            }
        }
    }
    return best;
}

}  // namespace present
