#include "present/region/menus/journal_tabs.hpp"

#include "present/region/hud/colors.hpp"
#include "present/region/menus/item_sheets.hpp"
#include "present/region/menus/journal_page.hpp"
#include "present/region/menus/map_page.hpp"

namespace present {
namespace {

constexpr std::array journal_tab_names{"Journal", "Map", "Satchel"};
constexpr int journal_tab_count = journal_tab_names.size();

ui::Rect journal_tab_place(int tab) {
    return {262 + 158 * static_cast<float>(tab), 48, 150, 44};
}

}  // namespace

std::optional<JournalTabs::Tab> JournalTabs::tab_for(const input::InputEvent& event) {
    using enum input::Action;
    if (is_press(event, journal)) {
        return Tab::journal;
    }
    if (is_press(event, map)) {
        return Tab::map;
    }
    return is_press(event, satchel) ? std::optional(Tab::satchel) : std::nullopt;
}

JournalTabs::JournalTabs(RegionDriver& driver, const MapImage& map_image, Tab tab)
    : pages_{std::make_unique<JournalPage>(driver), std::make_unique<MapPage>(driver.region(), map_image),
             std::make_unique<SatchelPage>(driver)},
      tab_(static_cast<int>(tab)) {}

ui::Response JournalTabs::handle(const input::InputEvent& event) {
    using enum input::Action;
    if (asks_to_close(event)) {
        return close();
    }
    if (is_press(event, page_back) || is_press(event, left)) {
        return turn_to(tab_ + journal_tab_count - 1);
    }
    if (is_press(event, page_on) || is_press(event, right)) {
        return turn_to(tab_ + 1);
    }
    if (const std::optional<Tab> asked = tab_for(event)) {
        return static_cast<int>(*asked) == tab_ ? close() : turn_to(static_cast<int>(*asked));
    }
    for (int tab = 0; tab < journal_tab_count; ++tab) {
        if (is_click(event, journal_tab_place(tab))) {
            return turn_to(tab);
        }
    }
    return pages_[tab_]->handle(event);
}

ui::Response JournalTabs::turn_to(int tab) {
    tab_ = tab % journal_tab_count;
    return ui::Response::moved;
}

void JournalTabs::draw(const ui::Canvas& canvas) const {
    draw_sheet_frame(canvas);
    ui::draw_prompts(canvas, {262, 70}, {{"Q", "LB", ""}}, ui::Align::right);
    ui::draw_prompts(canvas, {journal_tab_place(journal_tab_count).x + 2, 70}, {{"E", "RB", ""}});
    for (int tab = 0; tab < journal_tab_count; ++tab) {
        const bool open = tab == tab_;
        canvas.panel(journal_tab_place(tab), open ? colors::cream : colors::timber);
        canvas.text(journal_tab_place(tab).centre(), journal_tab_names[tab],
                    ui::display(24, open ? colors::bark : colors::straw, ui::Align::centre));
    }
    pages_[tab_]->draw(canvas);
}

}  // namespace present
