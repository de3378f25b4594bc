// The end of a run, caught or shipped: what ended it, its figures, what it earned, and the ways on. A run on the board
// can be renamed, and a name that has been typed is saved however the screen is left. Sends Shared and Copied. Grid
// units.
#pragma once

#include "data/recording/run_recorder.hpp"
#include "engine/ui/menu.hpp"
#include "engine/ui/name_entry.hpp"
#include "present/runner/menus/game_over_layout.hpp"
#include "present/runner/menus/run_report.hpp"

namespace present {

class GameOver {
public:
    /// The recorder must hold a result, and the request its replay. The first button has the focus: Retry Boss after a
    /// catch in a fight, and the next severity after a release that has opened it.
    GameOver(const Services& services, recording::RunRecorder& recorder, const RunReport& report, RunRequest request);
    GameOver(const GameOver&) = delete;
    GameOver& operator=(const GameOver&) = delete;

    void handle(const input::InputEvent& event);
    void update(float seconds);
    /// The buttons show no focus until it is `listening`.
    void draw(const ui::Canvas& canvas, bool listening) const;

    /// Ends name entry, if it is open.
    void save_name();

    const ui::Menu& menu() const { return menu_; }
    bool naming() const { return name_.has_value(); }

private:
    const runner::Run& run() const { return report_->run(); }
    /// The severity that a release offers next, or 0.
    int next_severity() const;
    std::vector<ui::Button> make_buttons();
    std::vector<ui::Button> ways_on_from_release();
    void lay_out();
    void share();
    void copy_seed();
    void open_name();
    void leave(const Route& route);
    void draw_name(const ui::Canvas& canvas) const;
    void draw_cause(const ui::Canvas& canvas) const;
    void draw_release(const ui::Canvas& canvas) const;
    void draw_points(const ui::Canvas& canvas) const;
    void draw_figures(const ui::Canvas& canvas) const;
    void draw_earnings(const ui::Canvas& canvas) const;
    void draw_standing(const ui::Canvas& canvas) const;

    const Services* services_;
    recording::RunRecorder* recorder_;
    const RunReport* report_;
    RunRequest request_;
    ui::Menu menu_;
    int main_buttons_;  ///< The first few, which are larger.
    GameOverLayout layout_;
    std::optional<ui::NameEntry> name_;
    bool copied_ = false;
    float age_ = 0;
};

}  // namespace present
