// One stride of one leg, as a gait laboratory would record it: from a foot strike to that foot's next.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "sim/lab/measure/observation.hpp"

namespace lab {

inline constexpr int stride_percent_step = 2;

/// Degrees, seen from the side. Flexion is positive, which at the ankle is toes up.
struct LegAngles {
    double hip = 0;  ///< Against the pelvis.
    double knee = 0;
    double ankle = 0;
};

struct Stride {
    double metres = 0;  ///< Between the two footprints.
    double seconds = 0;
    double steps_per_minute = 0;  ///< From the strikes of every foot.
    double duty = 0;              ///< The share of the stride that the foot is down.
    std::array<LegAngles, 100 / stride_percent_step + 1> angles{};
};

/// Indices into a film.
struct FrameSpan {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// From the first leg's first strike to its second.
std::optional<FrameSpan> first_stride(std::span<const Observation> film);

/// That stride, measured. The film's observations are `interval` seconds apart.
std::optional<Stride> find_stride(std::span<const Observation> film, double interval);

}  // namespace lab
