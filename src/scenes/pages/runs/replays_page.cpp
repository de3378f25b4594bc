// Every replay on the shelf: the leaderboard's best, and then the rest, latest first.
#include "scenes/pages/runs/run_pages.hpp"
#include "scenes/runner/hud/figures.hpp"
#include "scenes/runner/replay/shelved.hpp"

namespace scenes {
namespace {

class ReplaysPage final : public Page {
public:
    explicit ReplaysPage(const Services& services) : services_(&services) {
        services.state->reload();
        std::ranges::move(services.state->replays().list(), std::back_inserter(shelved_));
        std::ranges::stable_sort(shelved_, std::greater{}, [this](const Shelved& one) {
            return std::pair(rank_of(one.first) == 1, one.second.recorded_at);
        });
        list_.recount(static_cast<int>(shelved_.size()));
    }

    ui::Response handle(const platform::InputEvent& event) override {
        if (!shelved_.empty() && is_press(event, platform::Action::demonstrate)) {
            race_shelved(*services_, shelved_[list_.focus()].first);
            return ui::Response::chosen;
        }
        const ui::Response response = list_.handle(event);
        if (response == ui::Response::chosen) {
            watch_shelved(*services_, shelved_[list_.focus()].first, Place::hub);
        }
        return response;
    }

    void draw(const ui::Canvas& canvas) const override {
        list_.draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
            const auto& [id, replay] = shelved_[index];
            const std::string star = rank_of(id) == 1 ? "★ " : "";
            const std::string daily = replay.day.empty() ? "" : "Daily ";
            draw_row(canvas, row, ink, star + replay.name, daily + grouped(replay.claims.score));
        });
        Column column(canvas, page_detail);
        if (shelved_.empty()) {
            column.heading("NO REPLAYS YET", ui::muted).passage("Every run is recorded, and turns up here.");
        } else {
            describe(column, shelved_[list_.focus()]);
        }
        column.room(8);
        column.passage("To watch or race a friend's run, drop its file on this window.", ui::muted);
        if (const std::filesystem::path& folder = services_->state->replays().folder(); !folder.empty()) {
            column.passage("Yours are in " + folder.string(), ui::muted, 4);
        }
    }

    std::vector<ui::Prompt> prompts() const override {
        return shelved_.empty() ? std::vector<ui::Prompt>() : std::vector{ui::choose_prompt, watch_prompt, race_prompt};
    }

private:
    using Shelved = std::pair<std::string, runner::Replay>;

    int rank_of(const std::string& id, const std::string& day = {}) const {
        const auto& entries = services_->state->leaderboard(day).entries();
        const auto found = std::ranges::find(entries, id, &storage::LeaderboardEntry::run_id);
        return found == entries.end() ? 0 : static_cast<int>(found - entries.begin()) + 1;
    }

    void describe(Column& column, const Shelved& shelved) const {
        const auto& [id, replay] = shelved;
        const int rank = rank_of(id, replay.day);
        const std::string board = replay.day.empty() ? "Rank" : "Daily rank";
        column.heading(replay.name)
            .fact("Score", grouped(replay.claims.score))
            .fact("Length", clock_time(core::to_seconds(replay.ticks())))
            .fact("Played", storage::day_of(replay.recorded_at))
            .fact("Seed", std::to_string(replay.setup.seed));
        if (replay.marks.empty()) {
            column.fact(board, rank > 0 ? std::to_string(rank) : "None");
        } else {
            column.fact("Marked", listed(replay.marks));
        }
    }

    const Services* services_;
    std::vector<Shelved> shelved_;
    ui::List list_{page_first_row, page_rows, 0};
};

}  // namespace

std::unique_ptr<Page> replays_page(const Services& services) {
    return std::make_unique<ReplaysPage>(services);
}

}  // namespace scenes
