#include "sim/region/scripts/script_search.hpp"

#include <algorithm>

namespace region {

std::vector<const Effect*> effects_of(const ScriptDef& script) {
    std::vector<const Effect*> all;
    const auto add = [&](const Effects& effects) {
        for (const Effect& effect : effects) {
            all.push_back(&effect);
        }
    };
    for (const Trigger& trigger : script.triggers) {
        add(trigger.then);
        add(trigger.otherwise);
    }
    for (const SceneDef& scene : script.scenes) {
        for (const Shot& shot : scene.shots) {
            add(shot.then);
        }
    }
    return all;
}

const ScriptDef* script_raising(std::string_view flag, const WorldContent& content) {
    const auto raises = [&](const Effect* effect) {
        return effect->kind == EffectKind::flag && effect->target == flag;
    };
    for (const auto& [id, script] : content.scripts) {
        if (std::ranges::any_of(effects_of(script), raises)) {
            return &script;
        }
    }
    return nullptr;
}

}  // namespace region
