// `corridor lab`: measures the animation of every creature, records one of Kern's strides, or draws filmstrips.
#pragma once

#include "tools/options.hpp"

namespace tools {

struct LabOptions {
    OptionalPath json;
    std::optional<double> gait_speed;  ///< In m/s. Asks for one stride instead of the course.
    OptionalPath csv;
    OptionalPath filmstrips;  ///< A folder. Asks for pictures instead of the course.
};

/// Returns the program's exit status.
int run_lab(const LabOptions& options);

}  // namespace tools
