// The packs as a menu sees them: a plain list that `game` keeps up to date, and what a menu may ask about one. Scenes
// publish the requests, and `game` answers them between frames.
#pragma once

#include <string>
#include <vector>

#include "data/saves/leaderboard.hpp"
#include "present/common/route.hpp"

namespace present {

/// One record, played by itself as practice. It is named by id, so it can be played again after a reload.
struct Trial {
    enum class Kind : std::uint8_t { chunk, boss, track };

    Kind kind = Kind::chunk;
    std::string id;
    RunKind run;  ///< The mode whose record it is.
};

struct PackBoard {
    std::string title;
    saves::BoardId id;
};

enum class PackOrigin : std::uint8_t {
    folder,   ///< In the data folder. Only these are remembered.
    flag,     ///< Given to --content.
    dropped,  ///< On the window.
    page,     ///< Dropped on the page, or picked there.
};

struct ListedPack {
    std::string key;  ///< Tells it from another of the same name.
    std::string name;
    PackOrigin origin = PackOrigin::folder;
    bool on = false;
    bool in_use = false;   ///< With faults too, it is the last good version that is.
    bool checked = false;  ///< Until it is, the rest is unknown.
    std::string holds;     ///< "2 chunks, 1 boss"
    std::vector<Trial> trials;
    std::vector<std::string> faults;    ///< Each is "file: place: cause".
    std::vector<std::string> warnings;  ///< Of files that were left out.
    std::vector<PackBoard> boards;      ///< That runs go on while it is in use.
};

struct PackList {
    std::string folder;  ///< Where a player puts them. Empty where there is no such place.
    std::vector<ListedPack> packs;
};

/// The Packs page is to be opened, unless a run would be lost.
struct PacksWanted {};

struct PackSwitched {
    std::string key;
    bool on = false;
};

/// Its pack is switched on first.
struct TrialWanted {
    std::string key;
    Trial trial;
};

}  // namespace present
