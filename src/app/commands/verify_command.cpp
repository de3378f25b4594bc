#include "app/commands/verify_command.hpp"

#include <fmt/core.h>

#include <iostream>

#include "app/exit_status.hpp"
#include "app/load_rules.hpp"
#include "storage/journal/run_json.hpp"

namespace app {

int verify(const std::filesystem::path& file, const RuleOptions& rules) {
    const storage::VerifiedReplay verified = storage::verify_replay(file, load_rules(rules));
    std::cout << storage::verdict_line(verified) << '\n';
    if (!verified.verdict.fault.empty()) {
        fmt::print(stderr, "corridor: {}: {}\n", file.string(), verified.verdict.fault);
        return exit_check_failed;
    }
    return exit_done;
}

}  // namespace app
