#include "present/region/menus/item_sheets.hpp"

#include <fmt/core.h>

#include "present/common/formatting.hpp"
#include "present/region/hud/icons.hpp"
#include "present/region/hud/move_guide.hpp"

namespace present {
namespace {

std::string in_hearts(int health) {
    return fmt::format("{} heart{}", health / 2.0, health == 2 ? "" : "s");
}

std::string effect_text_of(const region::ItemDef& item) {
    switch (item.kind) {
        case region::ItemKind::food: return "Restores " + in_hearts(item.heals);
        case region::ItemKind::scarf: return "Worn here and in the Corridor";
        case region::ItemKind::keepsake: return "Someone may want this";
        case region::ItemKind::gear: break;
    }
    const std::string health = item.extra_health > 0 ? "+" + in_hearts(item.extra_health) + " " : "";
    const std::string damage = item.extra_damage > 0 ? fmt::format("+{} damage ", item.extra_damage) : "";
    return health.empty() && damage.empty() ? "Gear" : health + damage + "while carried";
}

/// What a row and its detail show, of an item or of a move.
struct Belonging {
    std::string_view name;
    std::string effect;
    std::string description;
    std::function<void(ui::vec2 centre, float size)> draw_icon;
};

Belonging belonging(const ui::Canvas& canvas, const region::ItemDef& item) {
    return {item.name, effect_text_of(item), item.description,
            [&](ui::vec2 centre, float size) { draw_item_icon(canvas, item, centre, size); }};
}

Belonging belonging(const ui::Canvas& canvas, region::Move move) {
    return {title_of(move), "A move, learnt for good", how_to(move, canvas),
            [&canvas, move](ui::vec2 centre, float size) { draw_move_icon(canvas, move, centre, size); }};
}

void draw_item_row(const ui::Canvas& canvas, const Belonging& item, ui::Rect row, ui::Color ink,
                   std::string_view note) {
    constexpr float note_room = 90;
    const ui::vec2 icon = row.at(0, 0.5f) + ui::vec2(29, 0);
    canvas.disc(icon, 21, colors::bark);
    item.draw_icon(icon, 15);
    canvas.fitted_text(icon + ui::vec2(32, 0), item.name, ui::body(21, ink), row.width - note_room - 76);
    canvas.fitted_text(row.at(1, 0.5f) - ui::vec2(14, 0), note, ui::mono(ui::small_text, ink, ui::Align::right),
                       note_room - 6);
}

/// On a phone the picture stands beside the name, and elsewhere above it.
void draw_item_detail(const ui::Canvas& canvas, const Belonging& item, std::string_view remark) {
    const bool compact = sheet_layout(canvas.grid()).compact;
    ui::Rect column = sheet_detail(canvas);
    ui::Rect head = column.take_top(compact ? 96 : 270, 8);
    const ui::Rect picture = compact ? head.take_left(head.height, 14) : head.take_top(192, 4).grown(-12);
    canvas.disc(picture.centre(), picture.height / 2, colors::timber);
    item.draw_icon(picture.centre(), picture.height / 3);
    const ui::Rect name = head.take_top(46);
    canvas.fitted_text(name.at(0, 0.5f), item.name, ui::display(32, colors::cream), name.width);
    draw_detail_text(canvas, head, item.effect, ui::body(19, colors::leaf), 2);
    ui::Rect foot = column.take_bottom(detail_line + 4);
    draw_detail_text(canvas, column, item.description, ui::body(19, colors::straw), 8);
    draw_detail_text(canvas, foot, remark, ui::body(20, colors::gold), 1);
}

/// Beside the close button or, when upright, beside the action. Returns the room that is left for the action.
ui::Rect draw_purse(const ui::Canvas& canvas, int bits) {
    SheetLayout layout = sheet_layout(canvas.grid());
    if (canvas.grid().upright()) {
        const ui::vec2 coin = layout.action.take_left(170).at(0, 0.5f) + ui::vec2(18, 0);
        draw_bit(canvas, coin, 11);
        canvas.fitted_text(coin + ui::vec2(22, 0), grouped(bits), ui::mono(22, colors::cream), 124);
    } else {
        const ui::vec2 coin = layout.heading.at(1, 0.5f) - ui::vec2(24, 0);
        draw_bit(canvas, coin, 11);
        canvas.fitted_text(coin - ui::vec2(22, 0), grouped(bits), ui::mono(22, colors::cream, ui::Align::right), 160);
    }
    return layout.action;
}

}  // namespace

SatchelPage::SatchelPage(const ui::Grid& grid, RegionDriver& driver)
    : Sheet(grid), driver_(&driver), region_(&driver.region()) {
    using enum region::Move;
    for (const region::Move each : {glide, swim, climb, burrow}) {
        if (has_move(each, region_->content(), region_->progress())) {
            moves_.push_back(each);
        }
    }
    place_rows(list_, grid);
    list_items();
}

void SatchelPage::list_items() {
    items_.clear();
    for (const auto& [id, item] : region_->content().items) {
        if (count_of(id, region_->progress()) > 0) {
            items_.push_back(&item);
        }
    }
    std::ranges::stable_sort(items_, {}, &region::ItemDef::kind);
    list_.recount(static_cast<int>(items_.size() + moves_.size()));
}

std::optional<region::Move> SatchelPage::move_in(int row) const {
    return row < std::ssize(items_) ? std::nullopt : std::optional(moves_.at(row - items_.size()));
}

std::string_view SatchelPage::use_of(const region::ItemDef& item) const {
    if (item.kind == region::ItemKind::scarf) {
        return item.id == region_->progress().scarf ? "Take off" : "Wear";
    }
    const bool hurt = region_->hero().health() < region_->hero().max_health();
    const bool spare = reserved_for(item.id, region_->content(), region_->progress()) == nullptr;
    return item.kind == region::ItemKind::food && hurt && spare ? "Eat" : "";
}

ui::Response SatchelPage::handle(const input::InputEvent& event) {
    const ui::Response response = list_.handle(event);
    if (response == ui::Response::chosen && !move_in(list_.focus())) {
        driver_->command(&region::Region::use, *items_[list_.focus()]);
        list_items();
    }
    return response;
}

void SatchelPage::draw(const ui::Canvas& canvas) const {
    const region::Progress& progress = region_->progress();
    const ui::Rect action = draw_purse(canvas, progress.bits);
    if (list_.count() == 0) {
        draw_empty_sheet(canvas, "Nothing but crumbs.");
        return;
    }
    list_.draw(canvas, colors::timber, [&](int index, ui::Rect row, ui::Color ink) {
        if (const std::optional<region::Move> move = move_in(index)) {
            draw_item_row(canvas, belonging(canvas, *move), row, ink, "Move");
            return;
        }
        const region::ItemDef& listed = *items_[index];
        const std::string count = fmt::format("×{}", count_of(listed.id, progress));
        draw_item_row(canvas, belonging(canvas, listed), row, ink, listed.id == progress.scarf ? "Worn" : count);
    });
    if (const std::optional<region::Move> move = move_in(list_.focus())) {
        draw_item_detail(canvas, belonging(canvas, *move), "");
        draw_sheet_action(canvas, action, "");
        return;
    }
    const region::ItemDef& item = *items_[list_.focus()];
    const region::Hero& hero = region_->hero();
    const std::string health = fmt::format("Hoppy has {} of {}", hero.health() / 2.0, in_hearts(hero.max_health()));
    if (const region::QuestDef* quest = reserved_for(item.id, region_->content(), progress)) {
        draw_item_detail(canvas, belonging(canvas, item), "Kept for " + unicode::isolated(quest->title));
    } else {
        draw_item_detail(canvas, belonging(canvas, item), item.kind == region::ItemKind::food ? health : "");
    }
    draw_sheet_action(canvas, action, use_of(item));
}

ShopSheet::ShopSheet(const ui::Grid& grid, RegionDriver& driver, const region::VillagerDef& keeper)
    : Sheet(grid),
      driver_(&driver),
      story_(&driver.region().story()),
      keeper_(&keeper),
      list_({}, 1, static_cast<int>(keeper.sells.size())) {
    place_rows(list_, grid);
}

ui::Response ShopSheet::handle(const input::InputEvent& event) {
    if (asks_to_close(event)) {
        return close();
    }
    const ui::Response response = list_.handle(event);
    if (response != ui::Response::chosen) {
        return response;
    }
    if (story_->satchel().sale_of(ware(list_.focus())) != region::Satchel::Sale::possible) {
        return ui::Response::none;
    }
    driver_->command(&region::Region::buy, ware(list_.focus()));
    return response;
}

void ShopSheet::draw(const ui::Canvas& canvas) const {
    using Sale = region::Satchel::Sale;
    draw_sheet_frame(canvas);
    const ui::Rect action = draw_purse(canvas, story_->progress->bits);
    const ui::Rect heading = sheet_layout(grid()).heading;
    canvas.fitted_text(heading.at(0, 0.5f) + ui::vec2(4, 0), unicode::isolated(keeper_->name) + "'s Wares",
                       ui::display(34, colors::cream), heading.width - (grid().upright() ? 8 : 230));
    list_.draw(canvas, colors::timber, [&](int index, ui::Rect row, ui::Color ink) {
        const bool owned = story_->satchel().sale_of(ware(index)) == Sale::owned;
        row.width -= owned ? 0 : 26;
        draw_item_row(canvas, belonging(canvas, ware(index)), row, ink, owned ? "Owned" : grouped(ware(index).price));
        if (!owned) {
            draw_bit(canvas, row.at(1, 0.5f) + ui::vec2(2, 0), 8);
        }
    });
    std::string_view buy;
    if (!keeper_->sells.empty()) {
        const region::ItemDef& item = ware(list_.focus());
        std::string remark =
            fmt::format("{} bits · {} in your satchel", item.price, count_of(item.id, *story_->progress));
        switch (story_->satchel().sale_of(item)) {
            case Sale::possible: buy = "Buy"; break;
            case Sale::too_dear: remark = fmt::format("{} bits short", item.price - story_->progress->bits); break;
            case Sale::owned:
                remark = item.kind == region::ItemKind::food ? "Your satchel is full" : "One is enough";
                break;
        }
        draw_item_detail(canvas, belonging(canvas, item), remark);
    }
    draw_sheet_action(canvas, action, buy);
}

}  // namespace present
