#include "sim/referee/proof/boss_proof.hpp"

#include <fmt/format.h>

#include <set>

#include "sim/runner/boss/escalation.hpp"
#include "sim/runner/boss/schedule.hpp"

namespace referee {
namespace {

constexpr Ticks least_warning = core::to_ticks(0.98);  // From knowing where a shot will land to its arrival.
constexpr Ticks tool_span = 60;  // Tools are tried from this long before a beat to this long after.
constexpr Ticks tool_stride = 4;

/// The moments, from the telegraph, at which an attack does something that a player might not have expected.
std::set<Ticks> surprises_of(const runner::Attack& attack) {
    std::set<Ticks> surprises{attack.commit_at};
    for (const runner::Shot& shot : attack.shots) {
        if (shot.from_x != shot.to_x) {
            surprises.insert(attack.telegraph + core::to_ticks(shot.slide_from));
        }
        if (shot.drop_height > 0) {
            surprises.insert(attack.telegraph + core::to_ticks(shot.land_at));
        }
    }
    return surprises;
}

/// One tool of each height, since nothing else about a tool affects reaching it.
std::vector<const runner::ToolDef*> distinct_tools(const runner::Catalog& catalog) {
    std::vector<const runner::ToolDef*> tools;
    for (const runner::ToolDef& tool : catalog.tools) {
        if (std::ranges::count(tools, tool.height, &runner::ToolDef::height) == 0) {
            tools.push_back(&tool);
        }
    }
    return tools;
}

/// A beat as it could be dealt.
struct DealtBeat {
    int phase = 1;
    std::size_t beat = 0;
    int option = 0;
    int aim = 0;
    runner::Volley volley;
};

/// The checks of one boss in one cycle.
class FightProof {
public:
    FightProof(const runner::Rulebook& rules, const runner::BossDef& boss, int cycle, Margins margins)
        : rules_(rules), tuning_(rules.tuning), boss_(boss), cycle_(cycle), margins_(margins) {}

    Findings run() {
        for (int phase = 1; phase <= boss_.phase_count(); ++phase) {
            for (std::size_t beat = 0; beat < beats_of(phase).size(); ++beat) {
                for (const DealtBeat& deal : deals_of(phase, beat)) {
                    check(deal);
                }
            }
        }
        return findings_;
    }

private:
    const std::vector<int>& beats_of(int phase) const { return boss_.phases[phase - 1].beats; }
    const runner::AttackDef& attack_of(int phase, std::size_t beat) const {
        return rules_.catalog.attacks[beats_of(phase)[beat]];
    }
    runner::Tempo tempo_of(int phase) const { return runner::boss_tempo(tuning_, boss_, phase, cycle_); }

    std::vector<DealtBeat> deals_of(int phase, std::size_t beat) const {
        const runner::AttackDef& attack = attack_of(phase, beat);
        std::vector<DealtBeat> deals;
        for (int option = 0; option < runner::option_count(rules_, attack); ++option) {
            for (int aim = 0; aim < runner::lane_count; ++aim) {
                deals.push_back(
                    {phase, beat, option, aim, runner::plan_volley(rules_, tempo_of(phase), attack, option, aim)});
            }
        }
        return deals;
    }

    std::string beat_name(const DealtBeat& deal) const {
        return fmt::format("phase {} beat {} ({}, option {}, aimed at lane {})", deal.phase, deal.beat + 1,
                           attack_of(deal.phase, deal.beat).id, deal.option, deal.aim);
    }

    std::string describe(const DealtBeat& deal) const {
        return fmt::format("{} in cycle {}, {}", boss_.kind, cycle_, beat_name(deal));
    }

    void check(const DealtBeat& deal) {
        Trial trial{.entry_lane = deal.aim};
        add_volley(tuning_, deal.volley, 0, trial.course);
        const std::int64_t unfair_before = findings_.unfair_cases;
        judge(tuning_, trial, margins_, boss_.kind, [&] { return describe(deal); }, findings_);
        check_floors(deal, trial);
        if (findings_.unfair_cases > unfair_before) {
            return;
        }

        runner::Schedule schedule;
        schedule.book(tuning_, deal.volley, 0);
        check_followers(deal, trial, schedule, deal.phase, (deal.beat + 1) % beats_of(deal.phase).size());
        // A tool can bring on a later phase at any moment, and each phase starts its pattern afresh.
        for (int phase = deal.phase + 1; phase <= boss_.phase_count(); ++phase) {
            check_followers(deal, trial, schedule, phase, 0);
        }
        for (const runner::ToolDef* tool : distinct_tools(rules_.catalog)) {
            check_tool(deal, trial, schedule, *tool);
        }
    }

