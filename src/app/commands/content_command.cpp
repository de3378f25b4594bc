#include "app/commands/content_command.hpp"

#include <fmt/core.h>

#include <iostream>

#include "app/exit_status.hpp"
#include "content/content_db.hpp"
#include "referee/proof/boss_proof.hpp"
#include "referee/proof/chunk_proof.hpp"

namespace app {
namespace {

/// Names the file of each unfair record, and returns how many there were.
std::size_t report_unfair(const content::ContentDB& database, content::RecordType type,
                          const referee::Findings& findings) {
    for (const referee::Unfairness& example : findings.examples) {
        std::cerr << fmt::format("{}: unfair: {}\n", database.file_of(type, example.subject).string(), example.problem);
    }
    return findings.examples.size();
}

std::size_t check_fairness(const content::ContentDB& database) {
    const runner::Rulebook rules{.catalog = database.catalog()};
    const std::size_t chunks =
        report_unfair(database, content::RecordType::chunk, referee::prove_chunks(rules, referee::Margins::skip));
    return chunks +
           report_unfair(database, content::RecordType::boss, referee::prove_bosses(rules, referee::Margins::skip));
}

void print_failure(std::size_t count) {
    std::cout << fmt::format("Failed with {} {}.\n", count, count == 1 ? "problem" : "problems");
}

}  // namespace

int check_content(const OptionalPath& pack) {
    const content::ContentDB database(content::shipped_folder(), pack);
    if (!database.sound()) {
        std::cerr << database.report() << '\n';
        print_failure(database.unreadable().size() + database.problems().size());
        return database.unreadable().empty() ? exit_check_failed : exit_bad_input;
    }
    if (const std::size_t unfair = check_fairness(database); unfair > 0) {
        print_failure(unfair);
        return exit_check_failed;
    }
    std::cout << fmt::format("All {} records pass their schemas, cross-references and fairness checks.\n",
                             database.record_count());
    return exit_done;
}

}  // namespace app
