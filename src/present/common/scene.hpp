// One screen of the game, and what `game` lends it. Scenes describe frames and never touch the window or OpenGL.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "data/replays/calendar.hpp"
#include "data/saves/game_state.hpp"
#include "engine/core/event_bus.hpp"
#include "engine/ui/canvas.hpp"
#include "present/common/route.hpp"
#include "present/common/sharing.hpp"
#include "sim/referee/skill.hpp"
#include "sim/region/story/story.hpp"
#include "sim/runner/replay/rulesets.hpp"

namespace present {

struct PackList;

/// All of it outlives every scene. The functions default to what a tool wants: no other scene, one seed and one time.
struct Services {
    const runner::Rulebook& rules;  ///< Of new runs. `rulesets` has those of a replay.
    saves::GameState& state;
    core::EventBus& bus;
    region::Story& story;
    std::function<void(const Route&)> go = [](const Route&) {};
    std::function<std::uint64_t()> next_seed = [] { return 1; };
    std::optional<referee::Skill> autopilot;  ///< Plays every run from its start.
    runner::Marks marks;                      ///< That every run has, because the rules are not those shipped.
    bool graybox = false;
    replays::Clock clock = [] { return std::chrono::system_clock::time_point(); };
    runner::Rulesets rulesets{rules};
    const ui::Grid& grid = ui::standard_grid();  ///< Of the picture as it is now. Scenes lay themselves out by it.
    bool in_browser = false;  ///< There is then no window to set up or to quit, and files can be picked.
    std::span<const runner::ListedTrack> tracks;  ///< Those of the content, in order.
    const PackList* packs = nullptr;              ///< Null where the host has none to switch.

    const saves::Settings& settings() const { return state.settings(); }
    const runner::Rulebook& rules_for(const runner::Replay& replay) const { return rulesets.rules_for(replay); }
    /// That a run under these rules has from its start.
    runner::Marks marks_under(const runner::Rulebook& played_by) const {
        runner::Marks all = marks;
        all.add_all(played_by.packs.empty() ? runner::Marks() : runner::Marks{runner::Mark::modded});
        return all;
    }
    std::string today() const { return replays::day_of(replays::unix_time(clock())); }
};

/// Where the player is within a scene, for making it again once the rules have been reloaded.
struct Bookmark {
    std::optional<Route> route;  ///< In place of the one that it was made from.
    std::string panel;           ///< The label of the button whose panel is open.
    int tab = 0;
    int row = 0;
};

class Scene {
public:
    virtual ~Scene() = default;

    /// Positions are in the interface's grid units.
    virtual void handle(const input::InputEvent& event) = 0;
    virtual void update(double seconds) = 0;
    virtual void draw_world(gfx::DrawList& list) const = 0;
    virtual void draw_interface(const ui::Canvas& canvas) const = 0;

    /// Once a frame, before `update`.
    virtual void hold(const input::Held&) {}
    /// The window has lost focus, or a pad has gone.
    virtual void interrupt() {}
    /// The game has gone out of sight, where a phone may end it without another word.
    virtual void hide() {}
    /// The scene is being left, or the program is ending: the last chance to save.
    virtual void close() {}
    /// Asked after `close`. The scene that takes this one's place is handed it before its first frame.
    virtual Bookmark bookmark() const { return {}; }
    virtual void return_to(const Bookmark&) {}
    /// Whether leaving now would cost the player a score.
    virtual bool has_run_at_stake() const { return false; }
    virtual bool wants_pointer() const { return true; }
    /// Whether something is being played or watched, and not paused. Only then is the screensaver held off.
    virtual bool in_play() const { return !wants_pointer(); }
    /// Whether a text field has the focus. Only then do keys make `input::Typed` events.
    virtual bool wants_text() const { return false; }
    virtual bool steers_by_mouse() const { return false; }
    /// For the F3 overlay.
    virtual std::vector<std::string> debug_lines() const { return {}; }
};

}  // namespace present
