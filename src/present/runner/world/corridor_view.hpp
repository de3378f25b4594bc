// The track as it scrolls past: the place that Hoppy is in, the doorway to the next and what shows through it, and the
// light, fog and bend of the whole picture. Metres and seconds; distances are in `scrolled`.
#pragma once

#include "present/runner/world/place_drawing.hpp"

namespace present {

/// No camera is farther back than this, so a doorway here is done with.
inline constexpr float doorway_passed_z = 13;
/// Farther off than any doorway shows.
inline constexpr double doorway_notice = 140;
/// The camera is through an arena's doorway before the boss's entrance starts.
inline constexpr double arena_lead = 16;

class CorridorView {
public:
    /// Every place that it is given must outlive it.
    CorridorView(float lane_width, const runner::PlaceDef& place);

    void cut_to(const Visit& visit);
    /// Raises a doorway at the last join of the floor before `next.entered_at`.
    void open_doorway(Visit next);
    /// Raises one exactly there. The floor slips along until it has a join to meet it.
    void open_doorway_exactly(Visit next);
    /// After a cut: any doorway is up already, and the track has straightened for it.
    void settle_at(double scrolled);
    /// Changes where the doorway ahead leads or, with none, what place this is.
    void redirect(const runner::PlaceDef& place, double length);
    bool doorway_ahead() const { return next_.has_value(); }
    /// The track then does not wind.
    void set_calm(bool calm) { calm_ = calm; }
    /// Of the lines between the lanes, which is 1 unless they keep time with a song.
    void set_lane_brightness(float brightness) { lane_brightness_ = brightness; }

    /// `scrolled` is the distance covered so far.
    void update(double scrolled, float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;

private:
    void slip_to_doorway(float seconds);
    Exit exit() const;
    void draw_both_sides(gfx::DrawList& list, const Visit& next) const;
    void draw_motes(gfx::DrawList& list, const runner::Motes& motes, float presence) const;

    gfx::Mesh lane_lines_;
    Visit here_;
    std::optional<Visit> next_;
    const runner::PlaceDef* last_ = nullptr;  ///< Whose doorway led here.
    float since_opened_ = 0;
    bool calm_ = false;
    float lane_brightness_ = 1;
    float winding_ = 0;  ///< These two ease toward the place's own.
    float climb_ = 0;
    double scrolled_ = 0;
    double time_ = 0;
};

}  // namespace present
