// The player's own tracks: drafts, tracks that were sent to them, and what they have deleted of either. Each is one
// record in a folder of the store, and its id is its file's name. GameState owns the one library.
#pragma once

#include <string>
#include <vector>

#include "data/saves/save_status.hpp"
#include "data/saves/store.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace saves {

enum class Shelf : std::uint8_t { drafts, received, deleted };
constexpr auto spellings(Shelf) {
    return core::words("drafts", "received", "deleted");
}

class TrackLibrary {
public:
    /// The store must outlive this.
    explicit TrackLibrary(Store& store) : store_(&store) {}

    /// Latest first. It opens no file.
    std::vector<std::string> ids(Shelf shelf) const;
    /// Tidy and within its limits. Throws core::InputError if it is missing or faulty.
    runner::TrackDef read(Shelf shelf, const std::string& id) const;
    /// An id that nothing on the shelf has, made from the title.
    std::string free_id(Shelf shelf, const std::string& title) const;
    /// Wherever it is interrupted, the old text or the new survives whole.
    SaveStatus write(Shelf shelf, const std::string& id, const runner::TrackDef& track);

private:
    Store* store_;
};

}  // namespace saves
