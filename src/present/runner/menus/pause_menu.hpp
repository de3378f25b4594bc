// The menu over a paused run, beside the live missions and any perks and debts, or a track's medals. The scene owns the
// pause key, so this binds no "back" of its own.
#pragma once

#include "engine/ui/menu.hpp"
#include "present/common/pages/tabbed_panel.hpp"
#include "present/common/scene.hpp"
#include "present/runner/menus/held_list.hpp"

namespace present {

class PauseMenu {
public:
    PauseMenu(const Services& services, const runner::Run& run, Route retry, std::function<void()> resume);
    PauseMenu(const PauseMenu&) = delete;
    PauseMenu& operator=(const PauseMenu&) = delete;

    ui::Response handle(const input::InputEvent& event);
    void update(float seconds);
    void draw(const ui::Canvas& canvas) const;

    /// They take every press.
    bool in_settings() const { return settings_.has_value(); }

private:
    void lay_out();
    void draw_track_card(const ui::Canvas& canvas) const;

    const Services* services_;
    std::shared_ptr<const TrackVisit> visit_;  ///< Only on a track.
    ui::Menu menu_;
    std::optional<TabbedPanel> settings_;
    HeldList held_;
    runner::Mode mode_;
    ui::Rect title_;
    ui::Rect first_mission_;
    float age_ = 0;
};

}  // namespace present
