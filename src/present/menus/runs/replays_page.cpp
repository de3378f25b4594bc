// Every saved replay: each leaderboard's best, and then the rest, latest first. Up and down choose the replay, and left
// and right what is to be done with it.
#include "present/common/formatting.hpp"
#include "present/menus/replay_actions.hpp"
#include "present/menus/run_kinds.hpp"
#include "present/menus/runs/run_pages.hpp"

namespace present {
namespace {

std::string sort_of_replay(const runner::Replay& replay) {
    switch (kind_of(replay).mode) {
        case runner::Mode::ship: return "Ship It ";
        case runner::Mode::track: return "Track ";
        case runner::Mode::classic: break;
    }
    return replay.day.empty() ? "" : "Daily ";
}

class ReplaysPage final : public Page {
public:
    explicit ReplaysPage(const Services& services) : services_(&services) { list_replays(); }

    void update(float seconds) override {
        time_focused();
        actions_.update(seconds);
    }

    ui::Response handle(const input::InputEvent& event) override {
        using enum input::Action;
        const auto* press = std::get_if<input::Press>(&event);
        if (!ids_.empty() && is_press(event, demonstrate)) {
            race_saved(*services_, focused());
            return ui::Response::chosen;
        }
        const bool for_actions = press != nullptr && (press->is(left) || press->is(right) || press->is(accept));
        const ui::Response response = for_actions ? ui::Response::none : list_.handle(event);
        if (response == ui::Response::chosen) {
            watch_saved(*services_, focused(), Place::hub);
        }
        const bool offered = response == ui::Response::none && (for_actions || press == nullptr);
        return offered && actions_.size() > 0 ? actions_.handle(event) : response;
    }

    void draw(const ui::Canvas& canvas) const override {
        list_.draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
            const runner::Replay& replay = replay_at(index);
            const std::string star = is_a_best(ids_[index]) ? "★ " : "";
            draw_row(canvas, row, ink, star + unicode::isolated(replay.name),
                     sort_of_replay(replay) + grouped(replay.claims.score));
        });
        const bool tight = area().upright || area().is_short;
        Column column(canvas, detail_);
        if (ids_.empty()) {
            column.heading("NO REPLAYS YET", ui::muted).passage("Every run is recorded, and turns up here.");
        } else {
            describe(column.tight(tight), list_.focus());
        }
        if (!tight || ids_.empty()) {
            column.room(8);
            draw_advice(column);
        }
        actions_.draw(canvas);
    }

    std::vector<ui::Prompt> prompts() const override {
        if (ids_.empty()) {
            return {actions_.size() > 0 ? ui::select_prompt : ui::Prompt{}};
        }
        return {{"Arrows", "D-pad", "Choose"}, ui::select_prompt, race_prompt};
    }

private:
    void list_replays() {
        services_->state.reload();
        std::ranges::stable_partition(ids_, [this](const std::string& id) { return is_a_best(id); });
        list_.recount(static_cast<int>(ids_.size()));
        list_.tap_to_focus();
        actions_.settle();
        time_focused();
    }

    const std::string& focused() const { return ids_[list_.focus()]; }

    std::vector<ui::Button> make_actions() {
        constexpr auto centred = ui::Button::Style::centred;
        std::vector<ui::Button> actions;
        if (!ids_.empty()) {
            actions = {{"Watch", [this] { watch_saved(*services_, focused(), Place::hub); }, {}, centred},
                       {"Race", [this] { race_saved(*services_, focused()); }, {}, centred},
                       {"Share", [this] { share_saved(*services_, focused()); }, {}, centred},
                       {"Download", [this] { download_saved(*services_, focused()); }, {}, centred}};
        }
        if (services_->in_browser) {
            actions.push_back({"Open", [this] { services_->bus.publish(FileWanted{}); }, {}, centred});
        }
        return actions;
    }

    void lay_out() override {
        constexpr int main_actions = 2;
        PageArea rest = area();
        int in_row = actions_.size();
        if (rest.upright && in_row > main_actions) {
            actions_.place_row(main_actions, in_row - main_actions, rest.body.take_bottom(rest.row_height(), 8), 8);
            in_row = main_actions;
        }
        if (in_row > 0) {
            actions_.place_row(0, in_row, rest.body.take_bottom(rest.row_height(), 10), 8);
        }
        detail_ = place_beside_detail(list_, rest, 256);
    }

    void draw_advice(Column& column) const {
        if (services_->in_browser) {
            column.passage("To watch or race a friend's run, follow their link or open their file.", ui::muted);
        } else {
            column.passage("To watch or race a friend's run, drop its file on this window.", ui::muted);
            column.passage("Yours are in " + services_->state.replays().location(), ui::muted, 4);
        }
    }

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

    static int rank_on(const saves::Leaderboard& board, const std::string& id) {
        const auto found = std::ranges::find(board.entries(), id, &saves::LeaderboardEntry::run_id);
        return found == board.entries().end() ? 0 : static_cast<int>(found - board.entries().begin()) + 1;
    }

    /// Of Classic or Ship It, with no packs.
    bool is_a_best(const std::string& id) const {
        return std::ranges::any_of(services_->state.leaderboards(),
                                   [&](const auto& board) { return rank_on(board.second, id) == 1; });
    }

    void describe(Column& column, int index) const {
        const runner::Replay& replay = replay_at(index);
        const int rank = rank_on(services_->state.leaderboard(replay.day, saves::board_for(replay)), ids_[index]);
        const std::string board = replay.day.empty() ? "Rank" : "Daily rank";
        column.heading(unicode::isolated(replay.name))
            .fact("Score", grouped(replay.claims.score))
            .fact("Time", time_of(index))
            .fact("Played", replays::day_of(replay.recorded_at));
        if (const runner::SharedTrack& track = replay.setup.track.layout) {
            column.fact("Track", unicode::isolated(track->def().name));
        } else {
            column.fact("Seed", std::to_string(replay.setup.seed));
        }
        const RunKind kind = kind_of(replay);
        const bool current = replay.claims.ruleset == services_->rulesets.current(kind.mode).ruleset;
        if (kind.mode == runner::Mode::ship) {
            column.fact("Mode",
                        title_of(kind) + (current ? "" : ", v" + std::to_string(replay.claims.ruleset.version)));
        } else if (!current) {
            column.fact("Rules", label_of(replay.claims.ruleset));
        }
        if (saves::is_ranked(replay)) {
            column.fact(board, rank > 0 ? std::to_string(rank) : "None");
        } else {
            column.fact("Marked", listed(replay.marks));
        }
    }

    const Services* services_;
    std::vector<std::string> ids_ = services_->state.replays().ids();
    mutable std::map<int, runner::Replay> read_;
    int timed_ = -1;
    std::optional<runner::Playback> playback_;  ///< Of the row `timed_`.
    ui::List list_{{}, 1, 0};
    ui::Menu actions_{make_actions()};
    ui::Rect detail_;
};

}  // namespace

std::unique_ptr<Page> replays_page(const Services& services) {
    return std::make_unique<ReplaysPage>(services);
}

}  // namespace present
