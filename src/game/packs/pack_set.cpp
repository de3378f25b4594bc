#include "game/packs/pack_set.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/input_error.hpp"
#include "game/packs/remembered_packs.hpp"

namespace game {
namespace {

using present::PackOrigin;

const std::string& key_of_entry(const PackEntry& entry) {
    return entry.place.key;
}

/// In an order that does not depend on that of the entries.
PackChoice without_nulls(PackChoice choice) {
    std::erase(choice, nullptr);
    std::ranges::sort(choice, std::less<>());
    return choice;
}

GameRules rules_or_refusal(LoadedPacks loaded) {
    if (!loaded.rules) {
        throw core::InputError(fmt::format("{}", fmt::join(loaded.faults, "\n")));
    }
    return std::move(*loaded.rules);
}

}  // namespace

PackSet::PackSet(const PackSource& source, saves::Store& store, std::optional<core::NamedText> config,
                 std::span<const PackPlace> given)
    : source_(&source),
      store_(&store),
      loader_(source, std::move(config)),
      switched_on_(packs_switched_on(store)),
      list_{.folder = source.folder()} {
    for (const PackPlace& place : given) {
        if (std::ranges::count(entries_, place.key, key_of_entry) == 0) {
            PackEntry& entry = entries_.emplace_back(place, PackOrigin::flag, true);
            entry.read(source);
            if (!entry.latest) {
                throw core::InputError(entry.unreadable);
            }
        }
    }
    look_in_folder();
    start();
    loaded_ = without_nulls(versions_in_use(entries_));
    publish_list();
}

void PackSet::start() {
    for (PackEntry& entry : entries_) {
        if (entry.listed.on && !entry.stamp_read) {
            entry.read(*source_);
        }
    }
    rules_ = rules_or_refusal(loader_.load_best(entries_));
    const auto given = [](const PackEntry& entry) { return entry.listed.origin == PackOrigin::flag; };
    if (std::ranges::all_of(entries_, [&](const PackEntry& entry) { return !given(entry) || entry.in_use; })) {
        return;
    }
    // A pack of the folder may be what breaks a given one, and is then the one to leave out.
    for (PackEntry& entry : entries_) {
        entry.in_use = given(entry) ? entry.latest : nullptr;
    }
    rules_or_refusal(loader_.load(entries_, versions_in_use(entries_)));
    rules_ = rules_or_refusal(loader_.load_best(entries_));
}

void PackSet::look_in_folder() {
    const std::vector<PackPlace> places = source_->list();
    for (const PackPlace& place : places) {
        if (std::ranges::count(entries_, place.key, key_of_entry) == 0) {
            entries_.emplace_back(place, PackOrigin::folder, switched_on_.contains(place.name));
        }
    }
    std::erase_if(entries_, [&](PackEntry& entry) {
        if (entry.listed.origin != PackOrigin::folder ||
            std::ranges::count(places, entry.place.key, &PackPlace::key) > 0) {
            return false;
        }
        // A save may take a file away for a moment, so it must be missing at two looks.
        const bool gone = !entry.listed.on || (entry.stamp_read && !entry.latest);
        changed_ = changed_ || (gone && entry.in_use);
        return gone;
    });
    std::ranges::stable_sort(entries_, {}, [](const PackEntry& entry) {
        return std::pair(entry.listed.origin == PackOrigin::folder, std::string_view(entry.place.name));
    });
}

void PackSet::watch(double seconds, bool on_show) {
    // Looking at this many takes about a millisecond. With more, the looks come less often.
    constexpr double files_a_look = 500;
    until_look_ -= seconds;
    if (!std::exchange(on_show_, on_show) && on_show) {
        source_->make_folder();
        until_look_ = 0;
    }
    if (until_look_ > 0) {
        return;
    }
    std::size_t files = 0;
    bool unsettled = false;
    for (PackEntry& entry : entries_) {
        if (!entry.listed.on && !on_show) {
            continue;
        }
        const PackStamp stamp = source_->stamp(entry.place);
        files += stamp.files;
        const bool settled = std::exchange(entry.stamp_seen, stamp.digest) == stamp.digest;
        if (entry.stamp_read != stamp.digest) {
            unsettled = unsettled || !settled;
            changed_ = (settled && entry.read(*source_) && entry.listed.on) || changed_;
        }
    }
    look_in_folder();
    unsettled = unsettled || (on_show && !std::ranges::all_of(entries_, [](const PackEntry& entry) {
                                  return entry.stamp_read.has_value();
                              }));
    until_look_ = (unsettled ? settling : between_looks) * std::max(1.0, static_cast<double>(files) / files_a_look);
    if (on_show || changed_ || entries_.size() != list_.packs.size()) {
        publish_list();
    }
}

bool PackSet::check(bool on_show) {
    if (std::exchange(changed_, false)) {
        load();
        return true;
    }
    const auto unchecked = std::ranges::find_if(
        entries_, [](const PackEntry& entry) { return !entry.listed.on && entry.stamp_read && !entry.listed.checked; });
    if (!on_show || unchecked == entries_.end()) {
        return false;
    }
    PackChoice choice = versions_in_use(entries_);
    choice[unchecked - entries_.begin()] = unchecked->latest;
    const LoadedPacks loaded = unchecked->latest ? loader_.load(entries_, choice) : LoadedPacks();
    unchecked->listed.faults =
        unchecked->shortened(unchecked->latest ? loaded.faults : lines_of(unchecked->unreadable));
    unchecked->describe(loaded.records, loaded.rules ? &*loaded.rules : nullptr);
    unchecked->listed.checked = true;
    publish_list();
    return true;
}

void PackSet::load() {
    LoadedPacks loaded = loader_.load_best(entries_);
    if (PackChoice now = without_nulls(versions_in_use(entries_)); now != loaded_) {
        loaded_ = std::move(now);
        waiting_ = std::move(loaded.rules);
        // What was wrong with one that is off may have been the others' doing.
        for (PackEntry& entry : entries_) {
            entry.listed.checked = entry.listed.checked && (entry.listed.on || entry.listed.faults.empty());
        }
    }
    publish_list();
}

GameRules PackSet::take_up() {
    return waiting_ ? std::exchange(rules_, *std::exchange(waiting_, std::nullopt)) : GameRules();
}

void PackSet::switch_pack(const std::string& key, bool on) {
    const auto entry = std::ranges::find(entries_, key, key_of_entry);
    if (entry == entries_.end() || std::exchange(entry->listed.on, on) == on) {
        return;
    }
    if (on && entry->stamp_read != source_->stamp(entry->place).digest) {
        entry->read(*source_);
    }
    changed_ = true;
    if (entry->listed.origin == PackOrigin::folder) {
        switched_on_.erase(entry->place.name);
        if (on) {
            switched_on_.insert(entry->place.name);
        }
        remember_pack(*store_, entry->place.name, on);
    }
}

void PackSet::add(const PackPlace& place, PackOrigin origin, content::Pack pack) {
    std::vector<PackEntry> entries = entries_;
    const auto known = std::ranges::find(entries, place.key, key_of_entry);
    // One that is in the folder is taken as any other is, for this once, and so is not remembered.
    PackEntry& entry = known != entries.end() ? *known : entries.emplace_back(place, origin, true);
    entry = PackEntry(place, origin, true);
    entry.stamp_read = source_->stamp(place).digest;
    entry.listed.warnings = entry.shortened(pack.warnings);
    entry.latest = std::make_shared<const content::Pack>(std::move(pack));
    entry.in_use = entry.latest;
    rules_or_refusal(loader_.load(entries, versions_in_use(entries)));
    entries_ = std::move(entries);
    load();
}

void PackSet::publish_list() {
    list_.packs.clear();
    std::ranges::transform(entries_, std::back_inserter(list_.packs), &PackEntry::listed);
}

}  // namespace game
