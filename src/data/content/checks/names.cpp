#include "data/content/checks/names.hpp"

#include <fmt/core.h>

#include "engine/core/suggestion.hpp"

namespace content {

Names::Names(std::string sort, const Field& list) : sort_(std::move(sort)) {
    for (const Field& item : list.items()) {
        declare(item["id"]);
    }
}

void Names::declare(const Field& id) {
    if (id.valid() && !names_.insert(id.text()).second) {
        id.reject(fmt::format("unique, but another {} has it too", sort_));
    }
}

void Names::require(const Field& reference) const {
    const std::string wanted = reference.text();
    if (reference.valid() && !names_.contains(wanted)) {
        const std::vector<std::string> known(names_.begin(), names_.end());
        reference.complain(fmt::format(R"(unknown {} "{}"{})", sort_, wanted, core::choices(wanted, known)));
    }
}

}  // namespace content
