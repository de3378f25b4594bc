#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/corridor_program.hpp"

namespace tools {
namespace {

TEST_F(Corridor, LabWritesEveryFigureOfEveryCreatureAndItsStatusSaysWhetherAnyMissed) {
    const Finished finished = run("lab --json figures.json");
    const auto creatures = nlohmann::json::parse(folder.read("figures.json")).at("creatures");
    ASSERT_EQ(creatures.size(), 3);
    bool missed = false;
    for (const auto& creature : creatures) {
        for (const auto& segment : creature.at("segments")) {
            EXPECT_THAT(finished.out, testing::HasSubstr(segment.at("name").get<std::string>()));
            for (const char* figure : {"stance_samples", "peak_joint_speed", "move_joint_speed", "move_joint_travel",
                                       "pose_jerk", "backward_knees"}) {
                EXPECT_TRUE(segment.at(figure).is_number()) << figure;
            }
            const bool has_stance = segment.at("needs_stance") == true || segment.at("stance_samples") > 0;
            for (const char* figure : {"slip_mm_per_m", "ground_error_mm", "reach_shortfall_mm"}) {
                EXPECT_EQ(segment.at(figure).is_number(), has_stance) << figure;
            }
            missed = missed || !segment.at("misses").empty();
        }
    }
    EXPECT_EQ(finished.status, missed ? 1 : 0);
}

TEST_F(Corridor, LabRecordsOneStrideInStepsOfTwoPercent) {
    const Finished finished = run("lab --gait 2 --csv stride.csv");
    ASSERT_EQ(finished.status, 0);
    const auto stride = nlohmann::json::parse(finished.out);
    EXPECT_NEAR(stride.at("stride_m").get<double>() * stride.at("steps_per_min").get<double>() / 120, 2, 0.02);

    const std::string csv = folder.read("stride.csv");
    EXPECT_THAT(csv, testing::StartsWith("percent,hip_deg,knee_deg,ankle_deg\n0,"));
    EXPECT_THAT(csv, testing::HasSubstr("\n100,"));
    EXPECT_EQ(std::ranges::count(csv, '\n'), 52);
}

TEST_F(Corridor, LabRefusesWhatItCannotDo) {
    expect_refusal("lab --gait 0", "--gait");
    expect_refusal("lab --gait nan", "--gait");
    expect_refusal("lab --csv stride.csv", "--gait");
    expect_refusal("lab --gait 2 --json figures.json", "excludes");
    expect_refusal("lab --gait 2 --csv missing/stride.csv", "missing/stride.csv");
    folder.write("file", "");
    expect_refusal("lab --filmstrips file/strips", "cannot make the folder");
}

}  // namespace
}  // namespace tools
