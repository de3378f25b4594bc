// The lab's measurements for one segment, and their limits.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

inline constexpr double slip_limit = 2;
inline constexpr double ground_error_limit = 3;
inline constexpr double reach_shortfall_limit = 1;
/// For the moves. A joint that jumped by 15 degrees or by 13 cm between two samples would break one of these.
inline constexpr double joint_speed_limit = 60;
inline constexpr double joint_travel_limit = 30;

/// What a segment must be seen to stand on.
enum class Footing : std::uint8_t { ground, face, none };

struct Figures {
    std::string name;
    Footing footing = Footing::ground;
    int hold_samples = 0;           ///< Those of the stance samples that were of a hand or a foot on a face.
    int stance_samples = 0;         ///< Steps between two instants of one foot's stance, over all the feet.
    double stance_share = 0;        ///< Of all the feet's steps, 0..1.
    double distance_m = 0;          ///< That the body travelled over the ground, or over a face.
    double slip_mm_per_m = 0;       ///< Of all the feet together. A body that travels under a metre is charged for one.
    double ground_error_mm = 0;     ///< Mean, in stance.
    double reach_shortfall_mm = 0;  ///< Mean, in stance.
    double deepest_mm = 0;          ///< The furthest that a foot was inside the ground, in stance or swing.
    double peak_joint_speed = 0;    ///< rad/s, of any bone against its parent.
    double move_joint_speed = 0;    ///< The same, from the first instant of a move's pose to its last.
    double move_joint_travel = 0;   ///< m/s, of any joint against the body, in those instants.
    double pose_jerk = 0;           ///< m/s³, RMS over the joints against the body, from tick to tick.
    int backward_knees = 0;         ///< Instants, over all the legs.

    /// A word for each limit that is broken. A figure that is not a number breaks its limit.
    std::vector<std::string_view> misses() const;
};

struct CreatureFigures {
    std::string name;
    std::vector<Figures> segments;
};

}  // namespace lab
