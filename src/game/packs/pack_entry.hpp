// All that PackSet knows of one pack, and the words in which a menu is told of it. Private to game/packs.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "data/content/content_db.hpp"
#include "game/game_rules.hpp"
#include "game/packs/pack_source.hpp"
#include "present/common/packs.hpp"

namespace game {

/// One version of a pack's texts. Versions are told apart by address.
using PackVersion = std::shared_ptr<const content::Pack>;

struct PackEntry {
    PackEntry(PackPlace where, present::PackOrigin origin, bool on);

    /// Takes the pack as it is now. Returns whether that differs from `latest`.
    bool read(const PackSource& source);
    /// Whether a message is about one of its files.
    bool owns(std::string_view message) const;
    /// Without the folders before the pack's name, which would fill the screen.
    std::vector<std::string> shortened(std::vector<std::string> messages) const;
    /// Fills in what `listed` says that it holds. `rules` are null if it was too faulty to make any.
    void describe(std::span<const content::PackRecord> records, const GameRules* rules);

    PackPlace place;
    present::ListedPack listed;
    PackVersion latest;      ///< Null until it is read, and while it cannot be.
    std::string unreadable;  ///< Why it cannot.
    PackVersion in_use;
    std::optional<std::uint64_t> stamp_read;  ///< Of `latest`.
    std::optional<std::uint64_t> stamp_seen;  ///< At the last look.
};

std::vector<std::string> lines_of(std::string_view text);

}  // namespace game
