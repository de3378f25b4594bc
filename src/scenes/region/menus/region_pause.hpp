// The menu over a paused region, beside a list of every control.
#pragma once

#include "scenes/pages/binder.hpp"
#include "scenes/region/menus/sheet.hpp"
#include "scenes/scene.hpp"

namespace scenes {

class RegionPause final : public Sheet {
public:
    explicit RegionPause(const Services& services);

    ui::Response handle(const platform::InputEvent& event) override;
    void update(float seconds) override;
    void draw(const ui::Canvas& canvas) const override;

private:
    const Services* services_;
    ui::Menu menu_;
    std::optional<Binder> settings_;
};

}  // namespace scenes
