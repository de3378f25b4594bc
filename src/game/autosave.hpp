// Decides when the story's progress is written, and tells the player how that went. Hears Progressed, Route,
// ShotBegan, SceneEnded, PausedChanged and RunResult; sends the story's events. Seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/core/ticks.hpp"
#include "present/common/scene.hpp"

namespace game {

class Autosave {
public:
    /// In a region, where the hour and Hoppy's place change with no event.
    static constexpr double interval = 30;

    /// All three must outlive this.
    Autosave(saves::GameState& state, region::Story& story, core::EventBus& bus);

    /// At the end of a frame, when no system is halfway through a change. `last` is for the program's final one.
    void update(double seconds, bool last);
    void draw(const ui::Canvas& canvas) const;

private:
    saves::GameState* state_;
    region::Story* story_;
    core::EventBus* bus_;
    bool in_region_ = false;
    bool running_ = false;   ///< Every jump may move a mission along, and waiting for the disk would drop a frame.
    bool in_scene_ = false;  ///< A script's, over which only bad news is shown.
    bool due_ = false;
    bool between_runs_ = false;  ///< For one frame. A quick retry leaves no other moment to save in.
    double since_saved_ = core::long_ago;
    double unsaved_ = 0;  ///< Time in a region since the last attempt.
    saves::SaveStatus status_;
    core::Listeners listeners_;
};

}  // namespace game
