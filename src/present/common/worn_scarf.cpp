#include "present/common/worn_scarf.hpp"

namespace present {

art::Scarf worn_scarf(const region::WorldContent& content, const region::Progress& progress) {
    const auto worn = content.items.find(progress.scarf);
    if (worn == content.items.end() || worn->second.kind != region::ItemKind::scarf) {
        return {};
    }
    return {gfx::rgb(worn->second.color), gfx::rgb(worn->second.trim)};
}

art::Scarf worn_scarf(const region::Story& story) {
    return worn_scarf(*story.content, *story.progress);
}

}  // namespace present
