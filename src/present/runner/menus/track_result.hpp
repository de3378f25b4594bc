// The end of an attempt at a track, finished or caught: how it went, the medals, and the ways on. After a catch it
// opens while the catch still plays. Sends Shared and MedalWon. Seconds, and grid units.
#pragma once

#include "engine/ui/menu.hpp"
#include "present/runner/drive/run_driver.hpp"
#include "present/runner/drive/track_visit.hpp"
#include "present/runner/menus/medal_flourish.hpp"
#include "present/runner/menus/run_report.hpp"
#include "present/runner/menus/track_result_layout.hpp"

namespace present {

class TrackResult {
public:
    /// The run must have been caught, or have its result. The first button has the focus: the checkpoint after a catch
    /// past one, the next track after a finish, and otherwise Retry.
    TrackResult(const Services& services, RunDriver& driver, const RunReport& report, RunRequest request);
    TrackResult(const TrackResult&) = delete;
    TrackResult& operator=(const TrackResult&) = delete;

    void handle(const input::InputEvent& event);
    void update(float seconds);
    /// The buttons show no focus until it is `listening`.
    void draw(const ui::Canvas& canvas, bool listening) const;

    const ui::Menu& menu() const { return menu_; }

private:
    const runner::Run& run() const { return driver_->run(); }
    /// Plays out what is left of a catch, so that the replay is whole.
    const RunRequest& played();
    std::vector<ui::Button> ways_on();
    std::vector<ui::Button> make_buttons();
    void lay_out();
    void follow_medal(float seconds);
    MedalShown medal_shown() const;
    void draw_heading(const ui::Canvas& canvas) const;

    const Services* services_;
    RunDriver* driver_;
    const RunReport* report_;
    RunRequest request_;
    int main_buttons_ = 0;  ///< The first few, which are larger.
    ui::Menu menu_;
    TrackResultLayout layout_;
    referee::Medal held_before_;  ///< As far as the player knows.
    referee::Medal earned_ =
        referee::Medal::none;  ///< By this run, once the score is counted and the referee has done.
    std::optional<float> flourish_;
    float age_ = 0;
};

}  // namespace present
