#include "sim/referee/proof/chunk_proof.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "engine/core/blend.hpp"
#include "sim/referee/proof/leg_cache.hpp"
#include "sim/referee/proof/ship_proof.hpp"

namespace referee {
namespace {

constexpr int speed_steps = 6;
constexpr int cycle_samples = 6;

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

/// Nothing for a beam that will be off. Time and distance must be in proportion, as they are at a steady speed.
std::optional<Mark> mark_of(const runner::Tuning& tuning, const runner::Hazard& hazard,
                            const runner::Track::Hazards& hazards, Ticks elapsed) {
    const runner::Pace pace(tuning, 1, 0);
    const auto ticks_in_sight =
        static_cast<Ticks>((-tuning.spawn_horizon_z - tuning.capsule_radius) / pace.step_distance());
    // A far hazard is looked at from nearer and then put back.
    const Ticks skipped =
        std::max(static_cast<Ticks>(-hazard.near_z() / pace.step_distance()) - core::ticks_per_second, 0);
    const runner::Point foot{hazard.foot.x, 0, hazard.foot.z + skipped * pace.step_distance()};
    auto mark = ArrivalForecast(tuning, pace, elapsed + skipped).obstacle({hazard.id, hazard.shape, foot});
    if (mark) {
        mark->when = {mark->when.first + skipped, mark->when.last + skipped};
        mark->shown_at = std::max(mark->when.first - ticks_in_sight + 1, unscreened_at(hazard, hazards, pace));
    }
    return mark;
}

using Legs = std::array<Leg, 2>;

Legs legs_of(const runner::Rulebook& steady, const ChunkPair& pair) {
    int in_first = 0;
    for (const runner::ChunkRow& row : pair.chunks[0]->rows) {
        in_first += static_cast<int>(row.hazards.size());
    }
    const runner::Track::Hazards hazards = lay_pair(steady, pair);
    Legs legs;
    for (int index = 0; index < hazards.size(); ++index) {
        if (const auto mark = mark_of(steady.tuning, hazards[index], hazards, pair.elapsed)) {
            legs[index < in_first ? 0 : 1].push_back(*mark);
        }
    }
    return legs;
}

/// Mirroring moves nothing along the track, so one layout serves for every mirroring.
Legs mirrored(Legs legs, std::array<bool, 2> which) {
    for (std::size_t index = 0; index < legs.size(); ++index) {
        for (Mark& mark : legs[index]) {
            if (which[index]) {
                mark.box.min.x = -std::exchange(mark.box.max.x, -mark.box.min.x);
            }
        }
    }
    return legs;
}

/// What every job of one proof shares.
struct ChunkStage {
    explicit ChunkStage(const runner::Rulebook& rules) : openings(rules.tuning) {
        for (const double speed : proved_speeds(rules.tuning)) {
            speeds.push_back(at_steady_speed(rules, speed));
        }
        for (int lane = 0; lane < runner::lane_count; ++lane) {
            const runner::Player player(rules.tuning, lane);
            entries.emplace_back(Stance{{player, player}});
        }
    }

    std::vector<runner::Rulebook> speeds;
    std::vector<Waypoint> entries;  ///< By lane.
    LegCache openings;              ///< Of first chunks.
};

/// One job. Its pairs share their second chunk, so its cache of endings is soon full enough, and stays small.
class PairJudge {
public:
    PairJudge(ChunkStage& stage, Margins margins)
        : stage_(stage), margins_(margins), endings_(stage.speeds.front().tuning) {}

    const Findings& findings() const { return findings_; }

    void judge_pair(ChunkPair pair, const std::string& subject) {
        const Ticks cycle = cycle_length(stage_.speeds.front().catalog, pair);
        for (const runner::Rulebook& steady : stage_.speeds) {
            for (int sample = 0; sample < (cycle > 0 ? cycle_samples : 1); ++sample) {
                pair.elapsed = cycle * sample / cycle_samples;
                judge_layout(steady, pair, subject);
            }
        }
    }

private:
    void judge_layout(const runner::Rulebook& steady, ChunkPair pair, const std::string& subject) {
        const Legs plain = legs_of(steady, pair);
        const int mirrorings = pair.chunks[1] == nullptr ? 2 : 4;
        std::array<std::array<bool, runner::lane_count>, 4> fair{};
        for (int mirroring = 0; mirroring < mirrorings; ++mirroring) {
            pair.mirrored = {mirroring % 2 == 1, mirroring >= 2};
            const Legs legs = mirrored(plain, pair.mirrored);
            for (int lane = 0; lane < runner::lane_count; ++lane) {
                // The rules treat left and right alike, so a way through one case is a way through its reflection.
                const bool reflects_a_fair_case = fair[mirrorings - 1 - mirroring][runner::lane_count - 1 - lane];
                const bool known_fair = reflects_a_fair_case || passes_in_turn(legs, lane);
                fair[mirroring][lane] = judge_case(steady.tuning, pair, legs, lane, known_fair, subject);
            }
        }
    }

