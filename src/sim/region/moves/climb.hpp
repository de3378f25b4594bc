// Hoppy's hold on a steep face, and how it moves up, down and round it. Traversal owns one while Hoppy climbs. Metres.
#pragma once

#include <optional>

#include "sim/region/land/land.hpp"

namespace region {

class Climb {
public:
    enum class Outcome : std::uint8_t { holding, at_top, at_foot };

    /// The face that someone standing at `feet` would take hold of by reaching along the unit `way`.
    static std::optional<Climb> grab(const Land& land, vec3 feet, vec2 way);

    /// One tick. Pushing toward the face climbs, pulling back descends, and the rest goes sideways.
    Outcome step(vec2 stick, float speed);

    vec3 grip() const { return grip_; }
    /// Out of the face.
    vec3 normal() const { return normal_; }
    /// The unit way into the face.
    vec2 facing() const;
    /// Where the body hangs.
    vec3 feet() const;
    /// Where to stand, once it is `at_top`.
    vec3 top() const { return top_; }

private:
    Climb(const Land& land, const physics::Hit& hit) : land_(&land), grip_(hit.point), normal_(hit.normal) {}

    /// Takes hold there if it can be climbed, and says whether it did.
    bool take_hold(const std::optional<physics::Hit>& hit);
    /// Looks for somewhere to stand just above and behind the grip.
    bool find_top();

    const Land* land_;
    vec3 grip_;
    vec3 normal_;
    vec3 top_{0};
};

}  // namespace region
