// `corridor content check` and `corridor content approve`.
#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "data/content/packs/touched.hpp"
#include "data/content/rulesets/next_version.hpp"
#include "data/content/tuning_file.hpp"
#include "sim/referee/proof/boss_proof.hpp"
#include "sim/referee/proof/chunk_proof.hpp"
#include "sim/referee/proof/hint_proof.hpp"
#include "sim/referee/tracks/track_judge.hpp"
#include "sim/runner/tracks/track_limits.hpp"
#include "system/files/read_pack.hpp"
#include "tools/commands/approval.hpp"
#include "tools/commands/commands.hpp"
#include "tools/commands/progress_bar.hpp"
#include "tools/load_rules.hpp"
#include "tools/threads.hpp"

namespace tools {
namespace {

using content::ContentDB;
using content::Problem;
using content::RecordType;

/// The faults of one set of records. Each is printed as it is found.
class ContentCheck {
public:
    explicit ContentCheck(const content::Sources& sources) : database_(sources, content::ValidationLevel::thorough) {
        for (const std::string& message : database_.unreadable()) {
            std::cerr << message << '\n';
        }
        for (const Problem& problem : database_.problems()) {
            report(problem);
        }
    }

    const ContentDB& database() const { return database_; }
    std::size_t fault_count() const { return database_.unreadable().size() + problems_.size(); }
    bool blames(const std::string& file) const { return std::ranges::count(problems_, file, &Problem::file) > 0; }

    int exit_status() const {
        if (!database_.unreadable().empty()) {
            return exit_bad_input;
        }
        return problems_.empty() ? exit_done : exit_check_failed;
    }

    void report(const Problem& problem) {
        problems_.push_back(problem);
        print_over_progress(content::describe({&problem, 1}));
    }

    /// Proves what the packs touch, or else `everything`, once the records are sound. Returns whether there was any.
    bool prove(const std::optional<core::NamedText>& config, bool everything) {
        if (!database_.valid()) {
            return false;
        }
        bool proved = false;
        for (const runner::Mode mode : database_.modes()) {
            // A config is written for Classic. `prove --mode ship` tries one on Ship It.
            const bool classic = mode == runner::Mode::classic;
            mode_ = mode;
            proved = prove_mode(classic ? config : std::nullopt, everything && (classic || !config)) || proved;
        }
        return prove_tracks(everything && !config) || proved;
    }

private:
    /// The packs' own, or else `everything`.
    bool prove_tracks(bool everything) {
        int tried = 0;
        for (const runner::ListedTrack& listed : database_.tracks()) {
            const std::string& file = database_.file_of(RecordType::track, listed.id);
            if (!everything && std::ranges::count(database_.pack_records(), file, &content::PackRecord::file) == 0) {
                continue;
            }
            ++tried;
            const runner::Rulebook& rules = *std::ranges::find(
                database_.versions(), runner::RulesetId{"track", listed.track.rules}, &runner::Rulebook::ruleset);
            for (const referee::TrackFault& fault :
                 referee::judge_track(rules, runner::lay_out_track(listed.track)).faults) {
                report({file, "",
                        fmt::format("unfair at {}: {}", runner::bar_and_beat(listed.track.items[fault.item].at),
                                    fault.cause)});
            }
        }
        if (tried > 0) {
            std::cout << fmt::format("Tried {} of {} tracks.\n", tried, database_.tracks().size());
        }
        return tried > 0;
    }
    bool prove_mode(const std::optional<core::NamedText>& config, bool everything) {
        runner::Rulebook rules = database_.rulebook(mode_);
        rules.tuning = config ? content::read_tuning(*config, rules.tuning) : rules.tuning;
        const content::Touched touched = content::touched_by(database_.pack_records(), rules.catalog, mode_);
        if (!everything && touched.hazards.empty() && touched.chunks.empty() && touched.bosses.empty()) {
            return false;
        }
        const auto subjects = [&](const std::set<std::string>& ids) {
            return everything ? referee::Subjects{} : referee::Subjects{ids};
        };
        const auto share = [&](const std::set<std::string>& ids, const auto& all) {
            return fmt::format("{} of {}", everything ? all.size() : ids.size(), all.size());
        };
        std::int64_t cases = prove_hints(rules, subjects(touched.hazards), subjects(touched.bosses));
        cases += referee::prove_chunks(rules, request(RecordType::chunk, "chunks", subjects(touched.chunks))).cases;
        cases += referee::prove_bosses(rules, request(RecordType::boss, "bosses", subjects(touched.bosses))).cases;
        std::cout << fmt::format(
            "Tried {} hazards, {} chunks and {} bosses{}, in {} cases.\n",
            share(touched.hazards, rules.catalog.hazards), share(touched.chunks, rules.catalog.chunks),
            share(touched.bosses, rules.catalog.bosses), mode_ == runner::Mode::ship ? " of Ship It" : "", cases);
        return true;
    }

