// The menu over a paused run. The scene owns the pause key, so this binds no "back" of its own.
#pragma once

#include "scenes/scene.hpp"
#include "ui/menu.hpp"

namespace scenes {

class PauseMenu {
public:
    PauseMenu(const Services& services, std::function<void()> resume);

    ui::Response handle(const platform::InputEvent& event) { return menu_.handle(event); }
    void update(float seconds);
    void draw(const ui::Canvas& canvas) const;

private:
    ui::Menu menu_;
    float age_ = 0;
};

}  // namespace scenes
