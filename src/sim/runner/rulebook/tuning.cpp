#include "sim/runner/rulebook/tuning.hpp"

#include <algorithm>
#include <functional>

#include "sim/runner/rulebook/definitions.hpp"

namespace runner {
namespace {

constexpr std::size_t max_intro_beats = 16;

constexpr auto tunable_table = std::to_array<Tunable>({
#define TUNABLE(type, name, lowest, highest, unit, meaning, ...) {#name, &Tuning::name, lowest, highest, unit, meaning},
#include "sim/runner/rulebook/tunables.inc"
#undef TUNABLE
});

class Objections {
public:
    void unless(bool holds, std::string sentence) {
        if (!holds) {
            sentences.push_back(std::move(sentence));
        }
    }

    void check_beats(const std::string& intro, const Labels& labels, const Numbers& times) {
        unless(!labels.empty() && labels.size() <= max_intro_beats, intro + "_beats must have 1 to 16 labels");
        unless(labels.size() == times.size(), intro + "_beat_times must have one time for each of " + intro + "_beats");
        unless(std::ranges::is_sorted(times), intro + "_beat_times must be in rising order");
    }

    std::vector<std::string> sentences;
};

}  // namespace

std::span<const Tunable> tunables() {
    return tunable_table;
}

std::vector<std::string> contradictions(const Tuning& tuning) {
    Objections object;
    object.unless(tuning.base_speed <= tuning.max_speed, "base_speed must not exceed max_speed");
    object.unless(tuning.rolling_height <= tuning.standing_height, "rolling_height must not exceed standing_height");
    object.unless(2 * tuning.capsule_radius <= tuning.rolling_height,
                  "capsule_radius must not exceed half of rolling_height");
    object.unless(tuning.stage_banner_reaction_seconds.seconds < tuning.stage_banner_clear_seconds.seconds,
                  "stage_banner_reaction_seconds must be less than stage_banner_clear_seconds");
    object.unless(tuning.tier_difficulties.size() == tier_count, "tier_difficulties must have 4 numbers");
    object.unless(tuning.tier_weights_start.size() == tier_count, "tier_weights_start must have 4 numbers");
    object.unless(tuning.tier_weights_end.size() == tier_count, "tier_weights_end must have 4 numbers");
    object.unless(tuning.boss_phase_thresholds.size() == 3 &&
                      std::ranges::is_sorted(tuning.boss_phase_thresholds, std::greater{}),
                  "boss_phase_thresholds must have 3 numbers in falling order");
    object.unless(tuning.gate_interval_min.ticks <= tuning.gate_interval_max.ticks,
                  "gate_interval_min must not exceed gate_interval_max");
    object.unless(tuning.grade_scores.size() == 4 && std::ranges::is_sorted(tuning.grade_scores),
                  "grade_scores must have 4 numbers in rising order");
    object.check_beats("run_intro_full", tuning.run_intro_full_beats, tuning.run_intro_full_beat_times);
    object.check_beats("run_intro_short", tuning.run_intro_short_beats, tuning.run_intro_short_beat_times);
    return object.sentences;
}

}  // namespace runner