    std::int64_t prove_hints(const runner::Rulebook& rules, const referee::Subjects& hazards,
                             const referee::Subjects& bosses) {
        const referee::HintFindings findings = referee::prove_hints(rules, hazards, bosses);
        for (const referee::FalseHint& hint : findings.false_hints) {
            const RecordType type = hint.of_boss ? RecordType::boss : RecordType::hazard;
            report({database_.file_of(type, hint.subject, mode_), hint.field, hint.problem});
        }
        return findings.cases;
    }

    referee::ProofRequest request(RecordType type, std::string label, referee::Subjects subjects) {
        const auto report_first_cases = [this, type](const referee::Findings& findings) {
            for (const referee::Unfairness& example : findings.examples) {
                if (unfair_.insert(database_.file_of(type, example.subject, mode_)).second) {
                    report({database_.file_of(type, example.subject, mode_), "", "unfair: " + example.problem});
                }
            }
        };
        return {referee::Margins::skip, std::move(subjects), ProgressBar(std::move(label)), report_first_cases,
                on_every_core};
    }

    ContentDB database_;
    std::vector<Problem> problems_;
    std::set<std::string> unfair_;               // Files.
    runner::Mode mode_ = runner::Mode::classic;  // That is being proved.
};

void object_to_replacements(ContentCheck& check) {
    for (const content::PackRecord& record : check.database().pack_records()) {
        if (record.replaces) {
            check.report(
                {record.file, "/id", fmt::format("is that of {}; change it, or pass --replace", *record.replaces)});
        }
    }
}

/// Those that were read as records and have no problem. None, if the fault lies in no file that could be left out.
std::vector<std::filesystem::path> blameless(const ContentCheck& check, std::size_t tried) {
    std::vector<std::filesystem::path> files;
    for (const content::PackRecord& record : check.database().pack_records()) {
        if (!check.blames(record.file)) {
            files.emplace_back(record.file);
        }
    }
    files.resize(files.size() < tried ? files.size() : 0);
    return files;
}

void approve_and_report(const content::Sources& sources, const ContentDB& database) {
    const std::vector<content::RulesetFile> versions = content::next_versions(sources, database);
    for (const Move& move : approve(sources, database.pack_records(), versions)) {
        std::cout << fmt::format("{} -> {}\n", move.from.string(), move.to.string());
    }
    for (auto version = versions.begin(); version != versions.end(); ++version) {
        if (version + 1 == versions.end() || (version + 1)->id.name != version->id.name) {
            std::cout << fmt::format("New runs play by {}.\n", label_of(version->id));
        }
    }
}

}  // namespace

int check_content(const RuleOptions& options) {
    const std::optional<core::NamedText> config = read_config(options);
    ContentCheck check(load_sources(options.content));
    // Tuning touches every record.
    const bool proved = check.prove(config, options.content.empty() || options.config);
    if (const std::size_t faults = check.fault_count(); faults > 0) {
        std::cout << fmt::format("Failed with {} {}.\n", faults, faults == 1 ? "problem" : "problems");
    } else {
        std::cout << fmt::format("All {} records pass their schemas, cross-references and {} checks.\n",
                                 check.database().record_count(), proved ? "fairness" : "story");
    }
    return check.exit_status();
}

int approve_content(const ApproveOptions& options) {
    const std::filesystem::path approved = files::shipped_folder();
    std::vector<std::filesystem::path> files = find_candidates(load_sources(options.places));
    const std::size_t offered = files.size();
    int status = exit_done;
    // What passed beside a faulty record may have needed it, so the rest are tried again without it.
    while (!files.empty()) {
        content::Sources sources = files::read_sources(approved, files);
        sources.rulesets = files::read_shipped_rulesets();
        ContentCheck check(sources);
        if (!options.replace) {
            object_to_replacements(check);
        }
        check.prove(std::nullopt, false);
        if (check.fault_count() == 0) {
            approve_and_report(sources, check.database());
            break;
        }
        status = std::max(status, check.exit_status());
        files = blameless(check, files.size());
        if (!files.empty()) {
            std::cerr << fmt::format("Trying the other {} without what has failed.\n", files.size());
        }
    }
    std::cout << fmt::format("Approved {} of {}.\n", files.size(), offered);
    return status;
}

}  // namespace tools
