#include "data/saves/track_library.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "data/tracks/names.hpp"
#include "data/tracks/track_record.hpp"

namespace saves {
namespace {

constexpr std::string_view track_extension = ".json";

std::string folder_of(Shelf shelf) {
    return fmt::format("tracks/{}", core::name_of(shelf));
}

std::string track_file(Shelf shelf, const std::string& id) {
    return fmt::format("{}/{}{}", folder_of(shelf), id, track_extension);
}

}  // namespace

std::vector<std::string> TrackLibrary::ids(Shelf shelf) const {
    std::vector<Store::Entry> entries = store_->list(folder_of(shelf));
    std::ranges::sort(entries, {}, [](const Store::Entry& entry) { return std::pair(-entry.written_at, entry.name); });
    std::vector<std::string> ids;
    for (const Store::Entry& entry : entries) {
        if (entry.name.ends_with(track_extension)) {
            ids.push_back(entry.name.substr(0, entry.name.size() - track_extension.size()));
        }
    }
    return ids;
}

runner::TrackDef TrackLibrary::read(Shelf shelf, const std::string& id) const {
    const std::string name = track_file(shelf, id);
    const std::optional<std::string> text = store_->read(name, tracks::max_record_mebibytes);
    if (!text) {
        throw core::InputError(store_->location_of(name) + ": is not there any more");
    }
    return tracks::read_record(core::NamedText{store_->location_of(name), *text}).track;
}

std::string TrackLibrary::free_id(Shelf shelf, const std::string& title) const {
    const std::string plain = tracks::id_from_title(title);
    std::string id = plain;
    for (int number = 2; store_->contains(track_file(shelf, id)); ++number) {
        id = fmt::format("{}_{}", plain, number);
    }
    return id;
}

SaveStatus TrackLibrary::write(Shelf shelf, const std::string& id, const runner::TrackDef& track) {
    const std::string name = track_file(shelf, id);
    if (const std::error_code error = store_->write(name, tracks::track_record(track), Safety::replace)) {
        return {SaveError::write_failed,
                fmt::format("{} cannot be written: {}", store_->location_of(name), error.message())};
    }
    return {};
}

}  // namespace saves
