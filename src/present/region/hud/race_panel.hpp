// A race as the HUD shows it: the countdown, the clock with the times to beat, and the result. It takes the tracker's
// place. Hears RaceCounted and RaceEnded. Seconds and grid units.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/region/things/badges.hpp"
#include "sim/region/region.hpp"

namespace present {

class RacePanel {
public:
    RacePanel(const region::Region& region, core::EventBus& bus);

    void update(float seconds);
    /// Whether a race is on, or has just ended.
    bool shown() const;
    void draw(const ui::Canvas& canvas) const;
    /// Of the countdown or the verdict, and of no size if neither is up.
    ui::Rect place_of_call(const ui::Canvas& canvas) const;
    /// Over the ghosts. `blend` is as a RegionFrame's.
    std::vector<Badge> name_tags(float blend) const;

private:
    void draw_clock(const ui::Canvas& canvas) const;

    const region::Region* region_;
    std::optional<region::RaceEnded> result_;
    std::string call_;  ///< In large letters.
    ui::Color call_color_{1};
    float call_seconds_ = 0;
    float since_call_ = 0;
    core::Listeners listeners_;
};

/// "1:05.20".
std::string race_time(core::Ticks ticks);

}  // namespace present
