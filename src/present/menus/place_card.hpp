// How the hub shows a place to go: a large coloured card with an emblem. Grid units.
#pragma once

#include "engine/ui/menu.hpp"
#include "present/menus/tracks/track_standing.hpp"

namespace present {

struct PlaceCard {
    enum class Emblem : std::uint8_t { play, rocket, calendar, hills, flag };

    ui::Button button;
    std::string remark;
    Emblem emblem = Emblem::play;
    ui::Color color;
    bool leads = false;  ///< It is light, with dark and larger words.
    std::optional<MedalTally> medals;
};

/// `highlight` is its share of the focus, 0..1.
void draw_place_card(const ui::Canvas& canvas, const PlaceCard& card, ui::Rect place, float highlight);

}  // namespace present