    void check_floors(const DealtBeat& deal, const Trial& trial) {
        const Reflexes exact{.press_gap = human_reflexes.press_gap};
        for (const runner::Attack& attack : deal.volley) {
            ++findings_.cases;
            if (const Ticks warning = attack.enter - attack.commit_at; warning < least_warning) {
                findings_.report({boss_.kind, fmt::format("{} ticks of warning, where {} is the least, for {}", warning,
                                                          least_warning, describe(deal))});
            }
            for (const Ticks surprise : surprises_of(attack)) {
                for (int lane = 0; lane < runner::lane_count; ++lane) {
                    const runner::Player player(tuning_, lane);
                    const Stance late{{player, player}, surprise + tuning_.boss_signature_reaction_min.ticks + 1};
                    ++findings_.cases;
                    if (!find_plan(tuning_, exact, late, trial.course)) {
                        findings_.report(
                            {boss_.kind, fmt::format("too little time in lane {} after the surprise on tick {} of {}",
                                                     lane, surprise, describe(deal))});
                    }
                }
            }
        }
    }

    void check_followers(const DealtBeat& first, const Trial& alone, const runner::Schedule& schedule, int phase,
                         std::size_t beat) {
        for (const DealtBeat& second : deals_of(phase, beat)) {
            Ticks at = tempo_of(first.phase).attack_interval;
            while (!schedule.admits(tuning_, second.volley, at)) {
                ++at;
            }
            Trial trial = alone;
            add_volley(tuning_, second.volley, at, trial.course);
            judge(
                tuning_, trial, margins_, boss_.kind, [&] { return describe(first) + " then " + beat_name(second); },
                findings_);
        }
    }

    /// The tool is in sight for no longer than it is on the fastest corridor.
    void check_tool(const DealtBeat& deal, const Trial& alone, const runner::Schedule& schedule,
                    const runner::ToolDef& tool) {
        const double fastest = std::max(
            tuning_.hard_cap_speed + tuning_.stage_speed_bonus_max + tuning_.extra_speed_max, tuning_.nitro_speed_cap);
        const auto in_sight = static_cast<Ticks>(-tuning_.boss_tool_spawn_z / fastest * core::ticks_per_second);
        // The whole case is put off until the earliest tool has had its full flight.
        const Ticks at = in_sight + tool_span;
        Trial later{.entry_lane = alone.entry_lane};
        add_volley(tuning_, deal.volley, at, later.course);

        const Ticks last = deal.volley.back().exit + tool_span;
        for (Ticks arrival = deal.volley.front().enter - tool_span; arrival <= last; arrival += tool_stride) {
            for (int lane = 0; lane < runner::lane_count; ++lane) {
                if (!runner::has_lane(schedule.free_lanes(tuning_, tool, arrival), lane)) {
                    continue;
                }
                // Half a tick of travel is the furthest that a tool can be on the tick when it is nearest.
                const runner::Point centre{runner::lane_x(tuning_.lane_width, lane), tool.height,
                                           fastest * core::tick_seconds / 2};
                Trial trial = later;
                trial.course.add({{at + arrival, at + arrival}, {centre, centre}, true, at + arrival - in_sight});
                const auto where = [&] {
                    return fmt::format("{} that collects {} in lane {} on tick {}", describe(deal), tool.kind, lane,
                                       arrival);
                };
                judge(tuning_, trial, Margins::skip, boss_.kind, where, findings_);
            }
        }
    }

    const runner::Rulebook& rules_;
    const runner::Tuning& tuning_;
    const runner::BossDef& boss_;
    int cycle_;
    Margins margins_;
    Findings findings_;
};

}  // namespace

void add_volley(const runner::Tuning& tuning, const runner::Volley& volley, Ticks at, Course& course) {
    for (const runner::Attack& attack : volley) {
        for (const runner::Shot& shot : attack.shots) {
            course.add({{at + attack.enter, at + attack.exit}, shot.impact_box(tuning), false, at + attack.commit_at});
        }
    }
}

Findings prove_bosses(const runner::Rulebook& rules, const ProofRequest& request) {
    constexpr int cycles = last_proved_cycle + 1;
    std::vector<const runner::BossDef*> bosses;
    for (const runner::BossDef& boss : rules.catalog.bosses) {
        if (request.subjects.has(boss.kind)) {
            bosses.push_back(&boss);
        }
    }
    const auto prove_fight = [&](int job) {
        return FightProof(rules, *bosses[job / cycles], job % cycles, request.margins).run();
    };
    return gather<Findings>(static_cast<int>(bosses.size()) * cycles, prove_fight, request.progress, request.workers,
                            request.found);
}

}  // namespace referee
