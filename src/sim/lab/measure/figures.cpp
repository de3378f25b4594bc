#include "sim/lab/measure/figures.hpp"

namespace lab {

std::vector<std::string_view> Figures::misses() const {
    std::vector<std::string_view> missed;
    const auto require = [&missed](bool held, std::string_view word) {
        if (!held) {
            missed.push_back(word);
        }
    };
    require(footing == Footing::none || (footing == Footing::face ? hold_samples : stance_samples) > 0, "no-stance");
    require(slip_mm_per_m <= slip_limit, "slip");
    require(ground_error_mm <= ground_error_limit, "ground");
    require(reach_shortfall_mm <= reach_shortfall_limit, "reach");
    require(backward_knees == 0, "knees");
    require(move_joint_speed <= joint_speed_limit && move_joint_travel <= joint_travel_limit, "pop");
    return missed;
}

}  // namespace lab
