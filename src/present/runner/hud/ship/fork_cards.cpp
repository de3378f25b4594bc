#include "present/runner/hud/ship/fork_cards.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/art/icons.hpp"
#include "present/common/looks.hpp"
#include "present/runner/hud/hud_layout.hpp"
#include "present/runner/hud/ship/modifiers.hpp"
#include "present/runner/ship/doors.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present {
namespace {

constexpr float door_gap = 8;
constexpr float door_padding = 9;
constexpr float door_icon_room = 25;
constexpr float door_rank_room = 44;
constexpr float door_heading_height = 32;
constexpr float door_name_pitch = 23;
constexpr float door_story_pitch = 20;
constexpr gfx::TextStyle door_name_style = ui::body(ui::small_text);
constexpr gfx::TextStyle door_story_style = ui::body(ui::small_text);

/// A perk or a debt, broken into lines.
struct DoorEntry {
    HeldModifier modifier;
    std::vector<std::string> name;
    std::vector<std::string> story;

    float height() const {
        return door_name_pitch * static_cast<float>(name.size()) + door_story_pitch * static_cast<float>(story.size());
    }
};

struct DoorCard {
    std::string_view place;
    std::vector<DoorEntry> entries;
};

/// The three cards share these, so that their debts line up.
struct DoorRows {
    float perk = 0;
    float debt = 0;
};

DoorCard word_door(const ui::Canvas& canvas, const runner::Catalog& catalog, const runner::Door& door, float width) {
    const bool narrow = canvas.grid().upright();
    DoorCard card{place_behind(catalog, door).name};
    for (const HeldModifier modifier : modifiers_behind(catalog, door)) {
        const float name_room = width - door_icon_room - (narrow ? 0 : door_rank_room);
        card.entries.push_back({modifier,
                                canvas.wrapped(modifier.def->name, door_name_style, name_room, narrow ? 2 : 1),
                                canvas.wrapped(modifier.def->story, door_story_style, width, narrow ? 5 : 3)});
    }
    return card;
}

void draw_door_rank(const ui::Canvas& canvas, ui::vec2 middle, const runner::ModifierDef& perk) {
    constexpr float pitch = door_rank_room / runner::rank_count;
    for (int rank = 1; rank <= runner::rank_count; ++rank) {
        const ui::vec2 centre =
            middle + ui::vec2(pitch * (static_cast<float>(rank) - (runner::rank_count + 1) / 2.0f), 0);
        if (rank <= perk.rank) {
            canvas.polygon(art::star(5, 0.5f), centre, 7.5f, color_of(perk.look));
        } else {
            canvas.polygon(gfx::circle(1, 4), centre, 2.5f, ui::muted);
        }
    }
}

void draw_door_entry(const ui::Canvas& canvas, ui::Rect room, const DoorEntry& entry) {
    const runner::ModifierDef& def = *entry.modifier.def;
    const ui::vec2 first_line = room.at(0, 0) + ui::vec2(0, door_name_pitch / 2);
    draw_modifier_icon(canvas, entry.modifier, first_line + ui::vec2(10.5f, 0), 10.5f);
    if (!entry.modifier.debt) {
        // A narrow card has room for it only above the name.
        const ui::vec2 above = room.at(0.5f, 0) - ui::vec2(0, 7);
        draw_door_rank(
            canvas, canvas.grid().upright() ? above : ui::vec2(room.right() - door_rank_room / 2, first_line.y), def);
    }
    gfx::TextStyle name_style = door_name_style;
    name_style.color = color_of(def.look);
    for (const std::string& line : entry.name) {
        canvas.text(room.take_top(door_name_pitch).at(0, 0.5f) + ui::vec2(door_icon_room, 0), line, name_style);
    }
    for (const std::string& line : entry.story) {
        canvas.text(room.take_top(door_story_pitch).at(0, 0.5f), line, door_story_style);
    }
}

/// The chosen one has a filled heading, and a pointer down to its lane.
void draw_door_card(const ui::Canvas& canvas, ui::Rect place, const DoorCard& card, DoorRows rows, bool chosen,
                    std::string_view time_left) {
    if (chosen) {
        canvas.polygon({{-1, 0.1}, {0, -0.8}, {1, 0.1}}, place.at(0.5f, 1) + ui::vec2(0, 2), 14, ui::accent);
        canvas.panel(place.grown(3), ui::accent, 14);
    }
    canvas.card(place, chosen ? ui::accent : ui::muted, ui::sheet_fill);
    ui::Rect heading = place.take_top(door_heading_height);
    canvas.panel(heading, chosen ? ui::accent : ui::well, 10);
    const ui::Color ink = chosen ? ui::night : ui::white;
    if (canvas.grid().upright()) {
        canvas.fitted_text(heading.centre(), card.place, ui::body(20, ink, ui::Align::centre), heading.width - 8);
    } else {
        heading = heading.at_most(heading.width - 2 * door_padding, heading.height);
        canvas.text(heading.take_right(44).at(1, 0.5f), chosen ? time_left : "", ui::mono(20, ink, ui::Align::right));
        canvas.fitted_text(heading.at(0, 0.5f), card.place, ui::display(22, ink), heading.width);
    }
    place.take_bottom(door_padding / 2);
    place = place.at_most(place.width - 2 * door_padding, place.height);
    const ui::Rect debt = place.take_bottom(rows.debt, door_gap);
    canvas.fill({debt.x, debt.y - door_gap / 2 - 0.5f, debt.width, 1}, gfx::faded(ui::muted, 0.35f));
    const ui::Rect perk = place.take_bottom(rows.perk);
    for (const DoorEntry& entry : card.entries) {
        draw_door_entry(canvas, entry.modifier.debt ? debt : perk, entry);
    }
}

void draw_fork_heading(const ui::Canvas& canvas, ui::Rect place, std::string_view time_left, float share_left) {
    canvas.card(place, ui::accent);
    ui::Rect words = place.at_most(place.width - 32, place.height - 16);
    canvas.meter(words.take_bottom(6, 2), share_left, ui::accent);
    canvas.text(words.take_right(64).at(1, 0.5f), time_left, ui::mono(24, ui::accent, ui::Align::right));
    canvas.fitted_text(words.at(0, 0.5f), "CHOOSE A DOOR", ui::display(26), words.width);
}

}  // namespace

