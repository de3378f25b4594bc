// A region drawn from above, north up, for both the minimap and the map. Places are (x, z) in metres, and points are in
// grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "sim/region/region.hpp"

namespace present {

/// The part of the land that is shown, and where.
struct MapWindow {
    ui::Rect frame;  ///< Square.
    region::vec2 middle{0};
    float scale = 1;  ///< Grid units to the metre.
    bool round = false;

    ui::vec2 point_of(region::vec2 place) const { return frame.centre() + (place - middle) * scale; }
    /// The same, drawn in to `inset` from the rim if it is further out.
    ui::vec2 clamped(region::vec2 place, float inset = 0) const;
    bool shows(region::vec2 place, float inset = 0) const { return clamped(place, inset) == point_of(place); }
};

class MapImage {
public:
    /// The land must outlive this.
    explicit MapImage(const region::Land& land);

    /// Ground, water, paths, trees and buildings.
    void draw(const ui::Canvas& canvas, const MapWindow& window) const;

private:
    static constexpr int cells = 48;

    /// A prop that a record has made, as it is seen from above.
    struct Likeness {
        ui::Color color{0};
        float height = 0;  ///< Metres, as is the next, before it is scaled.
        float radius = 0;
    };

    static Likeness likeness_of(const region::PropDef& made);
    /// Those like trees, which are letters, or else the rest.
    void draw_made_props(const ui::Canvas& canvas, const MapWindow& window, bool slender) const;
    region::vec2 corner(glm::ivec2 index) const;
    void draw_ground(const ui::Canvas& canvas, const MapWindow& window) const;

    const region::Land* land_;
    std::vector<ui::Color> ground_;  ///< At each corner, in rows.
    std::vector<std::vector<region::vec2>> paths_;
    std::map<const region::PropDef*, Likeness> likenesses_;
};

/// A star for each that has been found, and otherwise a "?".
void draw_landmarks(const ui::Canvas& canvas, const MapWindow& window, const region::RegionDef& record,
                    const region::Progress& progress);
/// Landmarks, villagers, monsters that are after Hoppy, the objective and Hoppy.
void draw_map_marks(const ui::Canvas& canvas, const MapWindow& window, const region::Region& region);

}  // namespace present
