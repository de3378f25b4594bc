// The desktop's packs, for game::PackSet: folders, zips and single records, and the data folder's packs/.
#pragma once

#include "game/packs/pack_source.hpp"
#include "tools/options.hpp"

namespace tools {

game::PackPlace pack_place(const std::filesystem::path& path);

class DiskPacks final : public game::PackSource {
public:
    /// It reads the shipped records, once. Throws core::InputError if they cannot be read.
    explicit DiskPacks(OptionalPath folder);

    content::Sources sources_with(std::vector<content::Pack> packs) const override;
    std::string folder() const override { return folder_.value_or("").string(); }
    void make_folder() const override;
    std::vector<game::PackPlace> list() const override;
    game::PackStamp stamp(const game::PackPlace& place) const override;
    /// Says on stderr which files were left out.
    content::Pack read(const game::PackPlace& place) const override;

private:
    OptionalPath folder_;
    content::Sources shipped_;
};

}  // namespace tools