    /// Whether it is enough to think of the second chunk only once the first is past.
    bool passes_in_turn(const Legs& legs, int lane) {
        const std::optional<Waypoint> between = stage_.openings.cross(stage_.entries[lane], legs[0]);
        return between && endings_.cross(*between, legs[1]);
    }

    bool judge_case(const runner::Tuning& tuning, const ChunkPair& pair, const Legs& legs, int lane, bool known_fair,
                    const std::string& subject) {
        findings_.cases += known_fair ? 1 : 0;
        if (known_fair && margins_ == Margins::skip) {
            return true;
        }
        Trial trial{.entry_lane = lane};
        for (const Leg& leg : legs) {
            for (const Mark& mark : leg) {
                trial.course.add(mark);
            }
        }
        const auto describe = [&] { return describe_pair(pair, lane, tuning.base_speed); };
        if (known_fair) {
            measure_margins(tuning, trial, describe, findings_);
        }
        return known_fair || judge(tuning, trial, margins_, subject, describe, findings_);
    }

    ChunkStage& stage_;
    Margins margins_;
    LegCache endings_;
    Findings findings_;
};

}  // namespace

std::vector<double> proved_speeds(const runner::Tuning& tuning) {
    const double top_of_curve = tuning.hard_cap_speed + tuning.stage_speed_bonus_max + tuning.extra_speed_max;
    const double with_nitro = std::min(top_of_curve * tuning.nitro_speed_multiplier, tuning.nitro_speed_cap);
    std::vector<double> speeds;
    for (int step = 0; step < speed_steps; ++step) {
        const double share = static_cast<double>(step) / (speed_steps - 1);
        speeds.push_back(core::mix(tuning.base_speed, std::max(top_of_curve, with_nitro), share));
    }
    return speeds;
}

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
    Course course;
    for (const runner::Hazard& hazard : hazards) {
        if (const auto mark = mark_of(steady_tuning, hazard, hazards, elapsed)) {
            course.add(*mark);
        }
    }
    return course;
}

Findings prove_chunks(const runner::Rulebook& rules, const ProofRequest& request) {
    if (rules.mode() == runner::Mode::ship) {
        return prove_ship_chunks(rules, request);
    }
    const auto& chunks = rules.catalog.chunks;
    const auto count = static_cast<int>(chunks.size());
    const auto is_subject = [&](const runner::ChunkDef& chunk) { return request.subjects.has(chunk.id); };
    if (std::ranges::none_of(chunks, is_subject)) {
        return {};
    }
    ChunkStage stage(rules);

    // Each chunk is tried alone first, so that one which is unfair by itself is blamed once and not in every pair.
    std::vector<char> fair_alone(chunks.size());
    const auto judge_alone = [&](int index) {
        PairJudge job(stage, Margins::skip);
        job.judge_pair({{&chunks[index]}}, chunks[index].id);
        fair_alone[index] = job.findings().fair() ? 1 : 0;
        return is_subject(chunks[index]) ? job.findings() : Findings{};
    };
    auto findings = gather<Findings>(count, judge_alone, {}, request.workers, request.found);

    const auto judge_pairs_ending_with = [&](int second) {
        PairJudge job(stage, request.margins);
        for (int first = 0; first < count; ++first) {
            const runner::ChunkDef& blamed = chunks[is_subject(chunks[first]) ? first : second];
            if (fair_alone[first] != 0 && fair_alone[second] != 0 && is_subject(blamed)) {
                job.judge_pair({{&chunks[first], &chunks[second]}}, blamed.id);
            }
        }
        return job.findings();
    };
    findings.merge(gather<Findings>(count, judge_pairs_ending_with, request.progress, request.workers, request.found));
    return findings;
}

}  // namespace referee
