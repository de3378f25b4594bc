#include "data/saves/track_library.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "data/tracks/names.hpp"
#include "data/tracks/track_code.hpp"
#include "data/tracks/track_record.hpp"
#include "engine/core/hasher.hpp"

namespace saves {
namespace {

constexpr std::string_view track_extension = ".json";

std::string folder_of(Shelf shelf) {
    return fmt::format("tracks/{}", core::name_of(shelf));
}

/// An id may come from the command line, and must not lead out of the folder.
std::string track_file(Shelf shelf, const std::string& id) {
    return fmt::format("{}/{}{}", folder_of(shelf), id.substr(id.rfind('/') + 1), track_extension);
}

/// What the id of a deleted track begins with, to say where it came from.
std::string origin_prefix(Shelf shelf) {
    return fmt::format("{}-", core::name_of(shelf));
}

std::size_t hash_of_text(const std::string& text) {
    return std::hash<std::string>()(text);
}

bool is_renamed_copy(const std::string& text, const runner::TrackDef& track) {
    try {
        runner::TrackDef kept = tracks::read_record(core::NamedText{"", text}).track;
        kept.name = track.name;
        return kept == track;
    } catch (const core::InputError&) {
        return false;
    }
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

std::string TrackLibrary::text_of(Shelf shelf, const std::string& id) const {
    std::optional<std::string> text = store_->read(track_file(shelf, id), tracks::max_record_mebibytes);
    if (!text) {
        throw core::InputError(store_->location_of(track_file(shelf, id)) + ": is not there any more");
    }
    return std::move(*text);
}

std::optional<std::string> TrackLibrary::text_if_any(Shelf shelf, const std::string& id) const {
    try {
        return text_of(shelf, id);
    } catch (const core::InputError&) {
        return std::nullopt;
    }
}

runner::TrackDef TrackLibrary::read(Shelf shelf, const std::string& id) const {
    const std::string name = track_file(shelf, id);
    const core::NamedText file{store_->location_of(name), text_of(shelf, id)};
    runner::TrackDef track = tracks::read_record(file).track;
    seen_[name] = hash_of_text(file.text);
    diverted_.erase(name);
    return track;
}

std::string TrackLibrary::free_id(Shelf shelf, const std::string& title) const {
    const std::string plain = tracks::id_from_title(title);
    std::string id = plain;
    for (int number = 2; store_->contains(track_file(shelf, id)); ++number) {
        id = fmt::format("{}_{}", plain, number);
    }
    diverted_.erase(track_file(shelf, id));
    return id;
}

/// One for all the shelves, since a move touches two.
std::shared_ptr<void> TrackLibrary::lock() const {
    return store_->lock(folder_of(Shelf::drafts), Store::Intent::write);
}

Shelved TrackLibrary::put(Shelf shelf, const std::string& id, const std::string& text) {
    const std::string name = track_file(shelf, id);
    if (const std::error_code error = store_->write(name, text, Safety::replace)) {
        const std::string message = fmt::format("{} cannot be written: {}", store_->location_of(name), error.message());
        return {{SaveError::write_failed, message}, shelf, id};
    }
    return {{}, shelf, id};
}

Shelved TrackLibrary::put_beside(Shelf shelf, const std::string& id, const std::string& text) {
    std::string place = id;
    for (int number = 2; store_->contains(track_file(shelf, place)); ++number) {
        if (text_if_any(shelf, place) == text) {
            return {{}, shelf, place};
        }
        place = fmt::format("{}_{}", id, number);
    }
    return put(shelf, place, text);
}

Shelved TrackLibrary::add_text(Shelf shelf, const std::string& id, const std::string& text) {
    const std::shared_ptr<void> held = lock();
    return put_beside(shelf, id, text);
}

Shelved TrackLibrary::write(Shelf shelf, const std::string& id, const runner::TrackDef& track) {
    const std::shared_ptr<void> held = lock();
    const std::string asked = track_file(shelf, id);
    const std::string own_id = diverted_.contains(asked) ? diverted_.at(asked) : id;
    const std::optional<std::string> there = text_if_any(shelf, own_id);
    const auto seen = seen_.find(track_file(shelf, own_id));
    const bool unchanged = there && seen != seen_.end() && seen->second == hash_of_text(*there);
    runner::ListedTrack listed =
        unchanged ? tracks::read_record(core::NamedText{asked, *there}) : runner::ListedTrack();
    // What a person has written there, such as a comment, would not survive being written again.
    if (unchanged && *there != tracks::track_record(listed)) {
        if (Shelved kept = put_beside(Shelf::deleted, origin_prefix(shelf) + own_id, *there); !kept.ok()) {
            return kept;
        }
    }
    listed.id = listed.id == tracks::id_from_title(listed.track.name) ? "" : listed.id;
    listed.track = track;
    const std::string text = tracks::track_record(listed);

    Shelved shelved{{}, shelf, own_id};
    if (there != text) {
        std::string place = own_id;
        for (int number = 2; !unchanged && store_->contains(track_file(shelf, place)); ++number) {
            place = fmt::format("{}_{}", id, number);
        }
        shelved = put(shelf, place, text);
    }
    if (shelved.ok()) {
        seen_[track_file(shelf, shelved.id)] = hash_of_text(text);
        diverted_[asked] = shelved.id;
    }
    return shelved;
}

/// Its id comes from all that it holds, so no other file need be opened to know that it is here.
Shelved TrackLibrary::receive(const runner::TrackDef& track) {
    core::Hasher hasher;
    hasher.add(tracks::track_code(track));
    const std::string id = fmt::format("{}_{:08x}", tracks::id_from_title(track.name), hasher.digest() & 0xffff'ffffU);
    if (const std::optional<std::string> text = text_if_any(Shelf::received, id);
        text && is_renamed_copy(*text, track)) {
        return {{}, Shelf::received, id};
    }
    return add_text(Shelf::received, id, tracks::track_record(track));
}

/// A kill in the middle leaves it on both shelves.
Shelved TrackLibrary::move(Shelf from, const std::string& id, Shelf to, const std::string& new_id) {
    const std::shared_ptr<void> held = lock();
    try {
        Shelved shelved = put_beside(to, new_id, text_of(from, id));
        if (shelved.ok()) {
            store_->remove(track_file(from, id));
            diverted_.erase(track_file(from, id));
        }
        return shelved;
    } catch (const core::InputError& error) {
        return {{SaveError::unreadable, error.what()}, from, id};
    }
}

Shelved TrackLibrary::remove(Shelf shelf, const std::string& id) {
    return shelf == Shelf::deleted ? Shelved{{}, shelf, id}
                                   : move(shelf, id, Shelf::deleted, origin_prefix(shelf) + id);
}

Shelved TrackLibrary::restore(const std::string& id) {
    const Shelf origin = id.starts_with(origin_prefix(Shelf::received)) ? Shelf::received : Shelf::drafts;
    const std::string prefix = origin_prefix(origin);
    return move(Shelf::deleted, id, origin, id.starts_with(prefix) && id != prefix ? id.substr(prefix.size()) : id);
}

void TrackLibrary::erase(const std::string& id) {
    const std::shared_ptr<void> held = lock();
    store_->remove(track_file(Shelf::deleted, id));
}

}  // namespace saves
