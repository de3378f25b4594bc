#include "game/packs/pack_choice.hpp"

#include <algorithm>

namespace game {
namespace {

/// Puts back the last good version of each changed pack that has faults in its own files. Returns whether any has.
bool set_aside_faulty(std::span<PackEntry> entries, const LoadedPacks& loaded, PackChoice& choice) {
    bool any = false;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        PackEntry& entry = entries[index];
        std::vector<std::string> own;
        std::ranges::copy_if(loaded.faults, std::back_inserter(own), [&](const auto& one) { return entry.owns(one); });
        if (choice[index] && choice[index] != entry.in_use && !own.empty()) {
            entry.listed.faults = entry.shortened(std::move(own));
            entry.describe(loaded.records, nullptr);
            choice[index] = entry.in_use;
            any = true;
        }
    }
    return any;
}

}  // namespace

PackChoice versions_in_use(std::span<const PackEntry> entries) {
    PackChoice choice;
    for (const PackEntry& entry : entries) {
        choice.push_back(entry.listed.on ? entry.in_use : nullptr);
    }
    return choice;
}

LoadedPacks PackLoader::load(std::span<const PackEntry> entries, const PackChoice& choice) const {
    std::vector<content::Pack> packs;
    std::vector<std::string> marking;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (!choice[index]) {
            continue;
        }
        packs.push_back(*choice[index]);
        const present::PackOrigin origin = entries[index].listed.origin;
        if (origin == present::PackOrigin::flag || origin == present::PackOrigin::dropped) {
            marking.push_back(choice[index]->short_name);
        }
    }
    const content::Sources sources = source_->sources_with(std::move(packs));
    const content::ContentDB database(sources, content::ValidationLevel::to_load);
    LoadedPacks loaded;
    loaded.records = database.pack_records();
    if (database.valid()) {
        loaded.rules = make_rules(database, sources, config_, marking);
    } else {
        loaded.faults = lines_of(database.report());
    }
    return loaded;
}

LoadedPacks PackLoader::load_best(std::span<PackEntry> entries) const {
    PackChoice choice = versions_in_use(entries);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (PackEntry& entry = entries[index]; entry.listed.on) {
            choice[index] = entry.latest ? entry.latest : entry.in_use;
            entry.listed.faults = entry.shortened(lines_of(entry.unreadable));
            entry.listed.checked = true;
        }
    }
    LoadedPacks loaded = load(entries, choice);
    if (!loaded.rules && set_aside_faulty(entries, loaded, choice)) {
        loaded = load(entries, choice);
    }
    if (!loaded.rules) {
        loaded = load_one_by_one(entries, choice);
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        entries[index].in_use = choice[index];
        entries[index].listed.in_use = choice[index] != nullptr;
        if (choice[index] && loaded.rules) {
            entries[index].describe(loaded.records, &*loaded.rules);
        }
    }
    return loaded;
}

/// For faults that show in one pack's files and are another's doing.
LoadedPacks PackLoader::load_one_by_one(std::span<PackEntry> entries, PackChoice& choice) const {
    choice = versions_in_use(entries);
    LoadedPacks best = load(entries, choice);
    if (!best.rules) {
        // One that the others need has been switched off.
        std::ranges::fill(choice, nullptr);
        best = load(entries, choice);
    }
    // Each that loads may be what an earlier one needed.
    for (bool grew = best.rules.has_value(); std::exchange(grew, false);) {
        for (std::size_t index = 0; index < entries.size(); ++index) {
            PackEntry& entry = entries[index];
            if (!entry.listed.on || !entry.latest || choice[index] == entry.latest) {
                continue;
            }
            const PackVersion before = std::exchange(choice[index], entry.latest);
            LoadedPacks loaded = load(entries, choice);
            entry.listed.faults = entry.shortened(loaded.faults);
            if (loaded.rules) {
                best = std::move(loaded);
                grew = true;
            } else {
                entry.describe(loaded.records, nullptr);
                choice[index] = before;
            }
        }
    }
    return best;
}

}  // namespace game
