#include "sim/referee/proof/run_proof.hpp"

#include <fmt/format.h>

#include "sim/referee/autopilot.hpp"
#include "sim/runner/run.hpp"

namespace referee {
namespace {

/// Plays one seed until `stages` are cleared or the release ships, or until the first hit.
RunFindings prove_run(const runner::Rulebook& rules, std::uint64_t seed, int stages, int severity) {
    RunFindings result{.findings = {.cases = 1}};
    runner::Events events;
    runner::Run run(rules, {.seed = seed, .route = {severity}}, events);
    Autopilot pilot(rules.tuning, Skill::human, seed);
    bool was_invulnerable = false;
    while (run.tallies().stages_cleared < stages && !run.released() && result.findings.fair()) {
        const Sight sight = look_at(run);
        const bool invulnerable = sight.invulnerable_for > 0;
        result.endings_in_the_air += was_invulnerable && !invulnerable && sight.player.airborne() ? 1 : 0;
        was_invulnerable = invulnerable;

        events.clear();
        run.step(pilot.decide(sight), events);
        for (const runner::Event& event : events) {
            if (const auto kind = harm_in(event); kind && result.findings.fair()) {
                result.findings.report(
                    {std::to_string(seed),
                     fmt::format("seed {} was hit by {} on tick {}, in stage {}{}", seed, *kind, run.tick(),
                                 run.stage().index, run.ship() ? fmt::format(" at severity {}", severity) : "")});
            }
        }
    }
    const runner::Tallies& tallies = run.tallies();
    result.ticks = run.tick();
    result.hazards_dodged = tallies.hazards_dodged;
    result.power_ups = tallies.power_ups;
    result.tools = tallies.tools_used;
    result.bosses_defeated = tallies.bosses_defeated;
    result.bosses_escaped = tallies.bosses_escaped;
    return result;
}

}  // namespace

std::optional<std::string_view> harm_in(const runner::Event& event) {
    if (const auto* taken = std::get_if<runner::DamageTaken>(&event)) {
        return taken->kind;
    }
    const auto* blocked = std::get_if<runner::DamageBlocked>(&event);
    return blocked != nullptr && blocked->reason == runner::Block::shield ? std::optional(blocked->kind) : std::nullopt;
}

void RunFindings::merge(const RunFindings& other) {
    findings.merge(other.findings);
    ticks += other.ticks;
    hazards_dodged += other.hazards_dodged;
    power_ups += other.power_ups;
    endings_in_the_air += other.endings_in_the_air;
    tools += other.tools;
    bosses_defeated += other.bosses_defeated;
    bosses_escaped += other.bosses_escaped;
}

RunFindings prove_runs(const runner::Rulebook& rules, std::uint64_t first_seed, int seed_count, int stages,
                       const Progress& progress, const Workers& workers, int severity) {
    return gather<RunFindings>(
        seed_count, [&](int index) { return prove_run(rules, first_seed + index, stages, severity); }, progress,
        workers);
}

}  // namespace referee
