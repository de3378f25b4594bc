#include "present/menus/hub_scene.hpp"

#include "present/common/formatting.hpp"
#include "present/common/packs.hpp"
#include "present/common/settings/settings_panel.hpp"
#include "present/menus/logbook/logbook_pages.hpp"
#include "present/menus/regions_page.hpp"
#include "present/menus/run_kinds.hpp"
#include "present/menus/runs/run_pages.hpp"

namespace present {
namespace {

// In the order of `open_runs`.
constexpr int daily_tab = 0;
constexpr int practice_tab = 2;
constexpr int replays_tab = 3;

constexpr float card_gap = 14;

std::string best_or(const saves::Leaderboard& board, const char* otherwise) {
    return board.entries().empty() ? otherwise : "Best " + grouped(board.entries().front().score);
}

}  // namespace

HubScene::HubScene(const Services& services, const Route& route) : services_(&services) {
    // The game's first picture stays up while the driver compiles shaders, so it must be whole.
    menu_.settle();
    lay_out();
    if (route.request) {
        landing_.emplace(services, route.request->so_far);
    } else if (route.from == Place::replay) {
        open_runs(replays_tab);
    }
}

/// It leads to Ship It's menu, but straight into a run while there has been none, and so is nothing to choose.
PlaceCard HubScene::ship_it_card() {
    const saves::GameState& state = services_->state;
    const RunKind kind{runner::Mode::ship, state.highest_severity()};
    const auto open = [this, kind] {
        const bool played = kind.severity > 1 || services_->state.career().total(saves::figure::ship_runs) > 0;
        services_->go(played ? Route{.place = Place::runner_menu, .kind = kind} : run_from_menu(*services_, kind));
    };
    const std::int64_t best = state.career().best(saves::figure::ship_score);
    return {{"Ship It", open},
            best > 0 ? "Best " + grouped(best) : "Commit, push, release",
            PlaceCard::Emblem::rocket,
            ui::accent,
            true};
}

std::vector<PlaceCard> HubScene::make_cards() {
    using enum PlaceCard::Emblem;
    constexpr std::size_t most_regions = 2;
    const auto best = [this](const std::string& day, const char* otherwise) {
        return best_or(services_->state.leaderboard(day, saves::board_for(services_->rules, 1)), otherwise);
    };
    std::vector<PlaceCard> cards{{{"Classic", [this] { services_->go(run_from_menu(*services_, {})); }},
                                  best("", has_ship_it() ? "The endless run" : "Jump, roll and dodge"),
                                  play,
                                  has_ship_it() ? gfx::rgb(0xb8385a) : ui::accent,
                                  !has_ship_it()},
                                 {{"Daily Run", [this] { open_runs(daily_tab); }},
                                  best(services_->today(), "Today's track"),
                                  calendar,
                                  gfx::rgb(0x4a44c8)}};
    if (has_ship_it()) {
        cards.insert(cards.begin(), ship_it_card());
    }
    std::vector<const region::RegionDef*> regions = regions_on_offer(services_->story);
    const region::RegionDef* resumed = regions.empty() ? nullptr : &region_to_resume(services_->story);
    const std::size_t shown = regions.size() > most_regions ? most_regions - 1 : regions.size();
    if (shown < regions.size()) {
        regions.front() = resumed;
    }
    for (const region::RegionDef* land : std::span(regions).first(shown)) {
        const Route route{.place = Place::region, .region = land->id};
        cards.push_back(
            {{land->name, [this, route] { services_->go(route); }},
             land == resumed && services_->story.progress->visits.contains(land->id) ? "Carry on" : "Roam and quest",
             hills,
             glm::mix(gfx::rgb(land->look.grass), ui::night, 0.38f)});
    }
    if (shown < regions.size()) {
        cards.push_back({{"More Regions", [this] { open_regions(); }}, "From your packs", hills, ui::well});
    }
    if (services_->rulesets.has(runner::Mode::track)) {
        cards.push_back({.button = {"Tracks", [this] { services_->go({Place::tracks_menu}); }},
                         .remark = "Play, build, share",
                         .emblem = flag,
                         .color = gfx::rgb(0x0f7590),
                         .medals = services_->tracks.empty() ? std::nullopt : std::optional(tally_medals(*services_))});
    }
    return cards;
}

std::vector<ui::Button> HubScene::make_buttons() {
    std::vector<ui::Button> buttons{{"The Corridor", [this] { services_->go({Place::runner_menu}); }},
                                    {"Practice", [this] { open_runs(practice_tab); }},
                                    {"Replays", [this] { open_runs(replays_tab); }},
                                    {"Logbook", [this] { open_logbook(); }},
                                    {"The Lab", [this] { services_->go({Place::lab}); }},
                                    {"Settings", [this] { panel_ = settings_panel(*services_); }}};
    if (services_->packs != nullptr && !services_->packs->packs.empty()) {
        buttons.push_back({"Packs", [this] { services_->go({Place::packs}); }});
    }
    if (!services_->in_browser) {
        buttons.push_back({"Quit Game", [this] { services_->go({Place::quit}); }});
    }
    std::ranges::transform(cards_, std::inserter(buttons, buttons.begin()), &PlaceCard::button);
    return buttons;
}

void HubScene::open_runs(int tab) {
    const auto page = [this](auto make, auto... more) {
        return [this, make, more...] { return make(*services_, more...); };
    };
    panel_ = TabbedPanel(services_->grid, "RUNS",
                         {{"Daily Run", page(daily_page, runner::Mode::classic)},
                          {"Seed", page(seed_page, RunKind())},
                          {"Practice", page(practice_page)},
                          {"Replays", page(replays_page)}},
                         tab);
}

void HubScene::open_logbook() {
    std::vector<TabbedPanel::Tab> tabs{{"Missions", [this] { return missions_page(*services_); }},
                                       {"Scarves", [this] { return scarves_page(*services_, backdrop_); }},
                                       {"Codex", [this] { return codex_page(*services_); }},
                                       {"Stats", [this] { return stats_page(*services_, runner::Mode::classic); }}};
    if (has_ship_it()) {
        tabs.push_back({"Ship It", [this] { return stats_page(*services_, runner::Mode::ship); }});
    }
    panel_ = TabbedPanel(services_->grid, "LOGBOOK", std::move(tabs));
}

void HubScene::open_regions() {
    panel_ = TabbedPanel(services_->grid, "PLACES", {{"Regions", [this] { return regions_page(*services_); }}});
}

void HubScene::lay_out() {
    const ui::Grid& grid = services_->grid;
    const auto cards = static_cast<int>(cards_.size());
    const int quiet = menu_.size() - cards;
    const float row = std::max(grid.target(), 46.0f);
    ui::Rect column = menu_column(grid, 540);
    if (grid.upright()) {
        title_ = take_title(column, grid);
        const int upper = quiet / 2;
        menu_.place_row(cards + upper, quiet - upper, column.take_bottom(row, 8), 8);
        menu_.place_row(cards, upper, column.take_bottom(row, 18), 8);
        place_cards(column.take_bottom(cards - (has_ship_it() ? 2 : 1) > 2 ? 330 : 280));
        return;
    }
    if (!grid.is_short()) {
        column = column.at_most(column.width, 720);
        column.take_bottom(ui::footer(grid).height);
    }
    title_ = take_title(column, grid);
    ui::Rect strip = column.take_bottom(row, grid.is_short() ? 14 : 22);
    strip.width = std::min(grid.edges().width - 2 * (strip.x - grid.edges().x), 1260.0f);
    menu_.place_row(cards, quiet, strip, 8);
    place_cards(column);
}

/// The modes have the first row. Two more share a second, and any more than that a third as well.
void HubScene::place_cards(ui::Rect room) {
    const int modes = has_ship_it() ? 2 : 1;
    const int others = static_cast<int>(cards_.size()) - modes;
    const int in_last_row = others > 2 ? others / 2 : 0;
    ui::Rect first_row = room.take_top(room.height * (in_last_row > 0 ? 0.34f : 0.48f), card_gap);
    if (modes > 1) {
        menu_.place(1, first_row.take_right(0.39f * first_row.width, card_gap));
    }
    menu_.place(0, first_row);
    if (in_last_row > 0) {
        menu_.place_row(modes + others - in_last_row, in_last_row,
                        room.take_bottom((room.height - card_gap) / 2, card_gap), card_gap);
    }
    menu_.place_row(modes, others - in_last_row, room, card_gap);
}

void HubScene::handle(const input::InputEvent& event) {
    if (panel_) {
        services_->bus.publish(pass_to(panel_, event));
    } else if (landing_) {
        services_->bus.publish(landing_->handle(event));
        if (landing_->closed()) {
            landing_.reset();
        }
    } else {
        services_->bus.publish(menu_.handle(event));
        opened_by_ = menu_.focused().label;
    }
}

Bookmark HubScene::bookmark() const {
    return {.route = Route(), .panel = panel_ ? opened_by_ : "", .tab = panel_ ? panel_->tab() : 0};
}

void HubScene::return_to(const Bookmark& bookmark) {
    const auto button = std::ranges::find(menu_.buttons(), bookmark.panel, &ui::Button::label);
    if (button != menu_.buttons().end()) {
        opened_by_ = bookmark.panel;
        button->action();
    }
    if (panel_) {
        panel_->turn_to(bookmark.tab);
    }
}

void HubScene::update(double seconds) {
    const auto passed = static_cast<float>(seconds);
    backdrop_.update(passed, services_->settings().comfort.reduced_motion);
    lay_out();
    menu_.update(passed);
    if (landing_) {
        landing_->update(passed);
    }
    if (panel_) {
        panel_->update(passed);
    }
}

void HubScene::draw_world(gfx::DrawList& list) const {
    const ui::Rect clear =
        backdrop_window(services_->grid, title_, landing_ ? landing_->place() : menu_.buttons().front().place);
    if (!panel_) {
        backdrop_.draw(list, clear);
    } else if (const std::optional<ui::Rect> window = panel_->page().window(); !window) {
        backdrop_.draw_set(list, clear);
    } else if (!panel_->page().draw_world(list)) {
        backdrop_.draw(list, *window);
    }
}

void HubScene::draw_menu(const ui::Canvas& canvas) const {
    for (int index = 0; index < menu_.size(); ++index) {
        const ui::Button& button = menu_.buttons()[index];
        if (index < std::ssize(cards_)) {
            draw_place_card(canvas, cards_[index], button.place, menu_.highlight(index));
            continue;
        }
        const float lit = menu_.highlight(index);
        canvas.mark_target(button.place);
        canvas.card(button.place.grown(2 * lit), ui::muted, glm::mix(ui::panel_fill, ui::white, lit));
        canvas.fitted_text(button.place.centre(), button.label,
                           ui::body(20, glm::mix(ui::muted, ui::night, lit), ui::Align::centre),
                           button.place.width - 8);
    }
}

void HubScene::draw_interface(const ui::Canvas& canvas) const {
    if (panel_) {
        panel_->draw(canvas);
        return;
    }
    const ui::Grid& grid = canvas.grid();
    shade_left_side(canvas);
    if (!landing_ || grid.upright()) {
        draw_menu_title(canvas, title_, "CODEBASE", "CORRIDOR", "Outrun the Deadline.");
    }
    if (landing_) {
        landing_->draw(canvas);
    } else {
        draw_menu(canvas);
    }
    if (!grid.upright() && !grid.is_short()) {
        ui::draw_prompts(canvas, {title_.x, ui::footer(grid).centre().y},
                         {{"Arrows", "D-pad", "Choose"}, ui::select_prompt, {"F11", "", "Fullscreen"}});
    }
}

}  // namespace present
