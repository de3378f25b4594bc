// What the codex has to say of everything in both modes: Classic's first, and then whatever only Ship It has.
#pragma once

#include "present/menus/showcase.hpp"

namespace present {

struct CodexEntry {
    std::string id;  ///< As `saves::Career::met` has it.
    std::string_view sort;
    std::string name;
    std::string story;
    std::string advice;
    Exhibit exhibit;
    const runner::Look* emblem = nullptr;  ///< Of a perk or a debt, which has no shape in the world.
    runner::Mode mode = runner::Mode::classic;
};

/// They point into the rulebooks.
std::vector<CodexEntry> codex_entries(const runner::Rulesets& rulesets);

}  // namespace present
