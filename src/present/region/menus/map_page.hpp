// The whole region, with a list of its landmarks and of those found in other regions. One that has not been found is a
// "?". Choosing one that has travels there, and closes the page.
#pragma once

#include <map>

#include "engine/ui/list.hpp"
#include "present/region/drive/region_driver.hpp"
#include "present/region/map/map_image.hpp"
#include "present/region/menus/sheet.hpp"

namespace present {

class MapPage final : public Sheet {
public:
    MapPage(const ui::Grid& grid, RegionDriver& driver, const MapImage& map_image);

    ui::Response handle(const input::InputEvent& event) override;
    void update(float) override { lay_out(); }
    void draw(const ui::Canvas& canvas) const override;

private:
    struct Landmark {
        const region::Spot* spot = nullptr;
        const region::RegionDef* region = nullptr;
    };
    /// Another region, built when one of its landmarks first has the focus.
    struct Elsewhere {
        explicit Elsewhere(const region::RegionDef& record) : land(record), image(land) {}

        region::Land land;
        MapImage image;
    };

    bool found(const region::Spot& spot) const { return region_->progress().landmarks.contains(spot.id); }
    /// The one that the focus is in.
    const region::RegionDef& shown_region() const;
    bool shows_here() const { return &shown_region() == &region_->land().record(); }
    MapWindow window() const;
    /// The row of the landmark on the picture that a click is nearest to, if it is near one.
    std::optional<int> clicked_on_picture(const input::InputEvent& event) const;
    void lay_out();
    void draw_picture(const ui::Canvas& canvas) const;
    void draw_names(const ui::Canvas& canvas, const MapWindow& window) const;
    void draw_action(const ui::Canvas& canvas, ui::Rect place) const;

    RegionDriver* driver_;
    const region::Region* region_;
    const MapImage* map_image_;
    std::vector<Landmark> landmarks_;  ///< Those found here, those found elsewhere, and then the rest of these.
    std::map<const region::RegionDef*, Elsewhere> elsewhere_;
    ui::List list_{{}, 1, 0};
};

}  // namespace present
