// Finds the rules to play by when some packs may be faulty: the latest version of each that loads, and otherwise its
// last good one, or none. Private to game/packs.
#pragma once

#include "game/packs/pack_entry.hpp"

namespace game {

/// For each entry, in order, the version to load, or null.
using PackChoice = std::vector<PackVersion>;

struct LoadedPacks {
    std::optional<GameRules> rules;  ///< There unless there are faults.
    std::vector<std::string> faults;
    std::vector<content::PackRecord> records;
};

class PackLoader {
public:
    /// `source` must outlive this.
    PackLoader(const PackSource& source, std::optional<core::NamedText> config)
        : source_(&source), config_(std::move(config)) {}

    /// Throws core::InputError only for a faulty config.
    LoadedPacks load(std::span<const PackEntry> entries, const PackChoice& choice) const;

    /// Loads as much as it can of those that are on, and notes in each its faults and the version that is in use. There
    /// are no rules only if the shipped records are faulty.
    LoadedPacks load_best(std::span<PackEntry> entries) const;

private:
    LoadedPacks load_one_by_one(std::span<PackEntry> entries, PackChoice& choice) const;

    const PackSource* source_;
    std::optional<core::NamedText> config_;
};

PackChoice versions_in_use(std::span<const PackEntry> entries);

}  // namespace game
