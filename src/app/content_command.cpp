#include "app/content_command.hpp"

#include <fmt/core.h>

#include <iostream>

#include "app/exit_status.hpp"
#include "content/content_db.hpp"

namespace app {

int check_content(const OptionalPath& pack) {
    const content::ContentDB database(content::shipped_folder(), pack);
    if (!database.sound()) {
        const std::size_t count = database.unreadable().size() + database.problems().size();
        std::cerr << database.report() << '\n';
        std::cout << fmt::format("Failed with {} {}.\n", count, count == 1 ? "problem" : "problems");
        return database.unreadable().empty() ? exit_check_failed : exit_bad_input;
    }
    std::cout << fmt::format("All {} records pass their schemas and cross-references.\n", database.record_count());
    return exit_done;
}

}  // namespace app
