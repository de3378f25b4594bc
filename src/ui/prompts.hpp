// Rows of key caps that say what to press, named for the device in use.
#pragma once

#include <vector>

#include "ui/canvas.hpp"

namespace ui {

struct Prompt {
    std::string_view key;     ///< Empty where the keyboard needs no prompt.
    std::string_view button;  ///< The same for a pad.
    std::string_view meaning;
};

inline constexpr Prompt choose_prompt{"↑ ↓", "D-pad", "Choose"};
inline constexpr Prompt select_prompt{"Enter", "A", "Select"};
inline constexpr Prompt back_prompt{"Esc", "B", "Back"};
inline constexpr Prompt skip_prompt{"Space", "A", "Skip"};

/// `anchor` is at the row's middle height.
void draw_prompts(const Canvas& canvas, vec2 anchor, const std::vector<Prompt>& prompts, Align align = Align::left);

}  // namespace ui
