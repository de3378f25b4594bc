// Today's run of one mode, above the days that have been played, with the board of whichever has the focus. The focus
// can cross to that board, to watch or race its runs.
#include <fmt/core.h>

#include <utility>

#include "data/replays/links.hpp"
#include "present/common/formatting.hpp"
#include "present/menus/board_browser.hpp"
#include "present/menus/replay_actions.hpp"
#include "present/menus/runs/run_pages.hpp"

namespace present {
namespace {

class DailyPage final : public Page {
public:
    DailyPage(const Services& services, runner::Mode mode)
        : services_(&services),
          current_(services.rulesets.current(mode).ruleset),
          browser_(services, mode == runner::Mode::ship ? Place::runner_menu : Place::hub) {
        list_.tap_to_focus();
        services.state.reload();
        list_days();
    }

    ui::Response handle(const input::InputEvent& event) override {
        const bool was_browsing = std::exchange(browsing_, wants_board(event) && !board().entries().empty());
        if (!browsing_ && asks_to_share(event, share_button_)) {
            services_->bus.publish(Shared{replays::daily_link(days_[list_.focus()].day, current_.mode())});
            return ui::Response::chosen;
        }
        ui::Response response = browsing_ ? browser_.handle(event, board()) : list_.handle(event);
        if (!browsing_ && (response == ui::Response::chosen || is_click(event, play_button_))) {
            services_->go(daily_run(days_[list_.focus()].day, current_.mode()));
            response = ui::Response::chosen;
        }
        browser_.place(board_place_, board());
        return response == ui::Response::none && browsing_ != was_browsing ? ui::Response::moved : response;
    }

    void update(float /*seconds*/) override {
        if (days_.front().day != services_->today()) {
            list_days();
        }
    }

    void draw(const ui::Canvas& canvas) const override {
        constexpr std::int64_t minutes_a_day = 24 * 60;
        const std::int64_t minutes_left = minutes_a_day - replays::unix_time(services_->clock()) / 60 % minutes_a_day;
        Column(canvas, summary_, ui::accent)
            .tight(true)
            .heading(current_.mode() == runner::Mode::ship ? "SHIP IT DAILY" : "DAILY RUN")
            .passage("Everyone has the same track until midnight, UTC. Try it often.", ui::white, 3)
            .fact("Seed", std::to_string(*replays::daily_seed(days_.front().day)))
            .fact("Next track in", fmt::format("{} h {:02} min", minutes_left / 60, minutes_left % 60));
        if (lists_days()) {
            list_.draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
                const auto& entries = services_->state.leaderboard(days_[index].day, days_[index].board).entries();
                draw_row(canvas, row, ink, index == 0 ? "Today" : label_of_day(days_[index]),
                         entries.empty() ? "" : grouped(entries.front().score));
            });
        }
        const Day& shown = days_[list_.focus()];
        browser_.draw(canvas, board(), "DAILY " + shown.day, shown.board, browsing_);
        ui::draw_button(canvas, play_button_, list_.focus() == 0 ? "Play today's run" : "Practise it", 1);
        ui::draw_button(canvas, share_button_, "Share");
    }

    std::vector<ui::Prompt> prompts() const override {
        if (browsing_) {
            return {ui::choose_prompt, watch_prompt, race_prompt, {"←", "←", "Days"}};
        }
        return {ui::choose_prompt,
                {"Enter", "A", list_.focus() == 0 ? "Play" : "Practise that track"},
                share_prompt,
                board().entries().empty() ? ui::Prompt{} : ui::Prompt{"→", "→", "Board"}};
    }

private:
    /// A day has a board for each ruleset that it was played under.
    struct Day {
        std::string day;
        saves::BoardId board;
    };

    /// Upright, a list of today alone is not worth its room.
    bool lists_days() const { return days_.size() > 1 || !area().upright; }

    void lay_out() override {
        const float row = area().row_height();
        ui::Rect room = area().body;
        if (!area().upright) {
            board_place_ = room.take_right(500, 28);
        }
        summary_ = room.take_top(area().upright ? 198 : 224, 8);
        play_button_ = room.take_bottom(std::max(row, 56.0f), 10);
        share_button_ = play_button_.take_right(130, 10);
        if (area().upright) {
            board_place_ = room.take_top(room.height - (lists_days() ? 2 * row + 14 : 0), 8);
        }
        list_.place(lists_days() ? room : ui::Rect(), row);
        browser_.place(board_place_, board());
    }

    const saves::Leaderboard& board() const {
        return services_->state.leaderboard(days_[list_.focus()].day, days_[list_.focus()].board);
    }

    std::string label_of_day(const Day& row) const {
        return row.board.ruleset == current_ ? row.day : fmt::format("{}, v{}", row.day, row.board.ruleset.version);
    }

    bool wants_board(const input::InputEvent& event) const {
        if (const auto* pointer = std::get_if<input::Pointer>(&event)) {
            return board_place_.contains({pointer->x, pointer->y});
        }
        if (const auto* drag = std::get_if<input::Drag>(&event)) {
            return board_place_.contains({drag->from_x, drag->from_y});
        }
        return browsing_ ? !is_press(event, input::Action::left) : is_press(event, input::Action::right);
    }

    void list_days() {
        browsing_ = false;
        days_ = {Day{services_->today(), saves::board_for(services_->rulesets.current(current_.mode()), 1)}};
        for (const auto& [day, boards] : services_->state.daily_boards()) {
            for (const auto& [id, scores] : boards) {
                const bool is_todays = day == days_.front().day && id == days_.front().board;
                if (!is_todays && id.ruleset.mode() == current_.mode() && id.severity == 1) {
                    days_.insert(days_.begin() + 1, Day{day, id});
                }
            }
        }
        list_.recount(static_cast<int>(days_.size()));
    }

    const Services* services_;
    runner::RulesetId current_;
    BoardBrowser browser_;
    bool browsing_ = false;
    std::vector<Day> days_;  // Today, then the latest first.
    ui::List list_{{}, 1, 1};
    ui::Rect summary_;
    ui::Rect board_place_;
    ui::Rect play_button_;
    ui::Rect share_button_;
};

}  // namespace

std::unique_ptr<Page> daily_page(const Services& services, runner::Mode mode) {
    return std::make_unique<DailyPage>(services, mode);
}

}  // namespace present
