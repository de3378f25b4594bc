#include "present/region/menus/journal_tabs.hpp"

#include "present/region/hud/colors.hpp"
#include "present/region/menus/item_sheets.hpp"
#include "present/region/menus/journal_page.hpp"
#include "present/region/menus/map_page.hpp"

namespace present {
namespace {

constexpr std::array journal_tab_names{"Journal", "Map", "Satchel"};
constexpr int journal_tab_count = journal_tab_names.size();

/// Where there are prompts, it leaves room at each end for the key that turns the page.
ui::Rect journal_tab_place(const ui::Grid& grid, int tab) {
    ui::Rect row = sheet_layout(grid).heading;
    row.take_left(sheet_layout(grid).compact ? 0 : 62);
    row.width = grid.upright() ? row.width : 466;
    return row.cell(tab, journal_tab_count, 1, 8);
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

JournalTabs::JournalTabs(const ui::Grid& grid, RegionDriver& driver, const MapImage& map_image, Tab tab)
    : Sheet(grid),
      pages_{std::make_unique<JournalPage>(grid, driver), std::make_unique<MapPage>(grid, driver, map_image),
             std::make_unique<SatchelPage>(grid, driver)},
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
        if (is_click(event, journal_tab_place(grid(), tab))) {
            return turn_to(tab);
        }
    }
    const ui::Response response = pages_[tab_]->handle(event);
    return pages_[tab_]->closed() ? close() : response;
}

ui::Response JournalTabs::turn_to(int tab) {
    tab_ = tab % journal_tab_count;
    return ui::Response::moved;
}

void JournalTabs::update(float seconds) {
    for (const std::unique_ptr<Sheet>& page : pages_) {
        page->update(seconds);
    }
}

void JournalTabs::draw(const ui::Canvas& canvas) const {
    draw_sheet_frame(canvas);
    if (!sheet_layout(grid()).compact) {
        const ui::Rect last = journal_tab_place(grid(), journal_tab_count - 1);
        ui::draw_prompts(canvas, journal_tab_place(grid(), 0).at(0, 0.5f), {{"Q", "LB", ""}}, ui::Align::right);
        ui::draw_prompts(canvas, last.at(1, 0.5f) + ui::vec2(10, 0), {{"E", "RB", ""}});
    }
    for (int tab = 0; tab < journal_tab_count; ++tab) {
        const bool open = tab == tab_;
        const ui::Rect place = journal_tab_place(grid(), tab);
        canvas.panel(place, open ? colors::cream : colors::timber);
        canvas.mark_target(place);
        canvas.text(place.centre(), journal_tab_names[tab],
                    ui::display(24, open ? colors::bark : colors::straw, ui::Align::centre));
    }
    pages_[tab_]->draw(canvas);
}

}  // namespace present
