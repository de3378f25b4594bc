#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/art/icons.hpp"
#include "present/common/pages/page.hpp"
#include "present/menus/tracks/track_cards.hpp"
#include "present/menus/tracks/tracks_menu.hpp"
#include "present/runner/menus/medal_icons.hpp"

namespace present {
namespace {

struct EmptyShelf {
    std::string_view heading;
    std::string_view words;
};

/// In the order of saves::Shelf.
constexpr std::array empty_shelves{
    EmptyShelf{"NOTHING BUILT YET",
               "Lay hazards on the beat while the referee checks that a person can get through. Then send it as a "
               "link. Or remix any track that you like."},
    EmptyShelf{"NOTHING SENT YET",
               "Follow a friend's link, paste their code or open their file, and the track is kept here. Its badge and "
               "medals are worked out on this device."},
    EmptyShelf{"NOTHING DELETED", "A track that you delete waits here until you restore it, or erase it for good."}};

void draw_square_button(const ui::Canvas& canvas, ui::Rect place, const art::Icon& icon, float size) {
    canvas.card(place, ui::muted, ui::sheet_fill);
    canvas.mark_target(place);
    for (const gfx::Outline& stroke : icon) {
        canvas.polygon(stroke, place.centre(), size * place.height, ui::white);
    }
}

std::string caption_of_shelf(const TrackShelf& shelf) {
    const std::string count = fmt::format("{} track{}", shelf.size(), shelf.size() == 1 ? "" : "s");
    if (shelf.kept() == saves::Shelf::drafts) {
        return count + ", saved as you build";
    }
    return shelf.kept() == saves::Shelf::deleted ? count + " that can be restored" : count;
}

}  // namespace

std::optional<ui::Rect> TracksMenu::window() const {
    // Far from the middle of the picture, the lens needs more room.
    const float least = list_only() ? 320 : 190;
    const ui::Grid& grid = services_->grid;
    ui::Rect clear = layout_.window;
    if (list_only()) {
        clear = layout_.list;
        clear.take_top((focused() != nullptr ? list_.row(shelf().size() - 1) : empty_card()).bottom() - clear.y);
    } else if (focused() == nullptr) {
        clear = grid.edges().at_most(grid.edges().width, 0.7f * layout_.list.height);
        clear.take_left(empty_card().right() - clear.x);
    }
    return std::min(clear.width, clear.height) > least ? std::optional(clear.at_most(720, 480)) : std::nullopt;
}

void TracksMenu::draw_world(gfx::DrawList& list) const {
    if (const std::optional<ui::Rect> clear = window()) {
        backdrop_.draw(list, *clear);
    } else {
        backdrop_.draw_set(list, services_->grid.edges());
    }
}

void TracksMenu::shade(const ui::Canvas& canvas) const {
    const std::optional<ui::Rect> clear = window();
    if (!alone_ && !clear) {
        canvas.fill(canvas.bounds(), gfx::faded(ui::night, 0.62f));
    } else if (list_only()) {
        canvas.fade_down(canvas.bounds().take_top(clear.value_or(ui::Rect()).y + 40), ui::night, ui::Color(0));
    } else {
        canvas.fade_down(canvas.bounds().take_top(layout_.lead.bottom()), gfx::faded(ui::night, 0.9f), ui::Color(0));
        shade_left_side(canvas);
    }
}

void TracksMenu::draw_header(const ui::Canvas& canvas) const {
    if (layout_.title.width > 0) {
        canvas.text(layout_.title.at(0, 0.5f) + ui::vec2(4, 0), "TRACKS", ui::outlined(ui::display(42, ui::accent)));
    }
    draw_square_button(canvas, layout_.close, art::cross_mark(), 0.22f);
    for (int shelf = std::max(set_count() - 1, 0); !alone_ && shelf < std::ssize(shelves_); ++shelf) {
        const ui::Rect place = tab_place(tab_of(shelf));
        const bool open = tab_of(shelf) == tab_of(shelf_);
        canvas.card(place, open ? ui::white : ui::muted, open ? ui::white : ui::sheet_fill);
        canvas.mark_target(place);
        canvas.fitted_text(place.centre(), shelf < set_count() ? "Sets" : shelves_[shelf].title(),
                           ui::display(22, open ? ui::night : ui::muted, ui::Align::centre), place.width - 14);
    }
}

void TracksMenu::draw_pager(const ui::Canvas& canvas) const {
    ui::Rect room = layout_.lead;
    if (set_count() > 1) {
        draw_square_button(canvas, pager_place(-1), {{{0.6f, 1}, {-0.9f, 0}, {0.6f, -1}}}, 0.18f);
        draw_square_button(canvas, pager_place(1), {{{-0.6f, -1}, {0.9f, 0}, {-0.6f, 1}}}, 0.18f);
        room = room.at_most(room.width - 2 * (room.height + 6), room.height);
    }
    canvas.card(room, ui::muted, ui::sheet_fill);
    room = room.at_most(room.width - 28, room.height);
    int won = 0;
    for (int row = 0; row < shelf().size(); ++row) {
        won += services_->state.medal_on(shelf().at(row).track->digest()) != referee::Medal::none ? 1 : 0;
    }
    const std::string tally = fmt::format("{}/{}", won, shelf().size());
    const gfx::TextStyle tally_style = ui::mono(20, won == shelf().size() ? ui::good : ui::white, ui::Align::right);
    canvas.text(room.take_right(canvas.width(tally, tally_style), 6).at(1, 0.5f), tally, tally_style);
    draw_medal(canvas, room.take_right(26, 6).centre(), 13, referee::Medal::bronze);
    if (set_count() > 1) {
        canvas.fitted_text(room.take_left(30, 4).at(0, 0.5f), fmt::format("{:02}", shelf_ + 1),
                           ui::mono(20, ui::accent), 30);
    }
    canvas.fitted_text(room.at(0, 0.5f), unicode::isolated(shelf().title()), ui::display(26), room.width);
}

void TracksMenu::draw_lead(const ui::Canvas& canvas) const {
    if (!shelf().kept()) {
        draw_pager(canvas);
        return;
    }
    const bool undoable = actions_.can_undo();
    if (shelf().size() == 0 && !undoable) {
        return;
    }
    ui::Rect room = layout_.lead;
    if (counts_.lead > 0) {
        room.take_right(menu_.buttons()[counts_.main + counts_.lesser].place.width, 8);
    }
    canvas.card(room, undoable ? ui::accent : ui::muted, ui::sheet_fill);
    canvas.fitted_text(room.at(0, 0.5f) + ui::vec2(16, 0),
                       undoable ? "Deleted " + unicode::isolated(actions_.last_deleted()) : caption_of_shelf(shelf()),
                       ui::body(20, undoable ? ui::white : ui::muted), room.width - 32);
}

void TracksMenu::draw_rows(const ui::Canvas& canvas) const {
    for (int row = 0; row < shelf().size(); ++row) {
        const ui::Rect place = list_.row(row);
        if (place.y > layout_.list.y - 1 && place.bottom() < layout_.list.bottom() + 1) {
            const TrackEntry& entry = shelf().at(row);
            draw_track_row(
                canvas, place,
                {&entry, entry.track ? services_->state.medal_on(entry.track->digest()) : referee::Medal::none,
                 row == list_.focus(), up_next_ == Spot{shelf_, row}, services_->settings().comfort.high_contrast});
        }
    }
    list_.draw_scroll_bar(canvas, ui::well);
}

ui::Rect TracksMenu::empty_card() const {
    ui::Rect room = layout_.list;
    if (!actions_.can_undo()) {
        room.take_top(layout_.lead.y - room.y);
    }
    room.width = services_->grid.upright() ? room.width : 560;
    return room.take_top(std::min(room.height, counts_.main > 0 ? 400.0f : 270.0f));
}

void TracksMenu::draw_empty(const ui::Canvas& canvas) const {
    const EmptyShelf& empty = empty_shelves.at(static_cast<std::size_t>(shelf_ - set_count()));
    const ui::Rect card = empty_card();
    const bool tight = counts_.main > 0 && card.height < 390;
    Column column(canvas, card);
    draw_bare_track(canvas, column.room(tight ? 70 : 112).at_most(card.width, tight ? 58 : 88));
    column.heading(empty.heading).passage(empty.words, ui::white, 5);
}

void TracksMenu::draw_card(const ui::Canvas& canvas) const {
    canvas.card(layout_.card, alone_ ? ui::accent : ui::muted, ui::sheet_fill, 16);
    draw_track_details(canvas, layout_.details,
                       {focused(), standing_on(*services_, *focused()), verdict(), just_sent_ ? "A track for you" : "",
                        services_->settings().comfort.high_contrast});
}

void TracksMenu::draw_interface(const ui::Canvas& plain) const {
    const TrackDialog* dialog = actions_.dialog();
    shade(plain);
    if (dialog != nullptr) {
        plain.fill(plain.bounds(), gfx::faded(ui::night, 0.8f));
    }
    const ui::Canvas canvas = plain.layer(dialog != nullptr ? 0.14f : 1);
    draw_header(canvas);
    if (!alone_) {
        const float entry = ui::ease_out(shelf_age_ / 0.18f);
        const ui::Canvas sliding = canvas.layer(entry, {0, 14 * (1 - entry)});
        draw_lead(canvas);
        if (focused() != nullptr) {
            draw_rows(sliding);
        } else {
            draw_empty(sliding);
        }
    }
    if (focused() != nullptr && !list_only()) {
        draw_card(canvas);
    }
    menu_.draw(canvas);
    if (dialog != nullptr) {
        dialog->draw(plain);
    } else if (layout_.has_footer && alone_) {
        ui::draw_footer(canvas, {{"Arrows", "D-pad", "Choose"}, ui::select_prompt, {"Esc", "B", "All tracks"}});
    } else if (layout_.has_footer) {
        ui::draw_footer(canvas, {{"↑ ↓", "↑ ↓", "Track"},
                                 {"← →", "← →", "Action"},
                                 ui::select_prompt,
                                 {"Q E", "LB RB", "List"},
                                 {"R", "X", "New track"},
                                 {"Esc", "B", "Back"}});
    }
}

}  // namespace present
