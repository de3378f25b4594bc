#include "engine/anim/feet/foothold.hpp"

namespace anim {
namespace {

constexpr float edge_tolerance = 0.2f;  // In foot lengths: ground that strays further from its own slope is a step.
constexpr float longest_step = 0.7f;    // Of the range that is searched.
constexpr int edge_searches = 3;
constexpr float steepest_normal = 0.5f;

/// Looks at the ground along a foot's length. Places are metres ahead of the spot.
struct SoleProbe {
    vec3 spot;
    vec3 ahead;
    float range;
    const GroundProbe& probe;

    GroundHit at(float place) const {
        GroundHit hit = probe(spot + ahead * place + up * range, 2 * range).value_or(GroundHit{spot.y - 2 * range});
        hit.normal = hit.normal.y < steepest_normal ? up : hit.normal;
        return hit;
    }

    bool within_step(const GroundHit& hit) const { return std::abs(hit.height - spot.y) < longest_step * range; }

    float slope(const GroundHit& hit) const { return -glm::dot(hit.normal, ahead) / hit.normal.y; }

    /// Whether the rise between two hits is one that their own slopes could account for.
    bool continuous(const GroundHit& rear, const GroundHit& front, float apart, float foot_length) const {
        const float rise = front.height - rear.height;
        const float allowance = edge_tolerance * foot_length;
        return rise > std::min(slope(rear), slope(front)) * apart - allowance &&
               rise < std::max(slope(rear), slope(front)) * apart + allowance;
    }

    /// How far to move a foot that has an edge under it.
    float way_off_edge(float heel, const GroundHit& under_heel, const GroundHit& under_toe, float length) const {
        float near = 0;
        float far = length;
        for (int search = 0; search < edge_searches; ++search) {
            const float middle = (near + far) / 2;
            (continuous(under_heel, at(heel + middle), middle, length) ? near : far) = middle;
        }
        // Leaving room for the toes, which reach past the ball of the foot.
        constexpr float toe_room = 0.3f;
        const bool back =
            within_step(under_heel) == within_step(under_toe) ? near >= length / 2 : within_step(under_heel);
        return back ? near - length * (1 + toe_room) : far + 0.1f * length;
    }
};

std::optional<Foothold> firm_foothold(const Leg& leg, vec3 spot, float facing, float range, const GroundProbe& probe) {
    const quat turned = yaw(facing);
    const SoleProbe sole_probe{spot, turned * forward, range, probe};
    const float length = std::max(leg.heel_back + leg.toe_ahead, 0.01f * leg.reach);
    float heel = -leg.heel_back;
    GroundHit under_heel = sole_probe.at(heel);
    GroundHit under_toe = sole_probe.at(heel + length);
    if (!sole_probe.continuous(under_heel, under_toe, length, length)) {
        heel += sole_probe.way_off_edge(heel, under_heel, under_toe, length);
        under_heel = sole_probe.at(heel);
        under_toe = sole_probe.at(heel + length);
    }
    if (!sole_probe.within_step(under_heel) || !sole_probe.within_step(under_toe) ||
        !sole_probe.continuous(under_heel, under_toe, length, length)) {
        return std::nullopt;
    }

    // The sole lies along the chord from heel to toe, and banks with the ground across it.
    const vec3 along = glm::normalize(sole_probe.ahead * length + up * (under_toe.height - under_heel.height));
    const vec3 across = direction_or(glm::cross(along, under_heel.normal + under_toe.normal), turned * rightward);
    const vec3 heel_point = level(spot) + sole_probe.ahead * heel + up * under_heel.height;
    const quat rotation = glm::quat_cast(glm::mat3(across, glm::cross(across, along), -along));
    return Foothold{{rotation, heel_point + along * leg.heel_back}, facing};
}

}  // namespace

Transform Foothold::ankle(const Leg& leg, float rocked) const {
    const vec3 pivot{0, 0, rocked > 0 ? leg.heel_back : -leg.toe_ahead};
    const quat rotation = sole.rotation * tilt({rocked, 0, 0});
    return {rotation, sole * pivot + rotation * (up * leg.ankle_height - pivot)};
}

Foothold find_foothold(const Leg& leg, vec3 spot, vec3 refuge, float facing, float range, const GroundProbe& probe) {
    for (const float retreat : {0.0f, 0.3f, 0.6f, 1.0f}) {
        if (const auto found = firm_foothold(leg, glm::mix(spot, refuge, retreat), facing, range, probe)) {
            return *found;
        }
    }
    // The body itself is on the brink, so any side of it will do.
    for (const float distance : {0.3f * leg.reach, 0.6f * leg.reach}) {
        for (const vec3 side : {-forward, rightward, -rightward, forward}) {
            if (const auto found = firm_foothold(leg, refuge + yaw(facing) * side * distance, facing, range, probe)) {
                return *found;
            }
        }
    }
    return {{yaw(facing), spot}, facing};
}

}  // namespace anim
