// One screen of the game, and what `app` lends it. Scenes describe frames and never touch the window or OpenGL.
#pragma once

#include <functional>
#include <optional>

#include "core/event_bus.hpp"
#include "referee/skill.hpp"
#include "region/story/story.hpp"
#include "runner/run.hpp"
#include "storage/game_state.hpp"
#include "ui/canvas.hpp"

namespace scenes {

enum class Place : std::uint8_t { hub, runner_menu, runner_game, region, lab, quit };

struct Route {
    Place place = Place::hub;
    runner::IntroMode intro = runner::IntroMode::none;
    std::optional<runner::Checkpoint> checkpoint;
    bool unranked = false;  ///< The checkpoint was reached with help.
    region::Id region;
};

/// All of it outlives every scene.
struct Services {
    const runner::Rulebook* rules = nullptr;
    storage::GameState* state = nullptr;
    core::EventBus* bus = nullptr;
    region::Story* story = nullptr;  ///< Null where the Corridor is played alone.
    std::function<void(const Route&)> go;
    std::function<std::uint64_t()> next_seed;
    std::optional<referee::Skill> autopilot;  ///< Plays every run from its start.
    bool rules_modified = false;
    bool graybox = false;
};

class Scene {
public:
    virtual ~Scene() = default;

    /// Pointer positions are in the interface's grid units.
    virtual void handle(const platform::InputEvent& event) = 0;
    virtual void update(double seconds) = 0;
    virtual void draw_world(gfx::DrawList& list) const = 0;
    virtual void draw_interface(const ui::Canvas& canvas) const = 0;

    /// Once a frame, before `update`.
    virtual void hold(const platform::Held&) {}
    /// The window has lost focus, or a pad has gone.
    virtual void interrupt() {}
    /// The program is ending: the last chance to save.
    virtual void close() {}
    virtual bool wants_pointer() const { return true; }
    virtual bool steers_by_mouse() const { return false; }
    /// Whether its whole interface, and so its pointer, is on the symmetric grid.
    virtual bool symmetric() const { return false; }
    /// For the F3 overlay.
    virtual std::vector<std::string> debug_lines() const { return {}; }
};

}  // namespace scenes
