#include "present/common/worn_scarf.hpp"

namespace present {

art::Scarf scarf_of(const region::ItemDef& item) {
    return {gfx::rgb(item.color), gfx::rgb(item.trim),
            core::from_name<art::Trail>(item.trail).value_or(art::Trail::none)};
}

art::Scarf worn_scarf(const region::WorldContent& content, const region::Progress& progress) {
    const auto worn = content.items.find(progress.scarf);
    if (worn == content.items.end() || worn->second.kind != region::ItemKind::scarf) {
        return {};
    }
    return scarf_of(worn->second);
}

art::Scarf worn_scarf(const region::Story& story) {
    return worn_scarf(*story.content, *story.progress);
}

}  // namespace present
