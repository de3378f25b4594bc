#include "present/menus/place_card.hpp"

#include <fmt/core.h>

#include "present/art/icons.hpp"
#include "present/menus/run_kinds.hpp"
#include "present/runner/menus/medal_icons.hpp"

namespace present {
namespace {

void draw_chequered_flag(const ui::Canvas& canvas, ui::vec2 centre, float size, ui::Color ink, ui::Color ground) {
    constexpr int columns = 4;
    constexpr int rows = 3;
    const ui::Rect cloth{centre.x - 0.74f * size, centre.y - 0.92f * size, 1.72f * size, 1.3f * size};
    canvas.polygon(art::chamfered({0.18f, 2}, 0.05f), centre - ui::vec2(0.88f * size, 0), size, ink);
    canvas.fill(cloth, ink);
    for (int square = 0; square < columns * rows; ++square) {
        if ((square + square / columns) % 2 == 1) {
            canvas.fill(cloth.grown(-0.07f * size).cell(square, columns, rows, 0), ground);
        }
    }
}

/// `size` is half its width.
void draw_card_emblem(const ui::Canvas& canvas, const PlaceCard& card, ui::vec2 centre, float size, ui::Color ink) {
    switch (card.emblem) {
        case PlaceCard::Emblem::play:
            canvas.disc(centre, size, ink);
            canvas.polygon({{-0.55f, -0.9f}, {1, 0}, {-0.55f, 0.9f}}, centre, 0.52f * size, card.color);
            break;
        case PlaceCard::Emblem::rocket: draw_rocket(canvas, centre, size, ink, card.color); break;
        case PlaceCard::Emblem::flag: draw_chequered_flag(canvas, centre, size, ink, card.color); break;
        case PlaceCard::Emblem::calendar:
            canvas.polygon(art::chamfered({1.8f, 1.7f}, 0.2f), centre, size, ink);
            canvas.fill(ui::centred(centre - ui::vec2(0, 0.42f * size), 1.9f * size, 0.12f * size), card.color);
            canvas.polygon(art::star(5, 0.5f), centre + ui::vec2(0, 0.28f * size), 0.48f * size, card.color);
            break;
        case PlaceCard::Emblem::hills:
            canvas.disc(centre + size * ui::vec2(0.68f, -0.55f), 0.32f * size, gfx::rgb(0xffd866));
            canvas.polygon({{-1.2f, -0.8f}, {1.15f, -0.8f}, {0.52f, 0.1f}, {0.22f, -0.25f}, {-0.35f, 0.7f}}, centre,
                           size, ink);
            break;
    }
}

/// For a leading card that shares its row: the emblem is beside the title, so that the remark has the whole width.
void draw_shared_lead(const ui::Canvas& canvas, const PlaceCard& card, ui::Rect place, float highlight) {
    const float title_height = std::min(0.5f * place.height, 76.0f);
    ui::Rect words = place.at_most(place.width - 44, title_height + 32);
    ui::Rect title = words.take_top(title_height);
    draw_card_emblem(canvas, card, title.take_right(title_height, 6).centre(), 0.44f * title_height + 2 * highlight,
                     ui::night);
    canvas.fitted_text(title.at(0, 0.55f), card.button.label, ui::display(56, ui::night), title.width);
    canvas.fitted_text(words.at(0, 0.55f), card.remark, ui::body(21, ui::night), words.width);
}

/// Each medal with its count: above it and out of all the tracks, or in a low `place` beside it and alone.
void draw_medal_tally(const ui::Canvas& canvas, const MedalTally& tally, ui::Rect place) {
    const bool stacked = place.height > 50;
    for (int index = 0; index < std::ssize(tally.won); ++index) {
        ui::Rect cell = place.cell(index, static_cast<int>(tally.won.size()), 1, 4);
        const int won = tally.won.at(index);
        const auto medal = static_cast<referee::Medal>(index + 1);
        if (stacked) {
            canvas.fitted_text(cell.take_bottom(24).centre(), fmt::format("{}/{}", won, tally.tracks),
                               ui::mono(ui::small_text, ui::white, ui::Align::centre), cell.width);
            draw_medal(canvas, cell.centre(), 0.47f * cell.height, medal);
        } else {
            draw_medal(canvas, cell.take_left(cell.height, 4).centre(), cell.height / 2, medal);
            canvas.fitted_text(cell.at(0, 0.5f), std::to_string(won), ui::mono(ui::small_text), cell.width);
        }
    }
}

/// For a card with medals that has its row to itself.
void draw_wide_with_medals(const ui::Canvas& canvas, const PlaceCard& card, ui::Rect place, float highlight) {
    ui::Rect words = place.at_most(place.width - 24, std::min(place.height - 10, 84.0f));
    const ui::Rect well = words.take_right(206, 8);
    canvas.panel(well, gfx::faded(ui::night, 0.45f), 12);
    draw_medal_tally(canvas, card.medals.value_or(MedalTally()), well.grown(-4));
    words.take_left(4);
    draw_card_emblem(canvas, card, words.take_left(40, 12).centre(), 20 + 2 * highlight, ui::white);
    words = words.at_most(words.width, 62);
    canvas.fitted_text(words.take_top(34).at(0, 0.5f), card.button.label, ui::display(32), words.width);
    canvas.fitted_text(words.at(0, 0.5f), card.remark, ui::body(ui::small_text), words.width);
}

}  // namespace

void draw_place_card(const ui::Canvas& canvas, const PlaceCard& card, ui::Rect place, float highlight) {
    constexpr float radius = 18;
    constexpr float depth = 6;
    const bool bright = card.leads;
    const ui::Color ink = bright ? ui::night : ui::white;
    canvas.mark_target(place);
    canvas.panel(place.grown(4 * highlight), gfx::faded(ui::white, highlight), radius + 4);
    canvas.panel(place, glm::mix(card.color, ui::night, 0.6f), radius);
    place.take_bottom(depth);
    canvas.card(place, ui::white, card.color, radius);
    if (card.leads && place.width < 420) {
        draw_shared_lead(canvas, card, place, highlight);
        return;
    }

    if (card.medals && place.width > 420) {
        draw_wide_with_medals(canvas, card, place, highlight);
        return;
    }
    // A narrow card that is tall enough has its words below its emblem, and any other has them beside it.
    const bool narrow = place.width < 320;
    const bool stacked = narrow && place.height > 115;
    const float size = narrow ? 20.0f + 2 * highlight : std::min(0.3f * place.height, 44.0f) + 2 * highlight;
    ui::Rect words = place.at_most(place.width - (narrow ? 32.0f : 56.0f), place.height - 16);
    if (stacked) {
        draw_card_emblem(canvas, card, words.take_top(words.height - 62).at(0, 0.55f) + ui::vec2(24, 0), size, ink);
    } else if (place.width > 220) {
        draw_card_emblem(canvas, card, words.take_right(narrow ? 40 : 88, 6).centre(), size, ink);
    }
    const float title_size = bright ? std::min(0.42f * place.height, 56.0f) : 28;
    words = words.at_most(words.width, title_size + 34);
    canvas.fitted_text(words.take_top(title_size + 6).at(0, 0.5f), card.button.label, ui::display(title_size, ink),
                       words.width);
    if (card.medals) {
        draw_medal_tally(canvas, *card.medals, words.at_most(words.width, 24));
    } else {
        canvas.fitted_text(words.at(0, 0.5f), card.remark, ui::body(bright ? 21 : ui::small_text, ink), words.width);
    }
}

}  // namespace present
