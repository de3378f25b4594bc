// What the lab asks of a creature, as presses of keys and sticks. Each trial starts afresh somewhere; its segments
// follow one another with no break, and each becomes a row of the report. Metres and m/s.
#pragma once

#include <string>
#include <vector>

#include "sim/lab/drive/steering.hpp"
#include "sim/lab/measure/figures.hpp"

namespace lab {

inline constexpr std::array corridor_speeds{12.0f, 24.0f, 38.0f};

/// Controls that are held for a while. Their presses happen on the first tick alone.
struct Move {
    core::Ticks ticks = 0;
    Controls controls;
};

struct Segment {
    std::string name;
    std::vector<Move> moves;
    Footing footing = Footing::ground;

    core::Ticks length() const;
    Controls controls_at(core::Ticks tick) const;
};

/// In the playground the subject has Hoppy's moves, and Hoppy's speeds in a region.
enum class Venue : std::uint8_t { course, runway, playground };

struct Trial {
    glm::vec3 start{};
    std::vector<Segment> segments;
    float corridor_speed = 0;  ///< Above zero, the trial runs in the Corridor and not on the course.
    Venue venue = Venue::course;
    bool can_swim = true;
};

using Script = std::vector<Trial>;

Script course_script(const Paces& paces);
Script corridor_script();

/// Holds what gives `intent` for `seconds`.
Move hold(double seconds, const physics::Intent& intent, const Paces& paces);

}  // namespace lab
