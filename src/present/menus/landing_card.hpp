// What the hub shows to someone who has followed a link: a run to watch or race, or a seed or a day to play. Grid
// units.
#pragma once

#include "engine/ui/menu.hpp"
#include "present/common/scene.hpp"
#include "sim/runner/replay/playback.hpp"

namespace present {

class LandingCard {
public:
    /// One with no ticks is the opening of a seed's run or a day's.
    LandingCard(const Services& services, runner::Replay linked);
    LandingCard(const LandingCard&) = delete;
    LandingCard& operator=(const LandingCard&) = delete;

    ui::Response handle(const input::InputEvent& event);
    void update(float seconds);
    void draw(const ui::Canvas& canvas) const;

    ui::Rect place() const { return card_; }
    bool closed() const { return closed_; }

private:
    bool is_ship_it() const { return kind_of(linked_).mode == runner::Mode::ship; }
    std::vector<ui::Button> make_buttons();
    void draw_run(const ui::Canvas& canvas, const runner::Verdict& verdict) const;
    void draw_track(const ui::Canvas& canvas) const;

    const Services* services_;
    runner::Replay linked_;
    std::optional<runner::Verdict> verdict_;  ///< Of one that has ticks.
    ui::Menu menu_;
    ui::Rect card_;
    bool closed_ = false;
};

}  // namespace present
