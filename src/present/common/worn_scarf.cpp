#include "present/common/worn_scarf.hpp"

namespace present {

art::Scarf worn_scarf(const region::Almanac& almanac, const region::Progress& progress) {
    const auto worn = almanac.items.find(progress.scarf);
    if (worn == almanac.items.end() || worn->second.kind != region::ItemKind::scarf) {
        return {};
    }
    return {gfx::rgb(worn->second.color), gfx::rgb(worn->second.trim)};
}

art::Scarf worn_scarf(const region::Story* story) {
    return story == nullptr ? art::Scarf{} : worn_scarf(*story->almanac, *story->progress);
}

}  // namespace present
