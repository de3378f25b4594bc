// The part of GameState that exports all that is saved, and joins another copy's export to it.
#include "data/saves/transfer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "data/saves/formats/board_names.hpp"
#include "data/saves/formats/export_format.hpp"
#include "data/saves/formats/export_gathering.hpp"
#include "data/saves/formats/medal_ids.hpp"
#include "data/saves/formats/replay_names.hpp"
#include "data/saves/formats/saved_file.hpp"
#include "data/saves/formats/settings_format.hpp"
#include "data/saves/formats/synchronise.hpp"
#include "data/saves/game_state.hpp"
#include "sim/region/story/progress_merge.hpp"

namespace saves {
namespace {

void unite(const Leaderboard& theirs, Leaderboard& ours) {
    std::vector<LeaderboardEntry> entries = ours.entries();
    for (const LeaderboardEntry& entry : theirs.entries()) {
        const auto is_same_run = [&](const LeaderboardEntry& held) {
            return entry.run_id.empty() ? held == entry : held.run_id == entry.run_id;
        };
        if (std::ranges::none_of(ours.entries(), is_same_run)) {
            entries.push_back(entry);
        } else if (LeaderboardEntry& held = *std::ranges::find_if(entries, is_same_run);
                   held.shipped && entry.score > held.score) {
            // It has been run on since.
            held = entry;
        }
    }
    // Between two boards, only the time can tell which of two equal scores came first.
    if (!ours.entries().empty() && entries.size() > ours.entries().size()) {
        std::ranges::stable_sort(entries, {}, &LeaderboardEntry::submitted_at);
    }
    ours = {};
    for (const LeaderboardEntry& entry : entries) {
        ours.add(entry);
    }
}

void unite(const Leaderboards& theirs, Leaderboards& ours) {
    for (const auto& [id, board] : theirs) {
        unite(board, ours[id]);
    }
}

void unite(const DailyBoards& theirs, DailyBoards& ours) {
    const std::size_t most_days = std::max(days_kept, ours.size());
    for (const auto& [day, boards] : theirs) {
        unite(boards, ours[day]);
    }
    while (ours.size() > most_days) {
        ours.erase(ours.begin());
    }
}

void unite(const SeparateBoards& theirs, SeparateBoards& ours) {
    unite(theirs.main, ours.main);
    for (const auto& [day, board] : theirs.days) {
        unite(board, ours.days[day]);
    }
}

/// Totals are not summed, since the two may share any part of their past.
void unite(const Career& theirs, Career& ours) {
    for (const auto& [name, value] : theirs.totals) {
        ours.totals[name] = std::max(ours.total(name), value);
    }
    ours.absorb({.bests = theirs.bests, .met = theirs.met});
    drop_lesser_medals(ours);
}

void unite(const region::WorldContent& content, const Profile& theirs, Profile& ours) {
    if (ours.player_name == replays::default_name) {
        ours.player_name = theirs.player_name;
    }
    if (theirs.progress && ours.progress) {
        region::unite(content, *theirs.progress, *ours.progress);
    } else if (theirs.progress) {
        ours.progress = theirs.progress;
    }
}

/// Whether `later` is a run of Ship It that went on from where `earlier` ends.
bool runs_on_from(const runner::Replay& earlier, const runner::Replay& later) {
    return earlier.claims.ruleset.mode() == runner::Mode::ship && earlier.claims.ruleset == later.claims.ruleset &&
           earlier.setup.seed == later.setup.seed && earlier.legs.size() < later.legs.size() &&
           std::equal(earlier.legs.begin(), earlier.legs.end(), later.legs.begin());
}

/// Joins one export to the store. Whatever could refuse it is asked before anything is written.
class Import {
public:
    Import(Storage storage, std::string file_name) : storage_(std::move(storage)), file_name_(std::move(file_name)) {}

    /// Tries `edit` on what the value's file holds now, and leaves it for `commit`.
    template <class Value>
    void plan(Value& held, const std::type_identity_t<std::function<void(Value&)>>& edit,
              const std::string& board_file = {}) {
        const Storage storage = storage_.for_board(board_file);
        Value trial;
        if (const SaveStatus status = synchronise(storage, trial); !status.ok()) {
            throw core::InputError("Nothing has been imported. " + status.message);
        }
        edit(trial);
        // The game must be able to read back what it writes.
        const std::string text = encode(trial).dump(2);
        const std::string name = file_name_ + ", with what is saved here";
        core::require_within_limit(name, text.size() + room_for_version, largest_saved_mebibytes);
        json::parse_json(text, name);
        writes_.emplace_back([storage, &held, edit] { return synchronise(storage, held, edit); });
    }

    /// The export and the library must last until `commit`.
    void plan_folders(const Export& theirs, TrackLibrary& library) {
        for (const auto& file : theirs.boards) {
            const auto join = [&file](SeparateBoards& ours) {
                unite(file.second, ours);
                trim_boards(file.first, ours);
            };
            plan(last_boards_, join, file.first);
        }
        for (const ExportedTrack& track : theirs.tracks) {
            writes_.emplace_back([&] {
                const Shelved shelved = library.add_text(track.shelf, track.id, track.text);
                return SaveStatus{shelved.error, shelved.message};
            });
        }
    }

