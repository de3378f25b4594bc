// What the hub and the runner's menu share: Hoppy in the corridor, and a title. Grid units and seconds.
#pragma once

#include "present/common/scene.hpp"
#include "present/common/shading.hpp"
#include "present/runner/cast/deadline_view.hpp"
#include "present/runner/cast/hoppy_view.hpp"
#include "present/runner/world/corridor_view.hpp"

namespace present {

/// Cuts the title's place off the top of a menu's column.
ui::Rect take_title(ui::Rect& column, const ui::Grid& grid);
/// Where Hoppy is seen: beside a menu's buttons, or upright between them and its title.
ui::Rect backdrop_window(const ui::Grid& grid, ui::Rect title, ui::Rect buttons);

void draw_menu_title(const ui::Canvas& canvas, ui::Rect place, std::string_view above, std::string_view title,
                     std::string_view tagline);

class Backdrop {
public:
    /// `shipping` is `fleeing` in the last place, which is the furthest from where a run begins.
    enum class Pose : std::uint8_t { greeting, fleeing, shipping };

    Backdrop(const Services& services, Pose pose);

    void wear(const art::Scarf& scarf);
    /// The place must outlive this.
    void move_to(const runner::PlaceDef& place);
    /// With `calm`, the camera holds still.
    void update(float seconds, bool calm = false);
    /// Hoppy is framed in `window`.
    void draw(gfx::DrawList& list, ui::Rect window) const;
    /// With nobody in it.
    void draw_set(gfx::DrawList& list, ui::Rect window) const;

private:
    void greet(float seconds);
    void flee(float seconds);

    gfx::vec3 eye() const;

    const ui::Grid* grid_;
    Pose pose_;
    float speed_;
    double time_ = 0;
    bool calm_ = false;
    int emotes_shown_ = 0;
    const runner::PlaceDef* place_;
    CorridorView corridor_;
    HoppyView hoppy_;
    DeadlineView deadline_;
};

}  // namespace present
