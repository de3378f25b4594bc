// The menu over a paused region, beside a list of every control.
#pragma once

#include "scenes/region/menus/sheet.hpp"
#include "scenes/scene.hpp"

namespace scenes {

class RegionPause final : public Sheet {
public:
    explicit RegionPause(const Services& services);

    ui::Response handle(const platform::InputEvent& event) override;
    void update(float seconds) override { menu_.update(seconds); }
    void draw(const ui::Canvas& canvas) const override;

private:
    const Services* services_;
    ui::Menu menu_;
};

}  // namespace scenes
