// Brings one of GameState's values and its file into step. This is where the model meets the formats. Private to saves.
#pragma once

#include "data/saves/notices.hpp"
#include "data/saves/save_status.hpp"
#include "sim/region/records/world_content.hpp"

namespace saves {

struct Storage {
    Store& store;
    Notices& notices;
    const region::WorldContent& content;  ///< A misspelt id in the progress is a fault like any other.
    std::string board_file{};             ///< The one that is meant, for `SeparateBoards`.

    Storage for_board(std::string file) const { return {store, notices, content, std::move(file)}; }
};

/// Brings `held` up to date with its file, then applies `edit`, if there is one, to both or to neither. A failure is
/// added to the notices. Each type of value but `SeparateBoards` has one file.
template <class Value>
SaveStatus synchronise(const Storage& storage, Value& held,
                       const std::type_identity_t<std::function<void(Value&)>>& edit = {});

/// Whether the file of a board has been kept aside for mending.
bool a_board_is_aside(const Store& store);
bool has_settings(const Store& store);

}  // namespace saves