    /// Returns the id that it will have here, or nothing if the run is here already. The text must last until `commit`.
    std::optional<std::string> plan_replay(const std::string& id, const std::string& text) {
        const auto is_free = [&](const std::string& name) {
            return !storage_.store.contains(replay_file_name(name)) && !planned_ids_.contains(name);
        };
        std::string place =
            first_id_that([&](const std::string& name) { return is_free(name) || holds_run(name, text); }, id);
        if (!is_free(place) && !was_run_on(place, text)) {
            return std::nullopt;
        }
        planned_ids_.insert(place);
        // As it is, since writing it afresh would give an edited one a true digest.
        writes_.emplace_back([this, &text, name = replay_file_name(place)] {
            const std::error_code error = storage_.store.write(name, text, Safety::replace);
            return SaveStatus{
                error ? SaveError::write_failed : SaveError::none,
                fmt::format("{}: cannot be written: {}", storage_.store.location_of(name), error.message())};
        });
        return place;
    }

    void commit() const {
        for (const auto& write : writes_) {
            if (const SaveStatus status = write(); !status.ok()) {
                throw core::InputError("The import has stopped, and can safely be tried again. " + status.message);
            }
        }
    }

private:
    static constexpr std::size_t room_for_version = 64;

    /// The player's name is no part of it, since either side may have changed that since.
    bool holds_run(const std::string& id, const std::string& text) const {
        const std::optional<std::string> held = readable_replay(storage_.store, id);
        if (!held) {
            return false;
        }
        const runner::Replay ours = replays::read_replay({id, *held});
        const runner::Replay theirs = replays::read_replay({id, text});
        return (ours.claims == theirs.claims && ours.legs == theirs.legs) || runs_on_from(ours, theirs) ||
               runs_on_from(theirs, ours);
    }

    /// Of a run that is held under that id.
    bool was_run_on(const std::string& id, const std::string& text) const {
        return runs_on_from(replays::read_replay({id, readable_replay(storage_.store, id).value_or(text)}),
                            replays::read_replay({id, text}));
    }

    Storage storage_;
    std::string file_name_;
    std::set<std::string> planned_ids_;
    SeparateBoards last_boards_;
    std::vector<std::function<SaveStatus()>> writes_;
};

}  // namespace

core::NamedText GameState::export_all() {
    reload();
    Export all{.leaderboards = leaderboards_, .daily_boards = daily_boards_, .profile = profile_};
    // What waits to be saved goes too, so that this is a way out of a store that cannot be written.
    if (all.profile.progress) {
        merge_changes(*content_, progress_last_saved_, progress_, *all.profile.progress);
    } else if (progress_ != region::Progress()) {
        all.profile.progress = progress_;
    }
    if (synchronise(storage(), all.career).ok()) {
        all.career.absorb(career_unsaved_);
    } else {
        all.career = career_;
    }
    if (has_settings(*store_) || settings_ != Settings()) {
        all.settings = settings_;
    }
    synchronise(storage(), all.recorded);

    std::vector<std::string> ids = replays_.ids();
    std::set<std::string> on_boards = runs_on_boards().value_or(std::set<std::string>());
    add_separate_boards(storage(), all);
    for (const auto& [name, boards] : all.boards) {
        on_boards.merge(runs_in(boards));
    }
    add_tracks(storage(), tracks_, all);
    std::ranges::stable_partition(ids, [&](const std::string& id) { return on_boards.contains(id); });
    add_replays(storage(), ids, all);
    std::erase_if(all.recorded.ids, [&](const std::string& id) { return !all.replays.contains(id); });
    return {std::string(export_file_name), export_text(all)};
}

std::string GameState::import_all(const core::NamedText& file) {
    const Export theirs = read_export(file);
    Import joining(storage(), file.name);
    // Replays come first, so that an import which stops leaves no score without its own.
    std::set<std::string> added;
    for (const auto& [id, text] : theirs.replays) {
        if (const std::optional<std::string> place = joining.plan_replay(id, text)) {
            added.insert(*place);
        }
    }
    // On a list that is in use, they would push the older half out at the next run. Off it, they are kept for good.
    RecordedRuns recorded;
    joining.plan(recorded, [&](RecordedRuns& ours) {
        if (ours.ids.empty()) {
            ours = theirs.recorded;
            std::erase_if(ours.ids, [&](const std::string& id) { return !added.contains(id); });
        }
    });
    joining.plan(leaderboards_, [&](Leaderboards& ours) { unite(theirs.leaderboards, ours); });
    joining.plan(daily_boards_, [&](DailyBoards& ours) { unite(theirs.daily_boards, ours); });
    joining.plan_folders(theirs, tracks_);
    Career career;
    joining.plan(career, [&](Career& ours) { unite(theirs.career, ours); });
    Settings settings;
    if (theirs.settings) {
        joining.plan(settings, [&](Settings& ours) { take_portable(*theirs.settings, ours); });
    }
    joining.plan(profile_, [&](Profile& ours) { unite(*content_, theirs.profile, ours); });

    // What waits to be saved would otherwise be added on top of the result, and paid twice.
    if (const SaveStatus status = save_progress(); !status.ok()) {
        throw core::InputError("Nothing has been imported. " + status.message);
    }
    add_to_career({});
    read_since_reload_.clear();
    joining.commit();

    career_ = career;
    progress_ = profile_.progress.value_or(region::Progress());
    progress_last_saved_ = progress_;
    if (theirs.settings) {
        take_portable(*theirs.settings, settings_);
        take_portable(*theirs.settings, settings_last_saved_);
    }
    return fmt::format("Imported the saves of {}: {} and {} new replay{}.", theirs.profile.player_name,
                       summary(theirs.career), added.size(), added.size() == 1 ? "" : "s");
}

bool GameState::is_export(const core::NamedText& file) {
    return looks_like_export(file);
}

}  // namespace saves
