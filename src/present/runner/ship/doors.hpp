// Where a door of Ship It's forks leads, for the world and the interface alike.
#pragma once

#include "sim/runner/rulebook/place.hpp"
#include "sim/runner/ship/route.hpp"

namespace present {

inline const runner::PlaceDef& place_behind(const runner::Catalog& catalog, const runner::Door& door) {
    return runner::place_named(catalog, catalog.set_pieces[door.set_piece].place);
}

}  // namespace present
