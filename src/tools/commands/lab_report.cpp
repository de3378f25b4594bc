#include "tools/commands/lab_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace tools {
namespace {

using Json = nlohmann::ordered_json;

template <class... Cells>
std::string table_line(const Cells&... cells) {
    std::string line = fmt::format("{:<23}{:>8}{:>8}{:>9}{:>9}{:>9}{:>7}{:>9}{:>8}{:>7}{:>7}{:>8}  {}", cells...);
    line.erase(line.find_last_not_of(' ') + 1);
    return line + '\n';
}

std::string decimal(double value, int places) {
    return fmt::format("{:.{}f}", value, places);
}

std::string at_most(double limit) {
    return fmt::format("<= {}", limit);
}

std::string table_heading(const std::string& creature) {
    return table_line(creature, "stance", "stance", "slip", "ground", "reach", "back", "deepest", "joint", "move",
                      "move", "jerk", "") +
           table_line("", "samples", "%", "mm/m", "mm", "mm", "knees", "mm", "rad/s", "rad/s", "m/s", "m/s^3", "") +
           table_line("limit", "> 0", "", at_most(lab::slip_limit), at_most(lab::ground_error_limit),
                      at_most(lab::reach_shortfall_limit), "0", "", "", at_most(lab::joint_speed_limit),
                      at_most(lab::joint_travel_limit), "", "");
}

std::string table_row(const lab::Figures& row) {
    const std::vector<std::string_view> misses = row.misses();
    return table_line(row.name, row.stance_samples, decimal(100 * row.stance_share, 0), decimal(row.slip_mm_per_m, 2),
                      decimal(row.ground_error_mm, 2), decimal(row.reach_shortfall_mm, 2), row.backward_knees,
                      decimal(row.deepest_mm, 0), decimal(row.peak_joint_speed, 1), decimal(row.move_joint_speed, 1),
                      decimal(row.move_joint_travel, 1), decimal(row.pose_jerk, 0),
                      misses.empty() ? "" : fmt::format("MISS {}", fmt::join(misses, " ")));
}

Json segment_json(const lab::Figures& row) {
    // With no stance there is nothing to average, and a zero would read as a perfect score.
    const auto in_stance = [&row](double value) { return row.stance_samples > 0 ? Json(value) : Json(); };
    return {{"name", row.name},
            {"needs_stance", row.footing != lab::Footing::none},
            {"stance_samples", row.stance_samples},
            {"slip_mm_per_m", in_stance(row.slip_mm_per_m)},
            {"ground_error_mm", in_stance(row.ground_error_mm)},
            {"reach_shortfall_mm", in_stance(row.reach_shortfall_mm)},
            {"peak_joint_speed", row.peak_joint_speed},
            {"move_joint_speed", row.move_joint_speed},
            {"move_joint_travel", row.move_joint_travel},
            {"pose_jerk", row.pose_jerk},
            {"backward_knees", row.backward_knees},
            {"stance_share", row.stance_share},
            {"distance_m", row.distance_m},
            {"deepest_mm", row.deepest_mm},
            {"misses", row.misses()}};
}

}  // namespace

int count_missed_segments(std::span<const lab::CreatureFigures> creatures) {
    int missed = 0;
    for (const lab::CreatureFigures& creature : creatures) {
        for (const lab::Figures& row : creature.segments) {
            missed += row.misses().empty() ? 0 : 1;
        }
    }
    return missed;
}

std::string report_table(std::span<const lab::CreatureFigures> creatures) {
    std::string table;
    std::size_t segments = 0;
    for (const lab::CreatureFigures& creature : creatures) {
        table += table_heading(creature.name);
        for (const lab::Figures& row : creature.segments) {
            table += table_row(row);
        }
        table += '\n';
        segments += creature.segments.size();
    }
    return table + fmt::format("{} of {} segments miss a limit\n", count_missed_segments(creatures), segments);
}

std::string report_json(std::span<const lab::CreatureFigures> creatures) {
    Json listed = Json::array();
    for (const lab::CreatureFigures& creature : creatures) {
        Json segments = Json::array();
        for (const lab::Figures& row : creature.segments) {
            segments.push_back(segment_json(row));
        }
        listed.push_back({{"name", creature.name}, {"segments", segments}});
    }
    return Json{{"creatures", listed}}.dump(2) + '\n';
}

std::string stride_json(const lab::Stride& stride) {
    return fmt::format("{{\"stride_m\":{:.3f},\"steps_per_min\":{:.1f},\"duty\":{:.3f}}}\n", stride.metres,
                       stride.steps_per_minute, stride.duty);
}

std::string stride_csv(const lab::Stride& stride) {
    std::string csv = "percent,hip_deg,knee_deg,ankle_deg\n";
    int percent = 0;
    for (const lab::LegAngles& angles : stride.angles) {
        csv += fmt::format("{},{:.2f},{:.2f},{:.2f}\n", percent, angles.hip, angles.knee, angles.ankle);
        percent += lab::stride_percent_step;
    }
    return csv;
}

}  // namespace tools
