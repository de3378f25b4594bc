// One pond: water that takes the colour of its depth and of the sky it mirrors, foam along its shore and its islands',
// what floats on it, and ripples. The water is coloured at its vertices for each frame, so it costs no more to draw
// than any plain mesh. Metres and seconds.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "present/art/outdoors/daylight.hpp"
#include "sim/region/land/land.hpp"

namespace present {

class PondView {
public:
    /// Both must outlive this.
    PondView(const region::Land& land, const region::Pond& pond);

    void draw(gfx::DrawList& list, const art::Daylight& light, float clock) const;

private:
    struct ShorePoint {
        gfx::vec3 position;
        gfx::vec3 offshore;  ///< Of unit length.
    };

    float depth_at(gfx::vec2 place) const;
    /// Covers one of the terrain's triangles with water, if any of it is wet, and notes where the shore crosses it.
    void flood(const std::array<region::Point, 3>& corners, std::map<std::pair<int, int>, std::uint32_t>& known);
    /// From the centre. `bearing` counts fortieths of a turn, and `share` runs to the pond's ellipse. Nothing if it is
    /// dry.
    std::optional<gfx::vec3> afloat(int bearing, float share) const;
    gfx::Mesh lilies() const;
    gfx::Mesh floes() const;
    gfx::Mesh water(gfx::vec3 eye, const art::Daylight& light, float clock) const;
    void draw_foam(gfx::DrawList& list, gfx::Color color, float clock) const;
    /// One in each square of this side near the camera, so that they are as thick from a swimmer's height as from afar.
    void draw_ripples(gfx::DrawList& list, gfx::Color color, float side, float clock) const;

    const region::Land* land_;
    const region::Pond* pond_;
    gfx::vec3 centre_;
    gfx::MeshData surface_;        ///< About the centre, in the colours of its bed.
    std::vector<float> shallows_;  ///< For each of its vertices: 1 at the shore, and 0 where the bed is lost.
    std::vector<std::array<ShorePoint, 2>> shore_;
    gfx::Mesh afloat_;  ///< Null if nothing floats.
};

}  // namespace present
