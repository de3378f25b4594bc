#include "present/menus/tracks/track_shelf.hpp"

#include "data/tracks/names.hpp"
#include "data/tracks/open_track.hpp"
#include "engine/core/input_error.hpp"

namespace present {

TrackEntry entry_for(const Services& services, runner::SharedTrack track) {
    TrackEntry entry{.track = std::move(track)};
    try {
        entry.rules = &tracks::rules_of(entry.track->def(), services.rulesets);
    } catch (const core::InputError& error) {
        entry.fault = error.what();
    }
    return entry;
}

TrackShelf::TrackShelf(const Services& services, std::string title, std::vector<const runner::ListedTrack*> listed)
    : services_(&services), title_(std::move(title)), listed_(std::move(listed)) {}

TrackShelf::TrackShelf(const Services& services, saves::Shelf shelf) : services_(&services), kept_(shelf) {
    constexpr auto titles = core::words("My tracks", "Received", "Deleted");
    title_ = titles[static_cast<std::size_t>(shelf)];
    relist();
}

void TrackShelf::relist() {
    if (kept_) {
        ids_ = services_->state.tracks().ids(*kept_);
        read_.clear();
    }
}

const TrackEntry& TrackShelf::at(int row) const {
    if (!read_.contains(row)) {
        read_[row] = read(row);
    }
    return read_.at(row);
}

TrackEntry TrackShelf::read(int row) const {
    TrackEntry entry;
    if (!kept_) {
        entry = entry_for(*services_, runner::lay_out_track(listed_[row]->track));
        entry.id = listed_[row]->id;
        entry.idea = listed_[row]->idea;
        return entry;
    }
    try {
        entry = entry_for(*services_, runner::lay_out_track(services_->state.tracks().read(*kept_, ids_[row])));
    } catch (const core::InputError& error) {
        // A faulty record has a line for each fault.
        entry.fault = error.what();
        std::ranges::replace(entry.fault, '\n', ' ');
    }
    entry.shelf = kept_;
    entry.id = ids_[row];
    return entry;
}

std::optional<int> TrackShelf::row_of(const std::string& id) const {
    const auto found = std::ranges::find(ids_, id);
    return found == ids_.end() ? std::nullopt : std::optional(static_cast<int>(found - ids_.begin()));
}

std::optional<int> TrackShelf::row_of(const runner::TrackDef& track) const {
    constexpr int latest = 32;
    const std::string stem = tracks::id_from_title(track.name);
    for (int row = 0; row < size(); ++row) {
        const bool likely =
            kept_ ? row < latest || ids_[row].starts_with(stem) : listed_[row]->track.name == track.name;
        if (likely && at(row).track && at(row).track->def() == track) {
            return row;
        }
    }
    return std::nullopt;
}

std::vector<TrackShelf> track_shelves(const Services& services) {
    std::vector<const runner::ListedTrack*> all;
    for (const runner::ListedTrack& listed : services.tracks) {
        all.push_back(&listed);
    }
    // Those of no set come last, so that a pack's stray track is never a newcomer's first.
    std::ranges::stable_sort(all, {},
                             [](const runner::ListedTrack* one) { return std::pair(one->set.empty(), one->order); });
    std::vector<TrackShelf> shelves;
    while (!all.empty()) {
        const std::string& set = all.front()->set;
        const auto in_set = [&](const runner::ListedTrack* one) { return one->set == set; };
        std::vector<const runner::ListedTrack*> members;
        std::ranges::copy_if(all, std::back_inserter(members), in_set);
        std::erase_if(all, in_set);
        shelves.emplace_back(services, set.empty() ? "More tracks" : set, std::move(members));
    }
    for (const saves::Shelf shelf : {saves::Shelf::drafts, saves::Shelf::received, saves::Shelf::deleted}) {
        shelves.emplace_back(services, shelf);
    }
    return shelves;
}

}  // namespace present
