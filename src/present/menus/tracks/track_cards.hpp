// How the menu of tracks draws one: as a row of a list, and in full on a card. Grid units and seconds.
#pragma once

#include "present/menus/tracks/track_standing.hpp"

namespace present {

struct TrackRow {
    const TrackEntry* entry = nullptr;
    referee::Medal medal = referee::Medal::none;
    bool focused = false;
    bool up_next = false;  ///< It is the first of the sets' tracks that has no medal.
    bool high_contrast = false;
};

void draw_track_row(const ui::Canvas& canvas, ui::Rect place, const TrackRow& row);

struct TrackDetails {
    const TrackEntry* entry = nullptr;
    TrackStanding standing;
    const referee::Judgement* verdict = nullptr;  ///< Null while the referee is at work.
    std::string_view kicker;                      ///< A line above its title, if any.
    bool high_contrast = false;
};

/// What they would like. They make do with 260.
inline constexpr float track_details_height = 380;

/// The card beneath `room` is its owner's to draw.
void draw_track_details(const ui::Canvas& canvas, ui::Rect room, const TrackDetails& details);

/// An empty stretch of track, between a start line and a finish, for a list that has nothing in it.
void draw_bare_track(const ui::Canvas& canvas, ui::Rect place);

}  // namespace present
