// `corridor balance`.
#include <fmt/format.h>

#include <functional>
#include <iostream>

#include "sim/referee/balance/fork_study.hpp"
#include "sim/referee/balance/run_figures.hpp"
#include "sim/referee/proof/jobs.hpp"
#include "tools/commands/commands.hpp"
#include "tools/commands/progress_bar.hpp"
#include "tools/load_rules.hpp"
#include "tools/threads.hpp"

namespace tools {
namespace {

using referee::RunFigures;
using referee::Skill;
using Runs = std::vector<RunFigures>;
using Figure = std::function<double(const RunFigures&)>;

double total_of(const Runs& runs, const Figure& figure) {
    double total = 0;
    for (const RunFigures& run : runs) {
        total += figure(run);
    }
    return total;
}

double mean_of(const Runs& runs, const Figure& figure) {
    return total_of(runs, figure) / static_cast<double>(runs.size());
}

/// From the least, at 0, to the most, at 1.
double ranked(const Runs& runs, const Figure& figure, double share) {
    std::vector<double> values(runs.size());
    std::ranges::transform(runs, values.begin(), figure);
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

double score_of(const RunFigures& run) {
    return run.summary.score_exact;
}

double minutes_of(const RunFigures& run) {
    return run.summary.duration() / 60;
}

double seconds_a_fight(const Runs& runs) {
    return total_of(runs, &RunFigures::fighting) / total_of(runs, &RunFigures::fights) * core::tick_seconds;
}

class BalanceReport {
public:
    explicit BalanceReport(const BalanceOptions& options)
        : options_(options), rules_(rules_of(load_game_rules(options.rules), runner::Mode::ship)) {}

    bool all_met() const { return misses_ == 0; }

    void report_expert() {
        const Runs human = play("human", Skill::human);
        const Runs expert = play("expert", Skill::expert);
        const double times = mean_of(expert, score_of) / mean_of(human, score_of);
        judge(times >= 3, fmt::format("expert scores {:.2f} times what human does; at least 3", times));
        const double share = seconds_a_fight(expert) / seconds_a_fight(human);
        judge(share <= 2.0 / 3, fmt::format("its fights take {:.2f} of the time; at most two thirds", share));
        const double presses =
            total_of(expert, &RunFigures::later_presses) /
            total_of(expert, [](const RunFigures& run) { return std::max(minutes_of(run) - 1, 0.0); });
        judge(presses >= 70, fmt::format("it presses {:.1f} times a minute after the first; at least 70", presses));
        const double idle = 100 * total_of(expert, &RunFigures::idle) / total_of(expert, &RunFigures::in_control);
        judge(idle < 10, fmt::format("{:.1f} % of its time in control is in gaps of over 3 s; under 10", idle));
        const double first = ranked(expert, &RunFigures::first_commit, 1) * core::tick_seconds;
        judge(first <= 3, fmt::format("a retry has its first commit within {:.2f} s; at most 3", first));
        const double lull = std::max(ranked(expert, &RunFigures::longest_without_news, 1),
                                     ranked(human, &RunFigures::longest_without_news, 1)) *
                            core::tick_seconds;
        judge(lull <= 90, fmt::format("the longest wait for something new is {:.0f} s; at most 90", lull));
        const double length = ranked(expert, minutes_of, 0.5);
        judge(length >= 10 && length <= 12, fmt::format("its median run takes {:.1f} minutes; 10 to 12", length));
        std::cout << fmt::format("        time alone is {:.0f} % of its score\n",
                                 100 * total_of(expert, &RunFigures::points_for_time) / total_of(expert, score_of));
    }

    void report_novice() {
        const auto mean_at = [&](int push_at) {
            const Runs runs = play(fmt::format("novice, --push-at {}", push_at), Skill::novice, {.push_at = push_at});
            if (push_at == referee::Policy{}.push_at) {
                const double shipped = 100 * mean_of(runs, [](const RunFigures& run) { return run.summary.shipped(); });
                judge(shipped >= 5 && shipped <= 40,
                      fmt::format("novice ships {:.0f} % of its runs; 5 to 40", shipped));
                const double median = ranked(runs, minutes_of, 0.5);
                judge(median > 2, fmt::format("its median run takes {:.1f} minutes; over 2", median));
            }
            return mean_of(runs, score_of);
        };
        const double always = mean_at(1);
        const double between = std::max({mean_at(2), mean_at(3), mean_at(4), mean_at(5)});
        const double never = mean_at(99);
        judge(between > always && between > never,
              fmt::format("pushing at every gate scores {:.2f} of the best between, and never pushing {:.2f}; under 1",
                          always / between, never / between));
    }

    void report_perks() {
        const auto& perks = rules_.catalog.perks;
        std::vector<referee::PerkRecord> records(perks.size());
        for (const auto& forks :
             for_each_seed("forks", [&](const auto& setup) { return referee::study_forks(rules_, setup); })) {
            add_to_records(forks, records);
        }
        std::cout << fmt::format("{:24} {:>17} {:>17}\n", "perk", "best of its run", "best of its fork");
        double most = 0;
        for (std::size_t index = 0; index < perks.size(); ++index) {
            const referee::PerkRecord& record = records[index];
            most = std::max(most, 100.0 * record.runs_won / std::max(record.runs_offered, 1));
            std::cout << fmt::format("{:24} {:>10} of {:>3} {:>10} of {:>3}\n", perks[index].id, record.runs_won,
                                     record.runs_offered, record.forks_won, record.forks_offered);
        }
        judge(3 * most <= 100,
              fmt::format("a perk is the best choice in at most {:.0f} % of the runs that offer it; a third", most));
    }

private:
    template <class Job>
    std::vector<std::invoke_result_t<Job, runner::RunSetup>> for_each_seed(const std::string& label, Job job) const {
        const auto count = static_cast<int>(options_.seeds.last - options_.seeds.first + 1);
        std::vector<std::invoke_result_t<Job, runner::RunSetup>> results(count);
        const auto play_seed = [&](int index) {
            results[index] = job(runner::RunSetup{
                .seed = options_.seeds.first + index, .intro = runner::IntroMode::brief, .route = {options_.severity}});
        };
        referee::run_jobs(count, play_seed, [](int) {}, ProgressBar(label), on_every_core);
        return results;
    }

    Runs play(const std::string& label, Skill skill, referee::Policy policy = {}) const {
        const Runs runs = for_each_seed(std::string(core::name_of(skill)),
                                        [&](const auto& setup) { return measure_run(rules_, setup, skill, policy); });
        const auto tally = [&](int runner::Tallies::* count) {
            return mean_of(runs, [count](const RunFigures& run) { return run.summary.tallies.*count; });
        };
        std::cout << fmt::format(
            "{}: a mean of {:.0f} points in {:.1f} minutes, {:.2f} releases, {:.1f} hits, {:.0f} whole trails, "
            "{:.0f} near misses and {:.1f} s a fight\n",
            label, mean_of(runs, score_of), mean_of(runs, minutes_of), tally(&runner::Tallies::releases),
            tally(&runner::Tallies::hits_taken), tally(&runner::Tallies::whole_trails),
            tally(&runner::Tallies::near_misses), seconds_a_fight(runs));
        return runs;
    }

    void judge(bool met, const std::string& figure) {
        misses_ += met ? 0 : 1;
        std::cout << (met ? "  met:  " : "  MISS: ") << figure << '\n' << std::flush;
    }

    const BalanceOptions& options_;
    runner::Rulebook rules_;
    int misses_ = 0;
};

}  // namespace

int measure_balance(const BalanceOptions& options) {
    BalanceReport report(options);
    const auto wanted = [&](BalancePart part) { return options.only.value_or(part) == part; };
    if (wanted(BalancePart::expert)) {
        report.report_expert();
    }
    if (wanted(BalancePart::novice)) {
        report.report_novice();
    }
    if (wanted(BalancePart::perks)) {
        report.report_perks();
    }
    return report.all_met() ? exit_done : exit_check_failed;
}

}  // namespace tools
