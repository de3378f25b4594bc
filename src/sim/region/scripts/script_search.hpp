// Questions about script records that need no visit.
#pragma once

#include "sim/region/records/world_content.hpp"

namespace region {

/// Those of its triggers and of its scenes.
std::vector<const Effect*> effects_of(const ScriptDef& script);

/// The first that can raise the flag, or null.
const ScriptDef* script_raising(std::string_view flag, const WorldContent& content);

/// Whether the name is the thing's own, or its group's.
inline bool answers_to(const ThingDef& thing, std::string_view name) {
    return thing.id == name || thing.group == name;
}

}  // namespace region
