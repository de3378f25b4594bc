#include "sim/runner/rulebook/place.hpp"

namespace runner {
namespace {

const PlaceDef& nowhere() {
    static const PlaceDef fog;
    return fog;
}

}  // namespace

int stage_place_count(const Catalog& catalog) {
    return static_cast<int>(
        std::ranges::count_if(catalog.places, [](const auto& place) { return place->order.has_value(); }));
}

const PlaceDef& stage_place(const Catalog& catalog, int stage_index) {
    const int count = stage_place_count(catalog);
    return count == 0 ? nowhere() : *catalog.places[std::max(stage_index - 1, 0) % count];
}

const PlaceDef& place_named(const Catalog& catalog, const std::string& id) {
    const auto found = std::ranges::find(catalog.places, id, &PlaceDef::id);
    return found == catalog.places.end() ? nowhere() : **found;
}

const PlaceDef& arena_of(const Catalog& catalog, const BossDef& boss) {
    return place_named(catalog, boss.look.arena);
}

}  // namespace runner
