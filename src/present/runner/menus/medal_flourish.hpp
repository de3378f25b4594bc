// A medal on show, large, with a caption. One that has just been won is stamped down in a burst of light. Seconds, and
// grid units.
#pragma once

#include <optional>
#include <string_view>

#include "data/saves/settings.hpp"
#include "engine/ui/canvas.hpp"
#include "sim/referee/tracks/judgement.hpp"

namespace present {

/// From the start of a flourish.
inline constexpr float medal_lands_at = 0.28f;

struct MedalShown {
    referee::Medal medal = referee::Medal::none;
    std::string_view caption;
    std::optional<float> flourish;  ///< How far into it, for one that has just been won.
};

void draw_medal_on_show(const ui::Canvas& canvas, ui::Rect place, const MedalShown& shown,
                        const saves::Comfort& comfort);

}  // namespace present
