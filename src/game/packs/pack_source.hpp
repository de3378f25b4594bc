// Where packs come from, which only a host knows. The defaults are those of a host with no files, whose packs are
// handed over whole and never change.
#pragma once

#include <cstdint>

#include "data/content/packs/pack.hpp"

namespace game {

struct PackPlace {
    std::string path;  ///< As the player gave it. Messages about the pack's files begin with it.
    std::string name;  ///< Without its folders.
    std::string key;   ///< The same for every way of spelling the path.
};

struct PackStamp {
    std::uint64_t digest = 0;  ///< Changes whenever one of the pack's records does.
    std::size_t files = 0;     ///< That had to be looked at.
};

class PackSource {
public:
    virtual ~PackSource() = default;

    /// The shipped records and rulesets, with these over them.
    virtual content::Sources sources_with(std::vector<content::Pack> packs) const = 0;

    /// Where a player puts packs.
    virtual std::string folder() const { return {}; }
    /// Makes that folder, for a player who is being told of it.
    virtual void make_folder() const {}
    /// What is in it.
    virtual std::vector<PackPlace> list() const { return {}; }
    /// It opens no file, and so is cheap enough to ask for often.
    virtual PackStamp stamp(const PackPlace&) const { return {}; }
    /// Throws core::InputError if it cannot be read.
    virtual content::Pack read(const PackPlace& place) const { return {.name = place.path, .short_name = place.name}; }
};

}  // namespace game
