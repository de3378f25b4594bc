#include "referee/proof/chunk_proof.hpp"

#include <fmt/format.h>

#include <limits>

#include "core/blend.hpp"

namespace referee {
namespace {

constexpr int speed_steps = 6;
constexpr int cycle_samples = 6;

std::vector<runner::Rulebook> at_every_speed(const runner::Rulebook& rules) {
    const runner::Tuning& tuning = rules.tuning;
    const double top_of_curve = tuning.hard_cap_speed + tuning.stage_speed_bonus_max;
    const double with_nitro = std::min(top_of_curve * tuning.nitro_speed_multiplier, tuning.nitro_speed_cap);
    std::vector<runner::Rulebook> steady;
    for (int step = 0; step < speed_steps; ++step) {
        const double share = static_cast<double>(step) / (speed_steps - 1);
        steady.push_back(
            at_steady_speed(rules, core::mix(tuning.base_speed, std::max(top_of_curve, with_nitro), share)));
    }
    return steady;
}

/// The longest cycle of any timed hazard in the pair, or 0.
Ticks cycle_length(const runner::Catalog& catalog, const ChunkPair& pair) {
    Ticks longest = 0;
    for (const runner::ChunkDef* chunk : pair.chunks) {
        for (std::size_t row = 0; chunk != nullptr && row < chunk->rows.size(); ++row) {
            for (const runner::RowHazard& placed : chunk->rows[row].hazards) {
                longest = std::max(longest, catalog.hazards[placed.hazard].period());
            }
        }
    }
    return longest;
}

/// The tick on which the last tall hazard in front of this one turns to glass.
Ticks unscreened_at(const runner::Hazard& hazard, const runner::Track::Hazards& hazards, const runner::Pace& pace) {
    Ticks latest = std::numeric_limits<Ticks>::min();
    for (const runner::Hazard& screen : hazards) {
        if (screens_the_view(*screen.shape) && hazard.near_z() < screen.far_z()) {
            latest = std::max(latest, core::to_ticks(-screen.foot.z / pace.speed() - see_through_seconds));
        }
    }
    return latest;
}

std::string describe_pair(const ChunkPair& pair, int lane, double speed) {
    const auto name = [&](int index) { return pair.chunks[index]->id + (pair.mirrored[index] ? " (mirrored)" : ""); };
    const std::string chunks = pair.chunks[1] == nullptr ? name(0) : name(0) + " then " + name(1);
    return fmt::format("{}, from lane {} at {:.1f} m/s", chunks, lane, speed);
}

void judge_layout(const runner::Rulebook& steady, const ChunkPair& pair, Margins margins, Findings& findings) {
    Trial trial{.course = course_of(steady.tuning, lay_pair(steady, pair), pair.elapsed)};
    for (trial.entry_lane = 0; trial.entry_lane < runner::lane_count; ++trial.entry_lane) {
        const auto describe = [&] { return describe_pair(pair, trial.entry_lane, steady.tuning.base_speed); };
        judge(steady.tuning, trial, margins, pair.chunks[0]->id, describe, findings);
    }
}

void judge_pair(const std::vector<runner::Rulebook>& speeds, ChunkPair pair, Margins margins, Findings& findings) {
    const Ticks cycle = cycle_length(speeds.front().catalog, pair);
    const int mirrorings = pair.chunks[1] == nullptr ? 2 : 4;
    for (const runner::Rulebook& steady : speeds) {
        for (int mirroring = 0; mirroring < mirrorings; ++mirroring) {
            for (int sample = 0; sample < (cycle > 0 ? cycle_samples : 1); ++sample) {
                pair.mirrored = {mirroring % 2 == 1, mirroring >= 2};
                pair.elapsed = cycle * sample / cycle_samples;
                judge_layout(steady, pair, margins, findings);
            }
        }
    }
}

}  // namespace

runner::Rulebook at_steady_speed(const runner::Rulebook& rules, double speed) {
    runner::Rulebook steady = rules;
    steady.tuning.base_speed = speed;
    steady.tuning.max_speed = speed;
    steady.tuning.hard_cap_speed = speed;
    return steady;
}

runner::Track::Hazards lay_pair(const runner::Rulebook& steady_rules, const ChunkPair& pair) {
    const runner::Tuning& tuning = steady_rules.tuning;
    const runner::Pace pace(tuning, 1, 0);
    const Ticks spacing = std::min(runner::row_spacing(tuning, 0, false), runner::row_spacing(tuning, 1, false));
    runner::Frontier frontier{.last_row = 0};
    runner::Track::Hazards hazards;
    for (std::size_t index = 0; index < pair.chunks.size() && pair.chunks[index] != nullptr; ++index) {
        const runner::LayoutRequest request{pair.chunks[index], pair.mirrored[index], spacing, nullptr, pair.elapsed};
        const runner::Layout layout = runner::lay_out(steady_rules, pace, frontier, request);
        frontier = layout.frontier;
        for (const runner::Hazard& hazard : layout.hazards) {
            hazards.push_back(hazard);
        }
    }
    return hazards;
}

Course course_of(const runner::Tuning& steady_tuning, const runner::Track::Hazards& hazards, Ticks elapsed) {
    const runner::Pace pace(steady_tuning, 1, 0);
    const auto ticks_in_sight =
        static_cast<Ticks>((-steady_tuning.spawn_horizon_z - steady_tuning.capsule_radius) / pace.step_distance());
    Course course;
    for (const runner::Hazard& hazard : hazards) {
        // Time and distance are in proportion here, so a far hazard is looked at from nearer and then put back.
        const Ticks skipped =
            std::max(static_cast<Ticks>(-hazard.near_z() / pace.step_distance()) - core::ticks_per_second, 0);
        const runner::Point foot{hazard.foot.x, 0, hazard.foot.z + skipped * pace.step_distance()};
        if (auto mark = Timetable(steady_tuning, pace, elapsed + skipped).obstacle(*hazard.shape, foot)) {
            mark->when = {mark->when.first + skipped, mark->when.last + skipped};
            mark->shown_at = std::max(mark->when.first - ticks_in_sight + 1, unscreened_at(hazard, hazards, pace));
            course.add(*mark);
        }
    }
    return course;
}

Findings prove_chunks(const runner::Rulebook& rules, Margins margins, std::string_view only, const Progress& progress) {
    const std::vector<runner::Rulebook> speeds = at_every_speed(rules);
    const auto& chunks = rules.catalog.chunks;
    const auto count = static_cast<int>(chunks.size());

    // Each chunk is tried alone first, so that one which is unfair by itself is blamed once and not in every pair.
    std::vector<Findings> alone(chunks.size());
    run_jobs(count, [&](int index) { judge_pair(speeds, {{&chunks[index]}}, Margins::skip, alone[index]); }, {});

    const auto judge_openings = [&](int first) {
        if (!only.empty() && chunks[first].id != only) {
            return Findings{};
        }
        Findings findings = alone[first];
        for (int second = 0; second < count; ++second) {
            if (alone[first].fair() && alone[second].fair()) {
                judge_pair(speeds, {{&chunks[first], &chunks[second]}}, margins, findings);
            }
        }
        return findings;
    };
    return gather<Findings>(count, judge_openings, progress);
}

}  // namespace referee
