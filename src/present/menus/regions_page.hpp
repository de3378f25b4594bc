// The regions in the order that the hub offers them, and a list of them for when packs bring more than it has cards
// for.
#pragma once

#include <memory>

#include "present/common/pages/page.hpp"
#include "present/common/scene.hpp"

namespace present {

/// Those that have been visited or whose `when` holds, by their `order`, and then by id.
std::vector<const region::RegionDef*> regions_on_offer(const region::Story& story);
/// The one that Hoppy was last in, or else the first on offer. The content must have one.
const region::RegionDef& region_to_resume(const region::Story& story);

std::unique_ptr<Page> regions_page(const Services& services);

}  // namespace present
