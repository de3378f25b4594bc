#include "game/packs/pack_entry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/core/input_error.hpp"
#include "present/menus/run_kinds.hpp"

namespace game {
namespace {

bool same_texts(const content::Pack& one, const content::Pack& other) {
    const auto same = [](const content::RecordText& left, const content::RecordText& right) {
        return left.name == right.name && left.text == right.text && left.error == right.error;
    };
    return std::ranges::equal(one.records, other.records, same);
}

std::string counted_records(content::RecordType type, int count) {
    std::string noun(core::name_of(type));
    std::ranges::replace(noun, '_', type == content::RecordType::power_up ? '-' : ' ');
    if (count != 1) {
        noun += noun.ends_with('s') ? "es" : "s";
    }
    return fmt::format("{} {}", count, noun);
}

std::optional<present::Trial::Kind> trial_kind_of(content::RecordType type) {
    switch (type) {
        case content::RecordType::chunk: return present::Trial::Kind::chunk;
        case content::RecordType::boss: return present::Trial::Kind::boss;
        case content::RecordType::track: return present::Trial::Kind::track;
        default: return std::nullopt;
    }
}

std::vector<present::PackBoard> boards_of_pack(const present::ListedPack& pack, const GameRules& rules) {
    std::vector<present::PackBoard> boards;
    const runner::Rulesets rulesets = rules.rulesets();
    for (const runner::Mode mode : runner::dealt_modes) {
        const runner::Rulebook& played_by = rulesets.current(mode);
        if (!rulesets.has(mode) || std::ranges::count(played_by.packs, pack.name) == 0) {
            continue;
        }
        for (int severity = 1; severity <= (mode == runner::Mode::ship ? runner::max_severity : 1); ++severity) {
            boards.push_back({present::title_of({mode, severity}), saves::board_for(played_by, severity)});
        }
    }
    for (const present::Trial& trial : pack.trials) {
        const auto found = std::ranges::find(rules.tracks, trial.id, &runner::ListedTrack::id);
        if (trial.kind != present::Trial::Kind::track || found == rules.tracks.end()) {
            continue;
        }
        if (const runner::Rulebook* played_by = rulesets.of_track(found->track)) {
            boards.push_back(
                {found->track.name, saves::board_for(*played_by, 1, runner::lay_out_track(found->track).get())});
        }
    }
    return boards;
}

}  // namespace

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

PackEntry::PackEntry(PackPlace where, present::PackOrigin origin, bool on)
    : place(std::move(where)), listed{.key = place.key, .name = place.name, .origin = origin, .on = on} {}

bool PackEntry::read(const PackSource& source) {
    // Before the texts, so that a save which comes in between is seen at the next look.
    stamp_read = source.stamp(place).digest;
    try {
        content::Pack pack = source.read(place);
        listed.warnings = shortened(pack.warnings);
        if (latest && same_texts(*latest, pack)) {
            return false;
        }
        // An edit that has been undone is no new version.
        latest = in_use && same_texts(*in_use, pack) ? in_use : std::make_shared<const content::Pack>(std::move(pack));
        unreadable.clear();
    } catch (const core::InputError& error) {
        latest = nullptr;
        unreadable = error.what();
    }
    listed.checked = false;
    return true;
}

bool PackEntry::owns(std::string_view message) const {
    if (!message.starts_with(place.path)) {
        return false;
    }
    const std::string_view rest = message.substr(place.path.size());
    return place.path.ends_with('/') || rest.empty() || rest.front() == '/' || rest.front() == ':';
}

std::vector<std::string> PackEntry::shortened(std::vector<std::string> messages) const {
    const std::string name = place.path.ends_with('/') ? place.name + "/" : place.name;
    for (std::string& message : messages) {
        if (owns(message)) {
            message.replace(0, place.path.size(), name);
        }
        // A repeated id names the other file too.
        if (const std::size_t other = message.find(" " + place.path + "/"); other != std::string::npos) {
            message.replace(other + 1, place.path.size(), name);
        }
    }
    return messages;
}

void PackEntry::describe(std::span<const content::PackRecord> records, const GameRules* rules) {
    std::map<content::RecordType, int> counts;
    listed.trials.clear();
    for (const content::PackRecord& record : records) {
        if (!owns(record.file)) {
            continue;
        }
        ++counts[record.type];
        if (const auto kind = trial_kind_of(record.type); kind && rules != nullptr) {
            listed.trials.push_back({*kind, record.id, {record.mode}});
        }
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [type, count] : counts) {
        parts.push_back(counted_records(type, count));
    }
    listed.holds = fmt::format("{}", fmt::join(parts, ", "));
    listed.boards = rules != nullptr ? boards_of_pack(listed, *rules) : std::vector<present::PackBoard>();
}

}  // namespace game
