// A track as the game draws it, held still at a cursor and seen from above, with the beats, the referee's way through,
// its faults and the selection marked on the floor. It publishes nothing on the game's bus. Seconds and grid units.
#pragma once

#include <memory>
#include <optional>

#include "present/common/scene.hpp"
#include "sim/referee/tracks/judgement.hpp"

namespace present {

class TrackPreview {
public:
    /// A place on the floor. Its time is not snapped.
    struct Spot {
        runner::Pulses at = 0;
        int lane = 0;
    };

    /// The rules must be those of every track shown. Both must outlive this.
    TrackPreview(const Services& services, const runner::Rulebook& rules);
    TrackPreview(const TrackPreview&) = delete;
    TrackPreview& operator=(const TrackPreview&) = delete;
    ~TrackPreview();

    /// These five are cheap enough for every frame, and show from the next `update`.
    void show(runner::SharedTrack track);
    /// The view glides there. Move it a little each frame, and Hoppy runs the way through.
    void set_cursor(runner::Pulses cursor);
    /// It is read as it changes, and must last until it is replaced. It may be null, or of an earlier track.
    void set_judgement(const referee::Judgement* judgement);
    void highlight(runner::TrackItems items);
    /// What is about to be placed.
    void set_ghost(runner::TrackItems items);

    void update(float seconds);
    /// It fills the picture, and is framed so that the cursor and the next few bars are within `area`.
    void draw_world(gfx::DrawList& list, ui::Rect area) const;
    /// Nothing, for a point that is outside `area` or off the lanes.
    std::optional<Spot> pick(ui::vec2 point, ui::Rect area) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace present
