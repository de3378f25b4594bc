// Holds the one scene that is on screen, and changes it behind a fade. Once a route is taken, later ones are ignored
// until the new scene is up, so the first wins. The first scene has no fade, or the window would stay black while the
// driver warms up.
#pragma once

#include <memory>

#include "engine/ui/press_guard.hpp"
#include "present/common/scene.hpp"

namespace game {

class Router {
public:
    /// Is never asked for `Place::quit`, which keeps the last scene behind a black screen.
    using SceneMaker = std::function<std::unique_ptr<present::Scene>(const present::Route&)>;

    static constexpr double fade_seconds = 0.2;

    Router(SceneMaker make_scene, const present::Route& first);

    void go(const present::Route& route);
    /// A scene that is fading out hears nothing more, and one that has just come takes no second half of a double
    /// press.
    void handle(const input::InputEvent& event);
    /// During a fade, the scene that is coming is interrupted too.
    void interrupt();
    void update(double seconds);

    present::Scene& scene() const { return *scene_; }
    present::Place place() const { return place_; }
    /// The route that it is fading toward.
    const std::optional<present::Route>& pending() const { return pending_; }
    /// 0 is clear and 1 is black.
    double darkness() const { return darkness_; }

private:
    void arrive();

    SceneMaker make_scene_;
    std::unique_ptr<present::Scene> scene_;
    present::Place place_;
    std::optional<present::Route> pending_;
    ui::PressGuard guard_;
    double darkness_ = 0;
    bool just_arrived_ = true;
    bool interrupted_in_fade_ = false;
};

}  // namespace game
