#include "tools/play/disk_packs.hpp"

#include <algorithm>

#include "system/files/pack_stamp.hpp"
#include "system/files/paths.hpp"
#include "system/files/read_pack.hpp"
#include "tools/load_rules.hpp"

namespace tools {

game::PackPlace pack_place(const std::filesystem::path& path) {
    const std::filesystem::path whole = files::identity_of(path);
    return {path, short_name_of(path), whole.has_filename() ? whole : whole.parent_path()};
}

DiskPacks::DiskPacks(OptionalPath folder) : folder_(std::move(folder)), shipped_(load_sources({})) {}

content::Sources DiskPacks::sources_with(std::vector<content::Pack> packs) const {
    content::Sources sources = shipped_;
    sources.packs = std::move(packs);
    files::drop_repeats(sources);
    return sources;
}

void DiskPacks::make_folder() const {
    if (folder_) {
        files::make_private_folder(*folder_);
    }
}

std::vector<game::PackPlace> DiskPacks::list() const {
    std::vector<game::PackPlace> places;
    if (folder_) {
        std::ranges::transform(files::packs_in(*folder_), std::back_inserter(places), pack_place);
    }
    return places;
}

game::PackStamp DiskPacks::stamp(const game::PackPlace& place) const {
    const files::Stamp stamp = files::stamp_of_pack(place.path);
    return {stamp.digest, stamp.entries};
}

content::Pack DiskPacks::read(const game::PackPlace& place) const {
    content::Pack pack = files::read_pack(place.path);
    pack.short_name = place.name;
    print_warnings(pack);
    return pack;
}

}  // namespace tools
