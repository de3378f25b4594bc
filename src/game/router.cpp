#include "game/router.hpp"

#include <utility>

#include "engine/core/blend.hpp"

namespace game {

Router::Router(SceneMaker make_scene, const present::Route& first)
    : make_scene_(std::move(make_scene)), scene_(make_scene_(first)), place_(first.place) {
    scene_->update(0);
}

void Router::go(const present::Route& route) {
    if (!pending_) {
        pending_ = route;
    }
}

void Router::handle(const input::InputEvent& event) {
    const bool leads_on = ui::is_choice(event) || is_press(event, input::Action::back);
    if (!pending_ && (!leads_on || guard_.admits(event))) {
        scene_->handle(event);
    }
}

void Router::interrupt() {
    scene_->interrupt();
    interrupted_in_fade_ = pending_.has_value();
}

void Router::update(double seconds) {
    // The time that it took to build and first draw a scene is no part of the scene's own. The game's very first frame
    // has no length, and that time comes with the next.
    const double passed = just_arrived_ ? 0 : seconds;
    just_arrived_ = just_arrived_ && seconds == 0;
    guard_.update(static_cast<float>(passed));
    scene_->update(passed);
    darkness_ = core::approach(darkness_, pending_ && !pending_->at_once ? 1.0 : 0.0, passed / fade_seconds);
    if (pending_ && (darkness_ == 1 || pending_->at_once)) {
        arrive();
    }
}

void Router::arrive() {
    place_ = pending_->place;
    if (place_ == present::Place::quit) {
        return;
    }
    // The old scene goes first, so that its listeners do not hear the new run begin.
    scene_->close();
    scene_.reset();
    scene_ = make_scene_(*pending_);
    scene_->update(0);
    if (std::exchange(interrupted_in_fade_, false)) {
        scene_->interrupt();
    }
    pending_.reset();
    guard_.arm(0);
    just_arrived_ = true;
}

}  // namespace game
