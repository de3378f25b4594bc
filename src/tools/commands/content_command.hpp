// `corridor content check` says everything that is wrong with the shipped content, or with packs laid over it, and
// `corridor content approve` moves records in which nothing is wrong among the shipped ones.
// Both return the exit status: a file that is not even JSON is bad input, and any other fault a failed check.
#pragma once

#include <vector>

#include "tools/options.hpp"

namespace tools {

struct ApproveOptions {
    std::vector<std::filesystem::path> places;  ///< Records, or folders of them.
    bool replace = false;                       ///< Whether one may take the place of an approved record.
};

int check_content(const RuleOptions& options);
int approve_content(const ApproveOptions& options);

}  // namespace tools
