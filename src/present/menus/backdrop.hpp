// What the hub and the runner's menu share: Hoppy in the corridor on the right, and a title on the left.
#pragma once

#include "present/common/shading.hpp"
#include "present/runner/cast/deadline_view.hpp"
#include "present/runner/cast/hoppy_view.hpp"
#include "present/runner/world/corridor_view.hpp"

namespace present {

void draw_menu_title(const ui::Canvas& canvas, std::string_view above, std::string_view title,
                     std::string_view tagline);

class Backdrop {
public:
    enum class Pose : std::uint8_t { greeting, fleeing };

    Backdrop(Pose pose, const art::Scarf& scarf);

    void wear(const art::Scarf& scarf);
    /// With `calm`, the camera holds still.
    void update(float seconds, bool calm = false);
    void draw(gfx::DrawList& list) const;
    /// With nobody in it.
    void draw_set(gfx::DrawList& list) const;

private:
    void greet(float seconds);
    void flee(float seconds);

    Pose pose_;
    float speed_;
    double time_ = 0;
    bool calm_ = false;
    int emotes_shown_ = 0;
    CorridorView corridor_;
    HoppyView hoppy_;
    DeadlineView deadline_;
};

}  // namespace present
