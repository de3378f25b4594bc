// How the quest bot finds its way through a dialogue.
#pragma once

#include <functional>
#include <optional>

#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace referee {

using WantedLine = std::function<bool(const region::Line&)>;

/// The answer to `from` that leads soonest to a wanted line, as the story stands. Empty if none does.
std::optional<int> answer_toward(const WantedLine& wanted, const region::Line& from,
                                 const region::DialogueDef& dialogue, const region::WorldContent& content,
                                 const region::Progress& progress);

}  // namespace referee
