// What a press does to a replay that is listed in a menu: watch it, or race it. Sends Refusal if it will not open.
#pragma once

#include "engine/ui/prompts.hpp"
#include "present/common/scene.hpp"

namespace present {

inline constexpr ui::Prompt watch_prompt{"Enter", "A", "Watch"};
inline constexpr ui::Prompt race_prompt{"R", "X", "Race its ghost"};

/// `from` is where the viewer goes back to.
void watch_saved(const Services& services, const std::string& id, Place from);
void race_saved(const Services& services, const std::string& id);

}  // namespace present
