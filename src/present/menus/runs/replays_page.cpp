// Every saved replay: the leaderboard's best, and then the rest, latest first.
#include "present/common/formatting.hpp"
#include "present/menus/replay_actions.hpp"
#include "present/menus/runs/run_pages.hpp"

namespace present {
namespace {

class ReplaysPage final : public Page {
public:
    explicit ReplaysPage(const Services& services) : services_(&services), ids_(services.state.replays().ids()) {
        services.state.reload();
        std::ranges::stable_partition(ids_, [this](const std::string& id) { return rank_of(id) == 1; });
        list_.recount(static_cast<int>(ids_.size()));
        time_focused();
    }

    void update(float /*seconds*/) override { time_focused(); }

    ui::Response handle(const input::InputEvent& event) override {
        if (!ids_.empty() && is_press(event, input::Action::demonstrate)) {
            race_saved(*services_, ids_[list_.focus()]);
            return ui::Response::chosen;
        }
        const ui::Response response = list_.handle(event);
        if (response == ui::Response::chosen) {
            watch_saved(*services_, ids_[list_.focus()], Place::hub);
        }
        return response;
    }

    void draw(const ui::Canvas& canvas) const override {
        list_.draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
            const runner::Replay& replay = replay_at(index);
            const std::string star = rank_of(ids_[index]) == 1 ? "★ " : "";
            const std::string daily = replay.day.empty() ? "" : "Daily ";
            draw_row(canvas, row, ink, star + unicode::isolated(replay.name), daily + grouped(replay.claims.score));
        });
        Column column(canvas, page_detail);
        if (ids_.empty()) {
            column.heading("NO REPLAYS YET", ui::muted).passage("Every run is recorded, and turns up here.");
        } else {
            describe(column, list_.focus());
        }
        column.room(8);
        column.passage("To watch or race a friend's run, drop its file on this window.", ui::muted);
        column.passage("Yours are in " + services_->state.replays().location(), ui::muted, 4);
    }

    std::vector<ui::Prompt> prompts() const override {
        return ids_.empty() ? std::vector<ui::Prompt>() : std::vector{ui::choose_prompt, watch_prompt, race_prompt};
    }

private:
    /// A file is read when its row is first seen.
    const runner::Replay& replay_at(int index) const {
        if (!read_.contains(index)) {
            read_[index] = services_->state.replays().peek(ids_[index]);
        }
        return read_.at(index);
    }

    /// A file has no record of the run's own clock, which stands still in intros and the catch, so the run is played
    /// again to find it, a few minutes in each frame.
    void time_focused() {
        constexpr core::Ticks ticks_a_frame = 2 * 60 * core::ticks_per_second;
        if (ids_.empty()) {
            return;
        }
        if (std::exchange(timed_, list_.focus()) != list_.focus()) {
            runner::Events ignored;
            playback_.emplace(services_->rules_for(replay_at(timed_)), replay_at(timed_), ignored);
        }
        playback_->skip_to(playback_->tick() + ticks_a_frame);
    }

    std::string time_of(int index) const {
        if (index != timed_ || !playback_->done()) {
            return "…";
        }
        const bool as_played = playback_->run().hash() == replay_at(index).claims.hash;
        return as_played ? clock_time(core::to_seconds(playback_->run().elapsed())) : "Unknown";
    }

    int rank_of(const std::string& id, const std::string& day = {}) const {
        for (const auto& [ruleset, board] : services_->state.leaderboards(day)) {
            const auto& entries = board.entries();
            if (const auto found = std::ranges::find(entries, id, &saves::LeaderboardEntry::run_id);
                found != entries.end()) {
                return static_cast<int>(found - entries.begin()) + 1;
            }
        }
        return 0;
    }

    void describe(Column& column, int index) const {
        const runner::Replay& replay = replay_at(index);
        const int rank = rank_of(ids_[index], replay.day);
        const std::string board = replay.day.empty() ? "Rank" : "Daily rank";
        column.heading(unicode::isolated(replay.name))
            .fact("Score", grouped(replay.claims.score))
            .fact("Time", time_of(index))
            .fact("Played", replays::day_of(replay.recorded_at))
            .fact("Seed", std::to_string(replay.setup.seed));
        if (replay.claims.ruleset != services_->rules.ruleset) {
            column.fact("Rules", label_of(replay.claims.ruleset));
        }
        if (replay.marks.empty()) {
            column.fact(board, rank > 0 ? std::to_string(rank) : "None");
        } else {
            column.fact("Marked", listed(replay.marks));
        }
    }

    const Services* services_;
    std::vector<std::string> ids_;
    mutable std::map<int, runner::Replay> read_;
    int timed_ = -1;
    std::optional<runner::Playback> playback_;  ///< Of the row `timed_`.
    ui::List list_{page_first_row, page_rows, 0};
};

}  // namespace

std::unique_ptr<Page> replays_page(const Services& services) {
    return std::make_unique<ReplaysPage>(services);
}

}  // namespace present
