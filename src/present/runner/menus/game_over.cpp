#include "present/runner/menus/game_over.hpp"

#include <fmt/core.h>

#include "data/replays/links.hpp"
#include "engine/ui/ease.hpp"
#include "engine/ui/prompts.hpp"
#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/ending/celebration.hpp"
#include "present/runner/ending/release_notes.hpp"
#include "present/runner/ending/route_graph.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/hud/mission_rows.hpp"
#include "present/runner/hud/status.hpp"
#include "present/runner/menus/leaderboard_panel.hpp"
#include "sim/region/story/conditions.hpp"

namespace present {
namespace {

constexpr int earnings_rows = 3;
constexpr const char* next_severity_label = "Next Severity";
constexpr const char* run_on_label = "Run On";
constexpr const char* again_label = "Again";

std::string distance_text(double metres) {
    constexpr double widest = 99'999;
    return metres < widest ? grouped(std::llround(metres)) + " m" : grouped(std::llround(metres / 1000)) + " km";
}

using ResultFigures = std::array<std::pair<const char*, std::string>, 6>;

ResultFigures result_figures(const runner::Summary& run) {
    const runner::Tallies& tallies = run.tallies;
    if (run.mode == runner::Mode::ship) {
        return {{
            {"Commits pushed", grouped(tallies.commits_pushed)},
            {"Time", clock_time(run.duration())},
            {"Commits lost", grouped(tallies.commits_lost)},
            {"Whole trails", grouped(tallies.whole_trails)},
            {"Best push", grouped(tallies.best_push)},
            {"Near misses", grouped(tallies.near_misses)},
        }};
    }
    return {{
        {"Time", clock_time(run.duration())},
        {"Dodged", grouped(tallies.hazards_dodged)},
        {"Distance", distance_text(tallies.distance)},
        {"Power-ups", grouped(tallies.power_ups)},
        {"Stage", std::to_string(run.stage_reached)},
        {"Bosses beaten", grouped(tallies.bosses_defeated)},
    }};
}

std::string what_severity_adds(const runner::Catalog& catalog, int severity) {
    std::string line = fmt::format("Next, severity {}:", severity);
    for (const runner::ModifierDef& debt : catalog.debts) {
        line += debt.severity == severity ? ' ' + unicode::isolated(debt.story) : "";
    }
    return line;
}

void draw_earned(const ui::Canvas& canvas, ui::Rect row, std::string_view what, std::string_view reward, bool is_item) {
    const gfx::TextStyle reward_style = ui::body(20, is_item ? ui::accent : ui::good, ui::Align::right);
    const float reward_room = std::min(canvas.width(reward, reward_style), 210.0f);
    const ui::vec2 left = row.at(0, 0.5f);
    canvas.panel(ui::centred(row.centre(), row.width + 16, 30), gfx::faded(ui::good, 0.14f), 8);
    canvas.polygon(art::check_mark(), left + ui::vec2(11, 0), 9, ui::good);
    canvas.fitted_text(left + ui::vec2(32, 0), what, ui::body(20), row.width - reward_room - 42);
    if (!reward.empty()) {
        canvas.fitted_text(row.at(1, 0.5f), reward, reward_style, reward_room);
    }
}

void draw_under_way(const ui::Canvas& canvas, ui::Rect row, const region::QuestDef& mission, int tally) {
    const float meter_width = row.width > 500 ? 80 : 44;
    const ui::vec2 left = row.at(0, 0.5f);
    const region::Step& step = mission.steps.front();
    canvas.ring(left + ui::vec2(11, 0), 7, 2, ui::muted);
    const std::string count = grouped(tally);
    const gfx::TextStyle count_style = ui::mono(ui::small_text, ui::muted, ui::Align::right);
    const float count_right = row.right() - meter_width - 10;
    canvas.text({count_right, left.y}, count, count_style);
    canvas.fitted_text(left + ui::vec2(32, 0), step.text, ui::body(ui::small_text, ui::muted),
                       count_right - canvas.width(count, count_style) - left.x - 44);
    canvas.meter({row.right() - meter_width, left.y - 4, meter_width, 8}, gfx::share(tally, step.count), ui::good);
}

}  // namespace

GameOver::GameOver(const Services& services, recording::RunRecorder& recorder, const RunReport& report,
                   RunRequest request)
    : services_(&services),
      recorder_(&recorder),
      report_(&report),
      request_(std::move(request)),
      menu_(make_buttons()),
      main_buttons_(run().encounter() || next_severity() > 0 ? 3 : 2) {
    lay_out();
}

int GameOver::next_severity() const {
    const int next = run().released() ? run().ship()->route.severity() + 1 : 0;
    return next <= services_->state.highest_severity() ? next : 0;
}

std::vector<ui::Button> GameOver::ways_on_from_release() {
    std::vector<ui::Button> buttons{{run_on_label, [this] { leave(run_on(run().rules(), request_)); }},
                                    {again_label, [this] { leave(retry(request_)); }},
                                    {"Share", [this] { share(); }},
                                    {"Menu", [this] { leave({Place::runner_menu}); }}};
    if (const int severity = next_severity(); severity > 0) {
        const Route harder = new_run(runner::Mode::ship, severity, runner::IntroMode::brief);
        buttons.insert(buttons.begin(), {next_severity_label, [this, harder] { leave(harder); }});
    }
    return buttons;
}

std::vector<ui::Button> GameOver::make_buttons() {
    std::vector<ui::Button> buttons{{"Retry", [this] { leave(retry(request_)); }},
                                    {"Share", [this] { share(); }},
                                    {"Show Me", [this] { leave({.place = Place::show_me, .request = request_}); }},
                                    {"Copy Seed", [this] { copy_seed(); }},
                                    {"Menu", [this] { leave({Place::runner_menu}); }}};
    if (run().released()) {
        buttons = ways_on_from_release();
    }
    if (recorder_->result()->qualifies()) {
        buttons.insert(buttons.end() - (run().released() ? 1 : 2), {"Rename", [this] { open_name(); }});
    }
    if (run().encounter()) {
        buttons.insert(buttons.begin(), {"Retry Boss", [this] {
                                             leave(retry_checkpoint(services_->rules_for(request_.so_far), request_));
                                         }});
    }
    for (ui::Button& button : buttons) {
        button.style = button.label == "Share" ? ui::Button::Style::featured : ui::Button::Style::centred;
    }
    return buttons;
}

void GameOver::lay_out() {
    layout_ = game_over_layout(services_->grid, run().released());
    menu_.place_row(0, main_buttons_, layout_.main_buttons, 10);
    menu_.place_row(main_buttons_, menu_.size() - main_buttons_, layout_.other_buttons, 6);
}

/// The link carries the name, so one that is being typed is saved first.
void GameOver::share() {
    save_name();
    services_->bus.publish(Shared{replays::replay_link(recorder_->replay())});
}

void GameOver::copy_seed() {
    services_->bus.publish(Copied{std::to_string(recorder_->result()->summary.seed)});
    copied_ = true;
}

void GameOver::open_name() {
    if (!name_) {
        name_.emplace(recorder_->result()->player_name, replays::max_name_length);
    }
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

void GameOver::handle(const input::InputEvent& event) {
    if (is_press(event, input::Action::back)) {
        leave({Place::runner_menu});
    } else if (!name_ || (std::holds_alternative<input::Pointer>(event) && !is_click(event, layout_.save_name))) {
        services_->bus.publish(menu_.handle(event));
    } else if (const std::string before = name_->name(); is_click(event, layout_.save_name) || name_->handle(event)) {
        save_name();
    } else if (name_->name() != before) {
        services_->bus.publish(ui::Response::moved);
    }
}

void GameOver::update(float seconds) {
    age_ += seconds;
    lay_out();
    menu_.update(seconds);
}

void GameOver::draw(const ui::Canvas& canvas, bool listening) const {
    const float entry = ui::ease_out(age_ / 0.35f);
    const ui::Canvas sheet = canvas.layer(entry, {0, 30 * (1 - entry)});
    sheet.card(layout_.sheet, run().released() ? ui::good : ui::danger, ui::sheet_fill, 20);
    if (name_) {
        draw_name(sheet);
    } else if (run().released()) {
        draw_release(sheet);
    } else {
        draw_cause(sheet);
    }
    draw_points(sheet);
    draw_figures(sheet);
    draw_earnings(sheet);
    draw_standing(sheet);
    if (const std::optional<ui::Rect>& board = layout_.board) {
        const runner::Replay& replay = recorder_->replay();
        draw_leaderboard(sheet, *board, recorder_->board(), recorder_->result()->placement.rank, replay.day);
        draw_board_ruleset(sheet, *board, recorder_->board_id(),
                           services_->rulesets.current(replay.claims.ruleset.mode()).ruleset);
    }
    menu_.draw(canvas, listening && !name_);

    if (layout_.board && canvas.device() != input::Device::touch) {
        const std::vector<ui::Prompt> spelling{
            {"", "↑ ↓", "Letter"}, {"", "→", "Add"}, {"Backspace", "←", "Erase"}, {"Enter", "A", "Save name"}};
        const std::vector<ui::Prompt> choosing{run().released() ? ui::Prompt{} : quick_retry_prompt,
                                               {"← →", "D-pad", "Choose"},
                                               ui::select_prompt,
                                               {"Esc", "B", "Menu"}};
        ui::draw_footer(sheet, name_ ? spelling : choosing);
    }
}

void GameOver::draw_name(const ui::Canvas& canvas) const {
    canvas.text(layout_.cause.at(0, 0) + ui::vec2(0, 10), "Sign your commit", ui::body(20, ui::muted));
    name_->draw(canvas, layout_.name_field, age_);
    ui::draw_button(canvas, layout_.save_name, "Save", 1);
}

void GameOver::draw_cause(const ui::Canvas& canvas) const {
    const ui::Rect place = layout_.cause;
    canvas.fitted_text({place.x, place.y + 20}, "THE DEADLINE CAUGHT YOU", ui::display(32, ui::danger), place.width);
    if (const std::optional<RunReport::Hit>& hit = report_->last_hit()) {
        const std::string line = fmt::format("Hit by {}. {}", unicode::isolated(hit->name), advice_for(hit->answer));
        ui::vec2 pen{place.x + 38, place.y + 60};
        draw_answer_icon(canvas, {place.x + 14, pen.y}, 14, hit->answer, services_->settings().comfort.high_contrast);
        for (const std::string& part : canvas.wrapped(line, ui::body(21), place.width - 38, 2)) {
            canvas.text(pen, part, ui::body(21));
            pen.y += 26;
        }
    }
}

/// Beneath the headline it says what the way on that has the focus leads to.
void GameOver::draw_release(const ui::Canvas& canvas) const {
    const runner::Summary& summary = recorder_->result()->summary;
    ui::Rect place = layout_.cause;
    ui::Rect heading = place.take_top(40, 7);
    canvas.text(heading.take_right(150).at(1, 0.5f), fmt::format("GRADE {}", core::name_of(summary.grade)),
                ui::display(28, color_of(summary.grade), ui::Align::right));
    canvas.fitted_text(heading.at(0, 0.5f), release_headline, ui::display(32, ui::good), heading.width);

    const std::string& focus = menu_.focused().label;
    std::string line = next_grade_line(run().tuning(), summary) + '.';
    if (focus == next_severity_label) {
        line = what_severity_adds(run().rules().catalog, next_severity());
    } else if (focus == run_on_label) {
        line = "Keep this score, these perks and these debts, and run until you are caught.";
    } else if (focus == again_label) {
        line = fmt::format("Severity {} again. {}", summary.severity, line);
    }
    for (const std::string& part : canvas.wrapped(line, ui::body(20), place.width, 2)) {
        canvas.text(place.take_top(26).at(0, 0.5f), part, ui::body(20));
    }
}

/// The bar is the way to the best score, and fills as the score counts up.
void GameOver::draw_points(const ui::Canvas& canvas) const {
    const std::int64_t score = recorder_->result()->summary.score;
    const std::int64_t best = report_->score_to_beat();
    const double counted = static_cast<double>(score) * ui::ease_out(age_ / 0.8f);
    const bool beaten = score > best && recorder_->ranked();
    const char* whose = recorder_->replay().day.empty() ? "your best" : "today's best";
    std::string gap = fmt::format("{} short of {}, {}", grouped(best - score), whose, grouped(best));
    if (best == 0) {
        gap = beaten ? "This is now the score to beat" : "";
    } else if (score == best) {
        gap = fmt::format("Level with {}", whose);
    } else if (score > best) {
        gap = fmt::format("{} past {}, {}", grouped(score - best), whose, grouped(best));
    }
    const ui::Rect place = layout_.points;
    const float news_room = beaten ? 180 : 0;
    canvas.fitted_text({place.x, place.y + 36}, grouped(std::llround(counted)), ui::display(72),
                       place.width - news_room);
    if (beaten) {
        canvas.text({place.right(), place.y + 50}, "NEW BEST!", ui::display(28, ui::accent, ui::Align::right));
    }
    const std::int64_t whole_bar = std::max({best, score, std::int64_t{1}});
    const double share = counted / static_cast<double>(whole_bar);
    canvas.meter({place.x, place.y + 80, place.width, 6}, static_cast<float>(share), beaten ? ui::accent : ui::muted);
    canvas.fitted_text({place.x, place.y + 103}, gap, ui::body(ui::small_text, beaten ? ui::accent : ui::white),
                       place.width);
}

void GameOver::draw_figures(const ui::Canvas& canvas) const {
    const ResultFigures figures = result_figures(recorder_->result()->summary);
    for (int index = 0; index < std::ssize(figures); ++index) {
        const ui::Rect cell = layout_.figures.cell(index, 2, 3, 0);
        const ui::Rect words{index % 2 == 0 ? cell.x : cell.x + 12, cell.y, cell.width - 12, cell.height};
        const gfx::TextStyle label = ui::body(ui::small_text, ui::muted);
        // Ship It's longer labels shrink sooner than squeeze their figures.
        const float label_room =
            std::min(canvas.width(figures[index].first, label), words.width - (run().ship() ? 66.0f : 0.0f));
        canvas.fitted_text(words.at(0, 0.5f), figures[index].first, label, label_room);
        canvas.fitted_text(words.at(1, 0.5f), figures[index].second, ui::mono(22, ui::white, ui::Align::right),
                           words.width - label_room - 8);
    }
    canvas.fill({layout_.earnings.x, layout_.earnings.y - 8, layout_.earnings.width, 2}, ui::well);
}

/// Ship It's route has the first row. Those that the run's earnings leave free show how near the next missions are.
void GameOver::draw_earnings(const ui::Canvas& canvas) const {
    const auto place = [this](int row) { return layout_.earnings.cell(row, 1, earnings_rows, 0); };
    const region::Story& story = services_->story;
    const std::vector<const region::QuestDef*>& earned = report_->earned();
    int row = 0;
    if (run().ship()) {
        draw_route_line(canvas, place(row++), run());
    }
    const int free_rows = earnings_rows - row;
    const auto named = static_cast<std::size_t>(std::ssize(earned) > free_rows ? free_rows - 1 : std::ssize(earned));
    for (const region::QuestDef* first : std::span(earned).first(named)) {
        const region::QuestDef& quest = *first;
        draw_earned(canvas, place(row++), quest.title, reward_of(quest, *story.content), !quest.reward.items.empty());
    }
    if (const std::span rest = std::span(earned).subspan(named); !rest.empty()) {
        const std::string reward = reward_of(rest, *story.content);
        draw_earned(canvas, place(row++), fmt::format("And {} more", rest.size()), reward,
                    !rest.front()->reward.items.empty());
    }
    for (const region::QuestDef* mission : live_missions_in(run().rules().mode(), story)) {
        if (row < earnings_rows) {
            draw_under_way(canvas, place(row++), *mission, region::tally_of(*mission, *story.progress));
        }
    }
}

void GameOver::draw_standing(const ui::Canvas& canvas) const {
    const recording::RunResult& result = *recorder_->result();
    std::string standing =
        fmt::format("Rank {}, saved as {}", result.placement.rank, unicode::isolated(result.player_name));
    ui::Color color = ui::good;
    if (!result.placement.status.ok()) {
        standing = "The score could not be saved";
        color = ui::danger;
    } else if (!result.qualifies()) {
        standing = recorder_->ranked() ? "Outside the top ten" : "Unranked: " + listed(recorder_->replay().marks);
        color = ui::muted;
    }
    const std::string seed = copied_ ? "Seed copied" : fmt::format("Seed {}", result.summary.seed);
    const gfx::TextStyle seed_style =
        ui::mono(ui::small_text, copied_ ? ui::good : ui::muted, layout_.board ? ui::Align::right : ui::Align::left);
    // Beside a board the two share a line.
    const ui::Rect place = layout_.standing;
    canvas.text(layout_.board ? place.at(1, 0.5f) : place.at(0, 0.76f), seed, seed_style);
    canvas.fitted_text(place.at(0, layout_.board ? 0.5f : 0.26f), standing, ui::body(20, color),
                       place.width - (layout_.board ? canvas.width(seed, seed_style) + 16 : 0));
}

}  // namespace present
