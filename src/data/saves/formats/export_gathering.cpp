#include "data/saves/formats/export_gathering.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "data/saves/formats/board_names.hpp"
#include "data/saves/formats/medal_ids.hpp"
#include "data/saves/formats/replay_names.hpp"
#include "data/saves/transfer.hpp"
#include "engine/core/input_error.hpp"

namespace saves {
namespace {

/// In bytes, for a file's name and the punctuation round it.
constexpr std::size_t exported_file_overhead = 512;

/// As a string inside a string. Nothing for text that is not UTF-8.
std::optional<std::size_t> size_in_folders(const std::string& text) {
    try {
        return nlohmann::ordered_json(nlohmann::ordered_json(text).dump()).dump().size() + exported_file_overhead;
    } catch (const nlohmann::ordered_json::type_error&) {
        return std::nullopt;
    }
}

}  // namespace

void add_separate_boards(const Storage& storage, Export& all) {
    const std::string folder(board_folder.substr(0, board_folder.size() - 1));
    for (const Store::Entry& file : storage.store.list(folder)) {
        if (const std::string name = folder + '/' + file.name; is_board_file_name(name)) {
            synchronise(storage.for_board(name), all.boards[name]);
        }
    }
}

void add_tracks(const Storage& storage, const TrackLibrary& library, Export& all) {
    std::size_t bytes = export_text(all).size();
    std::size_t left_out = 0;
    const auto add = [&](Shelf shelf, const std::string& id) {
        std::string text = library.text_of(shelf, id);
        const std::optional<std::size_t> size = size_in_folders(text);
        if (!size) {
            throw core::InputError(fmt::format("tracks/{}/{}.json is not UTF-8", core::name_of(shelf), id));
        }
        if (bytes + *size > max_export_mebibytes * core::mebibyte) {
            ++left_out;
            return;
        }
        bytes += *size;
        all.tracks.push_back({shelf, portable_id(id), std::move(text)});
    };
    for (const Shelf shelf : core::all_values<Shelf>()) {
        for (const std::string& id : library.ids(shelf)) {
            try {
                add(shelf, id);
            } catch (const core::InputError& error) {
                storage.notices.add(fmt::format("{}. It has not been exported.", error.what()));
            }
        }
    }
    if (left_out > 0) {
        storage.notices.add(fmt::format("An export holds at most {} MiB, so it lacks {} of your tracks.",
                                        max_export_mebibytes, left_out));
    }
}

std::optional<std::string> readable_replay(const Store& store, const std::string& id) {
    try {
        const core::NamedText file{id, store.read(replay_file_name(id), replays::max_replay_mebibytes).value_or("")};
        replays::read_replay(file);
        return file.text;
    } catch (const core::InputError&) {
        return std::nullopt;
    }
}

std::string first_id_that(const std::function<bool(const std::string&)>& will_do, const std::string& id) {
    std::string numbered = id;
    for (int number = 2; !will_do(numbered); ++number) {
        numbered = fmt::format("{}-{}", id, number);
    }
    return numbered;
}

void add_replays(const Storage& storage, const std::vector<std::string>& ids, Export& all) {
    constexpr std::size_t room_for_number = 5;
    std::size_t bytes = export_text(all).size();
    // A replay is a key and a value, and shares the document's room for those with the medals.
    const std::size_t most = max_exported_replays - std::min(medals_in(all.career) / 2, max_exported_replays);
    std::size_t left_out = 0;
    for (const std::string& id : ids) {
        const std::optional<std::string> text = readable_replay(storage.store, id);
        if (!text) {
            storage.notices.add(fmt::format("{} cannot be read, so it has not been exported.",
                                            storage.store.location_of(replay_file_name(id))));
            continue;
        }
        bytes += nlohmann::ordered_json(*text).dump().size() + exported_file_overhead;
        if (bytes > max_export_mebibytes * core::mebibyte || all.replays.size() == most) {
            ++left_out;
            continue;
        }
        const auto is_free = [&](const std::string& name) { return !all.replays.contains(name); };
        all.replays[first_id_that(is_free, portable_id(id.substr(0, longest_id - room_for_number)))] = *text;
    }
    if (left_out > 0) {
        storage.notices.add(fmt::format("An export holds at most {} replays and {} MiB, so it lacks the oldest {}.",
                                        most, max_export_mebibytes, left_out));
    }
}

}  // namespace saves
