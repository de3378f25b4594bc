// Gathers into an export the parts that are files in folders: separate boards, tracks and replays. Each takes what
// there is room for, so that whatever is exported can be imported, and adds a notice about the rest. Private to saves.
#pragma once

#include <functional>

#include "data/saves/formats/export_format.hpp"
#include "data/saves/formats/synchronise.hpp"

namespace saves {

void add_separate_boards(const Storage& storage, Export& all);
void add_tracks(const Storage& storage, const TrackLibrary& library, Export& all);
/// In the order given.
void add_replays(const Storage& storage, const std::vector<std::string>& ids, Export& all);

/// Nothing if it is missing, or is no replay.
std::optional<std::string> readable_replay(const Store& store, const std::string& id);
/// The first of ID, ID-2, ID-3 and so on that will do.
std::string first_id_that(const std::function<bool(const std::string&)>& will_do, const std::string& id);

}  // namespace saves
