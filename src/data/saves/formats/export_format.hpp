// How all that is saved looks as one JSON file, which docs/saved-data.md describes. Private to saves.
#pragma once

#include <optional>

#include "data/saves/formats/save_format.hpp"
#include "data/saves/settings.hpp"
#include "data/saves/track_library.hpp"

namespace saves {

/// In bytes. A file's name may have 255, and needs room for a number and its extensions.
inline constexpr std::size_t longest_id = 200;

struct ExportedTrack {
    Shelf shelf = Shelf::drafts;
    std::string id;
    std::string text;  ///< Of its file, which may be faulty.
};

struct Export {
    Leaderboards leaderboards;
    DailyBoards daily_boards;
    Profile profile;
    Career career;
    std::optional<Settings> settings;  ///< None if they were never chosen. Those of the device do not travel.
    RecordedRuns recorded;
    std::map<std::string, std::string> replays;    ///< The text of each file, by id.
    std::map<std::string, SeparateBoards> boards;  ///< By the name of each one's file.
    std::vector<ExportedTrack> tracks;
};

std::string export_text(const Export& all);
/// Throws core::InputError at the first fault.
Export read_export(const core::NamedText& file);
/// Whether it is meant as an export, even if it is cut short or faulty.
bool looks_like_export(const core::NamedText& file);

/// The nearest id that an export may hold: short UTF-8 that names a plain file in one folder.
std::string portable_id(std::string_view id);

}  // namespace saves
