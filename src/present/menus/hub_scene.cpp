#include "present/menus/hub_scene.hpp"

#include "present/common/settings/settings_panel.hpp"
#include "present/menus/logbook/logbook_pages.hpp"
#include "present/menus/runs/run_pages.hpp"

namespace present {
namespace {

// In the order of `open_runs` and of `open_logbook`.
constexpr int daily_tab = 0;
constexpr int practice_tab = 2;
constexpr int replays_tab = 3;
constexpr int missions_tab = 0;
constexpr int codex_tab = 2;

}  // namespace

HubScene::HubScene(const Services& services, Place from) : services_(&services), menu_(make_menu()) {
    // The game's first picture stays up while the driver compiles shaders, so it must be whole.
    menu_.settle();
    if (from == Place::replay) {
        open_runs(replays_tab);
    }
}

std::vector<ui::Button> HubScene::region_buttons() const {
    std::vector<ui::Button> buttons;
    for (const auto& [id, record] : services_->story.content->regions) {
        const Route route{.place = Place::region, .region = id};
        buttons.insert(id == "meadow" ? buttons.begin() : buttons.end(),
                       {record.name, [this, route] { services_->go(route); }});
    }
    return buttons;
}

void HubScene::open_runs(int tab) {
    const auto page = [this](auto make) { return [this, make] { return make(*services_); }; };
    panel_ = TabbedPanel({{"Daily Run", page(daily_page)},
                          {"Seed", page(seed_page)},
                          {"Practice", page(practice_page)},
                          {"Replays", page(replays_page)}},
                         tab);
}

void HubScene::open_logbook(int tab) {
    panel_ = TabbedPanel({{"Missions", [this] { return missions_page(*services_); }},
                          {"Scarves", [this] { return scarves_page(*services_, backdrop_); }},
                          {"Codex", [this] { return codex_page(*services_); }},
                          {"Stats", [this] { return stats_page(*services_); }}},
                         tab);
}

std::vector<ui::Button> HubScene::small_buttons() {
    return {{"Daily Run", [this] { open_runs(daily_tab); }},
            {"Practice", [this] { open_runs(practice_tab); }},
            {"Replays", [this] { open_runs(replays_tab); }},
            {"Missions", [this] { open_logbook(missions_tab); }},
            {"Codex", [this] { open_logbook(codex_tab); }},
            {"The Lab", [this] { services_->go({Place::lab}); }},
            {"Settings", [this] { panel_ = settings_panel(*services_); }},
            {"Quit Game", [this] { services_->go({Place::quit}); }}};
}

ui::Menu HubScene::make_menu() {
    constexpr int regions_a_page = 3;
    constexpr float width = 420;
    std::vector<ui::Button> buttons = region_buttons();
    const int first = page_ == 0 ? 0 : 1 + (page_ - 1) * regions_a_page;
    const int room = page_ == 0 ? 1 : regions_a_page;
    buttons.erase(buttons.begin(), buttons.begin() + first);
    if (std::ssize(buttons) > room + 1) {
        buttons.resize(room);
        buttons.push_back({"More Regions", [this] { ++page_; }});
    }
    if (page_ > 0) {
        buttons.push_back({"Back", [this] { page_ = 0; }});
        return ui::Menu(ui::lined_up(std::move(buttons), {title_x, 296, width, 56}, {0, 66}));
    }
    buttons.insert(buttons.begin(), {"The Corridor", [this] { services_->go({Place::runner_menu}); }});
    const bool crowded = buttons.size() > 2;
    const float step = crowded ? 54 : 66;
    const float small_step = crowded ? 46 : 52;
    buttons = ui::lined_up(std::move(buttons), {title_x, 296, width, step - 10}, {0, step});

    ui::Rect place{title_x, buttons.back().place.bottom() + 12, width / 2 - 4, small_step - 8};
    for (ui::Button& button : small_buttons()) {
        button.place = place;
        buttons.push_back(button);
        const bool on_the_left = place.x == title_x;
        place.x = on_the_left ? title_x + width - place.width : title_x;
        place.y += on_the_left ? 0 : small_step;
    }
    return ui::Menu(std::move(buttons));
}

void HubScene::handle(const input::InputEvent& event) {
    if (panel_) {
        services_->bus.publish(pass_to(panel_, event));
        return;
    }
    const int page_before = page_;
    if (is_press(event, input::Action::back)) {
        page_ = 0;
    }
    services_->bus.publish(menu_.handle(event));
    if (page_ != page_before) {
        menu_ = make_menu();
    }
}

void HubScene::update(double seconds) {
    const auto passed = static_cast<float>(seconds);
    backdrop_.update(passed, services_->settings().comfort.reduced_motion);
    menu_.update(passed);
    if (panel_) {
        panel_->update(passed);
    }
}

void HubScene::draw_world(gfx::DrawList& list) const {
    if (panel_ && !panel_->page().shows_world()) {
        backdrop_.draw_set(list);
    } else if (!panel_ || !panel_->page().draw_world(list)) {
        backdrop_.draw(list);
    }
}

void HubScene::draw_interface(const ui::Canvas& canvas) const {
    if (panel_) {
        panel_->draw(canvas);
    } else {
        shade_left_side(canvas);
        draw_menu_title(canvas, "CODEBASE", "CORRIDOR", "Outrun the Deadline.");
        menu_.draw(canvas);
        ui::draw_prompts(canvas, {title_x, 676},
                         {{"Arrows", "D-pad", "Choose"}, ui::select_prompt, {"F11", "", "Fullscreen"}});
    }
}

}  // namespace present
