// Puts together the rulebook that every command plays by.
#pragma once

#include "app/options.hpp"
#include "runner/rulebook/rulebook.hpp"

namespace app {

/// The shipped tuning and content with the options' files over them. Throws core::InputError if any is faulty.
runner::Rulebook load_rules(const RuleOptions& options);

}  // namespace app
