// `corridor prove`.
#include <fmt/format.h>

#include <chrono>
#include <iostream>
#include <thread>

#include "engine/core/input_error.hpp"
#include "sim/referee/proof/boss_proof.hpp"
#include "sim/referee/proof/chunk_proof.hpp"
#include "sim/referee/proof/hint_proof.hpp"
#include "sim/referee/proof/run_proof.hpp"
#include "tools/commands/commands.hpp"
#include "tools/commands/progress_bar.hpp"
#include "tools/load_rules.hpp"
#include "tools/threads.hpp"

namespace tools {
namespace {

/// One word for a POSIX shell, whatever is in it.
std::string shell_word(const std::string& text) {
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return word + "'";
}

class Prover {
public:
    explicit Prover(const ProveOptions& options)
        : options_(options), rules_(rules_of(load_game_rules(options.rules), options.mode)) {}

    bool run() {
        const std::optional<ProofPart> only = options_.subject.empty() ? options_.only : part_of_subject();
        bool fair = true;
        for (const ProofPart part : core::all_values<ProofPart>()) {
            if (!only || only == part) {
                fair = check(part) && fair;
            }
        }
        return fair;
    }

private:
    ProofPart part_of_subject() const {
        if (std::ranges::count(rules_.catalog.chunks, options_.subject, &runner::ChunkDef::id) > 0) {
            return ProofPart::chunks;
        }
        if (std::ranges::count(rules_.catalog.bosses, options_.subject, &runner::BossDef::kind) > 0) {
            return ProofPart::bosses;
        }
        throw core::InputError(fmt::format("--subject: \"{}\" is not the id of a chunk or a boss", options_.subject));
    }

    bool check(ProofPart part) {
        started_ = std::chrono::steady_clock::now();
        const ProgressBar progress{std::string(core::name_of(part))};
        if (part == ProofPart::runs) {
            bool fair = true;
            const int last = options_.mode == runner::Mode::ship ? runner::max_severity : 1;
            for (severity_ = options_.severity.value_or(1); severity_ <= options_.severity.value_or(last);
                 ++severity_) {
                started_ = std::chrono::steady_clock::now();
                fair = check_runs(progress) && fair;
            }
            return fair;
        }
        if (part == ProofPart::hints) {
            return check_hints();
        }
        referee::ProofRequest request{
            .margins = referee::Margins::measure, .progress = progress, .workers = on_every_core};
        if (!options_.subject.empty()) {
            request.subjects.only = {options_.subject};
        }
        const auto proof = part == ProofPart::chunks ? referee::prove_chunks : referee::prove_bosses;
        const referee::Findings findings = proof(rules_, request);
        print_verdict(part, findings);
        print_tightest("reaction time", findings.reaction);
        print_tightest("timing window", findings.window);
        print_examples(part, findings);
        return findings.fair();
    }

    bool check_hints() const {
        const referee::HintFindings hints = referee::prove_hints(rules_);
        referee::Findings findings{.cases = hints.cases, .unfair_cases = std::ssize(hints.false_hints)};
        for (const referee::FalseHint& hint : hints.false_hints) {
            const std::string place = hint.field.empty() ? hint.subject : hint.subject + ": " + hint.field;
            findings.examples.push_back({hint.subject, place + ": " + hint.problem});
        }
        print_verdict(ProofPart::hints, findings);
        print_examples(ProofPart::hints, findings);
        return findings.fair();
    }

    bool check_runs(const ProgressBar& progress) const {
        const SeedRange seeds = options_.seeds;
        const auto count = static_cast<int>(seeds.last - seeds.first + 1);
        const referee::RunFindings runs =
            referee::prove_runs(rules_, seeds.first, count, options_.stages, progress, on_every_core, severity_);
        const double played = static_cast<double>(runs.ticks) * core::tick_seconds;
        const auto cores = std::min<unsigned>(std::max(std::thread::hardware_concurrency(), 1U), count);
        const std::string extent = options_.mode == runner::Mode::ship
                                       ? fmt::format("severity {}, {} stages each", severity_,
                                                     std::min(options_.stages, rules_.tuning.stages_to_ship))
                                       : fmt::format("{} stages each", options_.stages);
        print_verdict(ProofPart::runs, runs.findings);
        std::cout << fmt::format("  seeds {}..{}, {}: {:.1f} hours of play, at {:.0f} times real time on each core\n",
                                 seeds.first, seeds.last, extent, played / 3600, played / seconds_taken() / cores);
        std::cout << fmt::format("  {} hazards dodged; {} bosses defeated and {} outlasted, with {} tools\n",
                                 runs.hazards_dodged, runs.bosses_defeated, runs.bosses_escaped, runs.tools);
        std::cout << fmt::format("  {} power-ups collected; invulnerability ran out in mid-air {} times\n",
                                 runs.power_ups, runs.endings_in_the_air);
        print_examples(ProofPart::runs, runs.findings);
        return runs.findings.fair();
    }

    double seconds_taken() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    }

    void print_verdict(ProofPart part, const referee::Findings& findings) const {
        std::cout << fmt::format("{}: {} cases, {} unfair, in {:.1f} s\n", core::name_of(part), findings.cases,
                                 findings.unfair_cases, seconds_taken());
    }

    static void print_tightest(std::string_view what, const referee::Tightest& tightest) {
        if (!tightest.where.empty()) {
            std::cout << fmt::format("  tightest {}: {} ticks ({:.2f} s), for {}\n", what, tightest.ticks,
                                     core::to_seconds(tightest.ticks), tightest.where);
        }
    }

    std::string flags_to_repeat(ProofPart part, const std::string& subject) const {
        std::string flags = "--subject " + subject;
        if (part == ProofPart::runs) {
            flags = fmt::format("--only runs --seeds {0}..{0} --stages {1}", subject, options_.stages);
        } else if (part == ProofPart::hints) {
            flags = "--only hints";
        }
        if (options_.mode == runner::Mode::ship) {
            flags += part == ProofPart::runs ? fmt::format(" --mode ship --severity {}", severity_) : " --mode ship";
        }
        for (const std::filesystem::path& pack : options_.rules.content) {
            flags += " --content " + shell_word(pack.string());
        }
        return options_.rules.config ? flags + " --config " + shell_word(options_.rules.config->string()) : flags;
    }

    void print_examples(ProofPart part, const referee::Findings& findings) const {
        for (const referee::Unfairness& example : findings.examples) {
            std::cout << fmt::format("  UNFAIR: {}\n    corridor prove {}\n", example.problem,
                                     flags_to_repeat(part, example.subject));
        }
        std::cout.flush();
    }

    const ProveOptions& options_;
    runner::Rulebook rules_;
    int severity_ = 1;  // Of the runs that are being checked.
    std::chrono::steady_clock::time_point started_;
};

}  // namespace

int prove(const ProveOptions& options) {
    const bool fair = Prover(options).run();
    std::cout << (fair ? "Fair.\n" : "Not fair.\n");
    return fair ? exit_done : exit_check_failed;
}

}  // namespace tools