void draw_fork_cards(const ui::Canvas& canvas, const Playhead& playhead) {
    constexpr float widest_row = 1140;
    const runner::Run& run = playhead.run;
    const bool upright = canvas.grid().upright();
    const auto length = static_cast<float>(run.tuning().stage_clear_seconds.seconds);
    const float age = playhead.seconds(run.stage().phase_clock);
    const float shown = ui::presence(age, 0, length, 0.25f);
    const float share_left = 1 - age / length;
    const std::string time_left = fmt::format("{:.0f} s", std::ceil(length - age));
    // Any larger, the words would reach down over the doors.
    const ui::Canvas sheet = canvas.with_settings(canvas.bindings(), 0).layer(shown, {0, -16 * (1 - shown)});

    const HudLayout layout = hud_layout(canvas);
    const float button_room = canvas.device() == input::Device::touch ? layout.corner_button.width + door_gap : 0;
    ui::Rect room = layout.inside;
    if (upright) {
        ui::Rect heading = room.take_top(layout.corner_button.height, door_gap);
        heading.take_right(button_room);
        draw_fork_heading(sheet, heading, time_left, share_left);
    } else {
        room = room.at_most(widest_row, room.height);
        room.width = std::min(room.width, layout.inside.right() - button_room - room.x);
    }

    const float width = room.cell(0, runner::lane_count, 1, door_gap).width - 2 * door_padding;
    std::vector<DoorCard> cards;
    DoorRows rows;
    for (const runner::Door& door : run.ship()->fork->doors) {
        for (const DoorEntry& entry : cards.emplace_back(word_door(sheet, run.rules().catalog, door, width)).entries) {
            float& row = entry.modifier.debt ? rows.debt : rows.perk;
            row = std::max(row, entry.height());
        }
    }
    room.height = door_heading_height + (upright ? 18 : 4) + rows.perk + door_gap + rows.debt + door_padding / 2;
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        const ui::Rect place = room.cell(lane, runner::lane_count, 1, door_gap);
        const bool chosen = lane == run.player().lane();
        draw_door_card(sheet, place, cards[lane], rows, chosen, time_left);
        if (chosen && !upright) {
            const ui::Rect bar{place.x + door_padding, place.y + door_heading_height - 4, width * share_left, 3};
            sheet.fill(bar, ui::night);
        }
    }
}

}  // namespace present
