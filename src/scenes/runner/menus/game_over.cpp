#include "scenes/runner/menus/game_over.hpp"

#include <fmt/core.h>

#include "scenes/notices.hpp"
#include "scenes/runner/hud/figures.hpp"
#include "scenes/runner/menus/leaderboard_panel.hpp"
#include "ui/ease.hpp"
#include "ui/prompts.hpp"

namespace scenes {
namespace {

constexpr ui::Rect result_panel{90, 72, 580, 496};
constexpr float result_x = result_panel.x + 32;

}  // namespace

GameOver::GameOver(const Services& services, storage::RunRecorder& recorder, Outing outing, bool in_fight)
    : services_(&services), recorder_(&recorder), outing_(std::move(outing)), menu_(ways_on(in_fight)) {
    if (recorder.result()->qualifies()) {
        name_.emplace(recorder.result()->player_name, storage::max_name_length);
    }
}

std::vector<ui::Button> GameOver::ways_on(bool in_fight) {
    std::vector<ui::Button> buttons{{"Retry", [this] { leave(retry(outing_)); }},
                                    {"Show Me", [this] { leave({.place = Place::show_me, .outing = outing_}); }},
                                    {"Copy Seed", [this] { copy_seed(); }},
                                    {"Menu", [this] { leave({Place::runner_menu}); }}};
    if (in_fight) {
        buttons.insert(buttons.begin(), {"Retry Boss", [this] { leave(retry_boss(*services_->rules, outing_)); }});
    }
    // As wide as the narrowest sheet has room for.
    constexpr ui::Rect row = ui::centred({ui::stage.centre().x, 602}, 858, 56);
    constexpr float gap = 12;
    const float pitch = (row.width + gap) / static_cast<float>(buttons.size());
    return ui::lined_up(std::move(buttons), {row.x, row.y, pitch - gap, row.height}, {pitch, 0});
}

void GameOver::copy_seed() {
    services_->bus->publish(Copied{std::to_string(recorder_->result()->summary.seed)});
    copied_ = true;
}

void GameOver::save_name() {
    if (name_) {
        recorder_->submit_name(name_->name());
        name_.reset();
    }
}

void GameOver::leave(const Route& route) {
    save_name();
    services_->go(route);
}

void GameOver::handle(const platform::InputEvent& event) {
    if (is_press(event, platform::Action::back)) {
        leave({Place::runner_menu});
    } else if (!name_ || std::holds_alternative<platform::Pointer>(event)) {
        services_->bus->publish(menu_.handle(event));
    } else if (const std::string before = name_->name(); name_->handle(event)) {
        save_name();
    } else if (name_->name() != before) {
        services_->bus->publish(ui::Response::moved);
    }
}

void GameOver::update(float seconds) {
    age_ += seconds;
    menu_.update(seconds);
}

std::vector<std::string> GameOver::notices() const {
    std::vector<std::string> all = services_->state->notices();
    const storage::SaveStatus& status = recorder_->result()->placement.status;
    if (!status.ok()) {
        std::erase(all, status.message);
        all.push_back(status.message);
    }
    return all;
}

void GameOver::draw(const ui::Canvas& canvas) const {
    const float entry = ui::ease_out(age_ / 0.35f);
    // On a narrow picture the leaderboard gives up the room, and what is left moves over to stay in the middle.
    constexpr float full_width = 1100;
    const float width = std::min(full_width, canvas.bounds().width - 2 * ui::margin);
    const ui::Canvas sheet = canvas.layer(entry, {(full_width - width) / 2, 30 * (1 - entry)});
    const ui::Rect whole_sheet{result_panel.x, result_panel.y, width, 582};
    const ui::Rect board_panel{654, 78, whole_sheet.right() - 670, 482};
    sheet.card(whole_sheet, ui::danger, ui::sheet_fill, 20);
    draw_figures(sheet);
    draw_standing(sheet);
    const std::string& day = recorder_->replay().day;
    draw_leaderboard(sheet, board_panel, services_->state->leaderboard(day), recorder_->result()->placement.rank, day);
    menu_.draw(canvas, !name_);

    const std::vector<ui::Prompt> spelling{
        {"", "↑ ↓", "Letter"}, {"", "→", "Add"}, {"Backspace", "←", "Erase"}, {"Enter", "A", "Save name"}};
    const std::vector<ui::Prompt> choosing{{"← →", "D-pad", "Choose"}, ui::select_prompt, {"Esc", "B", "Menu"}};
    ui::draw_prompts(sheet, {result_x, 684}, name_ ? spelling : choosing);
    draw_notices(canvas, notices());
}

void GameOver::draw_figures(const ui::Canvas& canvas) const {
    const runner::Summary& run = recorder_->result()->summary;
    const double counted = ui::ease_out(age_ / 0.8f);
    canvas.text({result_x, 116}, "THE DEADLINE CAUGHT YOU", ui::display(32, ui::danger));
    canvas.fitted_text({result_x, 190}, grouped(std::llround(static_cast<double>(run.score) * counted)),
                       ui::display(88), 510);

    const std::array<std::pair<const char*, std::string>, 6> figures{{
        {"Time", clock_time(run.duration())},
        {"Distance", grouped(std::llround(run.tallies.distance)) + " m"},
        {"Stage", std::to_string(run.stage_reached)},
        {"Dodged", grouped(run.tallies.hazards_dodged)},
        {"Power-ups", grouped(run.tallies.power_ups)},
        {"Bosses beaten", grouped(run.tallies.bosses_defeated)},
    }};
    for (int index = 0; index < std::ssize(figures); ++index) {
        const ui::vec2 cell = ui::vec2(result_x, 254) + ui::vec2(index % 3, index / 3) * ui::vec2(180, 66);
        canvas.text(cell, figures[index].first, ui::body(ui::small_text, ui::muted));
        canvas.fitted_text(cell + ui::vec2(0, 28), figures[index].second, ui::mono(28), 165);
    }
    canvas.text({result_x, 390}, fmt::format("Seed {}{}", run.seed, copied_ ? ", copied" : ""),
                ui::mono(ui::small_text, copied_ ? ui::good : ui::muted));
}

void GameOver::draw_standing(const ui::Canvas& canvas) const {
    const storage::RunResult& result = *recorder_->result();
    const ui::vec2 heading{result_x, 450};
    const ui::vec2 detail{result_x, 492};
    canvas.fill({result_x, 412, result_panel.width - 64, 2}, ui::well);
    if (!result.placement.status.ok()) {
        canvas.text(heading, "NOT SAVED", ui::display(26, ui::danger));
        canvas.text(detail, "The leaderboard could not be written.", ui::body(20, ui::muted));
    } else if (!recorder_->ranked()) {
        canvas.text(heading, "UNRANKED", ui::display(26, ui::muted));
        canvas.fitted_text(detail, "Marked: " + listed(recorder_->replay().marks), ui::body(20, ui::muted),
                           result_panel.width - 64);
    } else if (!result.qualifies()) {
        canvas.text(heading, "JUST ONE MORE?", ui::display(26, ui::muted));
        canvas.text(detail, "That one missed the top ten.", ui::body(20, ui::muted));
    } else {
        const int rank = result.placement.rank;
        canvas.text(heading, rank == 1 ? "NEW BEST!" : fmt::format("RANK {}!", rank), ui::display(26, ui::accent));
        if (name_) {
            canvas.text({result_panel.right() - 32, heading.y}, "Sign your commit",
                        ui::body(20, ui::muted, ui::Align::right));
            name_->draw(canvas, {result_x, 480, result_panel.width - 64, 58}, age_);
        } else {
            canvas.fitted_text(detail, "Saved as " + result.player_name, ui::body(24, ui::good),
                               result_panel.width - 64);
        }
    }
}

}  // namespace scenes
