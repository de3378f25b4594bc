// The chevrons of world/answer.hpp as the interface draws them. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/runner/world/answer.hpp"

namespace present {

/// The control that gives the answer, and its name.
input::Action action_for(Answer answer);
std::string_view word_for(Answer answer);
/// "Jump over it."
std::string_view advice_for(Answer answer);

void draw_answer_icon(const ui::Canvas& canvas, ui::vec2 centre, float radius, Answer answer, bool high_contrast);
/// The icon, the word, and the key or button.
void draw_answer_badge(const ui::Canvas& canvas, ui::vec2 centre, Answer answer, bool high_contrast);
/// The badge over a bar that runs out. It fades in as the hazard comes within `warning_seconds`, and the bar is gone
/// when it is time to act.
void draw_timed_answer(const ui::Canvas& canvas, ui::vec2 centre, const Question& question, bool high_contrast,
                       double warning_seconds = 1.3);

}  // namespace present
