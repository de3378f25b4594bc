// Hoppy at the preview's cursor, on the referee's way through. Hoppy runs when the cursor moves on at a pace that legs
// can keep, and is otherwise rolled along as a ball, so that no foot slides. Metres and seconds.
#pragma once

#include "present/common/graybox.hpp"
#include "present/editor/preview/still_track.hpp"
#include "present/runner/cast/hoppy_view.hpp"
#include "sim/referee/tracks/judgement.hpp"

namespace present {

class WayRunner {
public:
    WayRunner(const art::Scarf& scarf, bool graybox) : hoppy_(scarf), graybox_(graybox) {}

    /// Where the way does not reach, Hoppy keeps to the middle lane.
    void update(const StillTrack& still, std::span<const referee::WayPoint> way, float seconds);
    void draw(gfx::DrawList& list) const;

    const HoppyView& hoppy() const { return hoppy_; }

private:
    HoppyView hoppy_;
    bool graybox_;
    Graybox boxes_;
    std::optional<gfx::vec3> feet_;  ///< Nothing until the first update.
    double distance_ = 0;            ///< From the start line.
    float curled_for_ = 0;           ///< How much longer it stays a ball.
};

}  // namespace present
