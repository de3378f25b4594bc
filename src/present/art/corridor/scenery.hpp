// All that is built from a place's record: its models, its sky and its light. Metres.
#pragma once

#include <map>

#include "present/art/corridor/sky.hpp"
#include "present/art/parts/built_model.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace art {

struct Scenery {
    /// By index in the kit, and whether mirrored. It has only those that the place sets out.
    std::map<std::pair<std::size_t, bool>, BuiltModel> models;
    SkyDome dome;
    gfx::Atmosphere air;

    const BuiltModel& model(std::size_t index, bool mirrored = false) const { return models.at({index, mirrored}); }
};

/// Each is built when it is first asked for, and kept, so that no later run waits for it.
const Scenery& scenery_of(const runner::PlaceDef& place);
/// Builds all of a catalog's ahead of need, and forgets any others.
void prepare_scenery(const runner::Catalog& catalog);

}  // namespace art
