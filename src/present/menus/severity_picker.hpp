// A row of Ship It's severities, above what the chosen one adds. It needs no focus: left and right work it from
// anywhere in its menu. One that is locked can be looked at, and says how to unlock it. Grid units.
#pragma once

#include "engine/ui/menu.hpp"
#include "present/common/scene.hpp"

namespace present {

class SeverityPicker {
public:
    /// It opens on `wanted`, or on the highest that is unlocked if that is lower.
    SeverityPicker(const Services& services, int wanted);

    static float height(const ui::Grid& grid);
    void place(ui::Rect card) { card_ = card; }
    ui::Response handle(const input::InputEvent& event);
    void draw(const ui::Canvas& canvas) const;

    int chosen() const { return chosen_; }
    bool locked() const { return chosen_ > services_->state.highest_severity(); }
    std::string how_to_unlock() const;

private:
    ui::Rect button(int severity) const;
    void draw_button(const ui::Canvas& canvas, int severity) const;

    const Services* services_;
    int chosen_;
    ui::Rect card_;
};

}  // namespace present
