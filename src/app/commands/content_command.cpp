#include "app/commands/content_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "app/exit_status.hpp"
#include "content/approval.hpp"
#include "referee/proof/boss_proof.hpp"
#include "referee/proof/chunk_proof.hpp"

namespace app {
namespace {

using content::ContentDB;
using content::Problem;
using content::RecordType;

/// The proofs take seconds, and no region record can change what they find.
bool needs_proof(const ContentDB& database) {
    const auto of_the_corridor = [](const content::Newcomer& record) { return record.type < RecordType::region; };
    return database.newcomers().empty() || std::ranges::any_of(database.newcomers(), of_the_corridor);
}

std::vector<Problem> problems_of(const ContentDB& database) {
    std::vector<Problem> problems = database.problems();
    if (!database.sound() || !needs_proof(database)) {
        return problems;
    }
    const auto add_unfair = [&](RecordType type, const referee::Findings& findings) {
        for (const referee::Unfairness& example : findings.examples) {
            problems.push_back({database.file_of(type, example.subject), "", "unfair: " + example.problem});
        }
    };
    const runner::Rulebook rules{.catalog = database.catalog()};
    add_unfair(RecordType::chunk, referee::prove_chunks(rules, referee::Margins::skip));
    add_unfair(RecordType::boss, referee::prove_bosses(rules, referee::Margins::skip));
    return problems;
}

/// Returns how many there were.
std::size_t print_faults(const ContentDB& database, const std::vector<Problem>& problems) {
    for (const std::string& message : database.unreadable()) {
        std::cerr << message << '\n';
    }
    if (!problems.empty()) {
        std::cerr << content::describe(problems) << '\n';
    }
    return database.unreadable().size() + problems.size();
}

std::vector<Problem> objections_to(const ContentDB& database, bool may_replace) {
    std::vector<Problem> problems;
    for (const content::Newcomer& record : database.newcomers()) {
        if (record.replaces && !may_replace) {
            problems.push_back({record.file, "/id",
                                fmt::format("is that of {}; change it, or pass --replace", record.replaces->string())});
        }
    }
    std::ranges::move(problems_of(database), std::back_inserter(problems));
    return problems;
}

/// Those that were read as records and have no problem. None, if the fault lies in no file that could be left out.
std::vector<std::filesystem::path> blameless(const ContentDB& database, const std::vector<Problem>& problems,
                                             std::size_t tried) {
    std::vector<std::filesystem::path> files;
    for (const content::Newcomer& record : database.newcomers()) {
        if (std::ranges::find(problems, record.file, &Problem::file) == problems.end()) {
            files.push_back(record.file);
        }
    }
    files.resize(files.size() < tried ? files.size() : 0);
    return files;
}

}  // namespace

int check_content(const OptionalPath& pack) {
    const ContentDB database(content::shipped_folder(), pack, content::Scrutiny::thorough);
    if (const std::size_t faults = print_faults(database, problems_of(database)); faults > 0) {
        std::cout << fmt::format("Failed with {} {}.\n", faults, faults == 1 ? "problem" : "problems");
        return database.unreadable().empty() ? exit_check_failed : exit_bad_input;
    }
    std::cout << fmt::format("All {} records pass their schemas, cross-references and {} checks.\n",
                             database.record_count(), needs_proof(database) ? "fairness" : "story");
    return exit_done;
}

int approve_content(const ApproveOptions& options) {
    const std::filesystem::path approved = content::shipped_folder();
    std::vector<std::filesystem::path> files = content::find_candidates(approved, options.places);
    const std::size_t offered = files.size();
    int status = exit_done;
    // What passed beside a faulty record may have needed it, so the rest are tried again without it.
    while (!files.empty()) {
        const ContentDB database(approved, files, content::Scrutiny::thorough);
        const std::vector<Problem> problems = objections_to(database, options.replace);
        if (print_faults(database, problems) == 0) {
            for (const content::Move& move : content::approve(approved, database.newcomers())) {
                std::cout << fmt::format("{} -> {}\n", move.from.string(), move.to.string());
            }
            break;
        }
        status = std::max<int>(status, database.unreadable().empty() ? exit_check_failed : exit_bad_input);
        files = blameless(database, problems, files.size());
        if (!files.empty()) {
            std::cerr << fmt::format("Trying the other {} without what has failed.\n", files.size());
        }
    }
    std::cout << fmt::format("Approved {} of {}.\n", files.size(), offered);
    return status;
}

}  // namespace app
