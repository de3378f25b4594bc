// The live missions, as the pause menu and the logbook show them. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "sim/region/story/story.hpp"
#include "sim/runner/vocabulary.hpp"

namespace present {

/// "Rookie Scarf", or "10 bits".
std::string reward_of(const region::QuestDef& mission, const region::WorldContent& content);
/// Of them all together: "Rookie Scarf, 30 bits".
std::string reward_of(std::span<const region::QuestDef* const> missions, const region::WorldContent& content);

using LiveMissions = std::vector<const region::QuestDef*>;

/// Those that a run of the mode can advance, its own first.
LiveMissions live_missions_in(runner::Mode mode, const region::Story& story);

/// A card for each, downward from `first`, which must be at least 96 high.
void draw_missions(const ui::Canvas& canvas, ui::Rect first, const region::Story& story, const LiveMissions& live,
                   int most = region::QuestLog::live_missions);

}  // namespace present
