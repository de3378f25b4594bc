// The height of a creature that the rules do not move, as it keeps up with Hoppy: it runs along decks, and leaps up on
// to them and down from them. Its arcs come from where things are, so they survive a seek. Metres and seconds.
#pragma once

#include "present/runner/cast/treadmill.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class Leaper {
public:
    enum class Clears : std::uint8_t { decks, decks_and_hazards };

    explicit Leaper(Clears clears) : clears_(clears) {}

    /// The height of `place` is ignored. It also makes ready for what lies along `bound_for_x`.
    Footing step(const Playhead& playhead, gfx::vec3 place, float bound_for_x, float seconds);
    void reset() { height_.reset(); }

    /// For `draw_on_ground`: the slope that it stands on, or that of its leap.
    float tilt() const { return tilt_; }

private:
    float height_to_clear(const Playhead& playhead, float x, float z) const;

    Clears clears_;
    std::optional<float> height_;
    float tilt_ = 0;
};

}  // namespace present
