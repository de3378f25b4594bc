// Thins out whatever stands between the camera and its subjects, or crowds the lens. A view draws as usual, and then
// hands over what it has just added to the list. Opacity follows from distances alone, so it is right on the first
// frame after a cut. Only what is in the way is blended, and what the eye is among is not drawn at all. Metres.
#pragma once

#include <map>
#include <span>

#include "engine/gfx/draw_list.hpp"
#include "present/region/camera/subject.hpp"
#include "sim/region/land/land.hpp"

namespace present {

class Fader {
public:
    void watch(std::vector<Subject> subjects) { subjects_ = std::move(subjects); }
    /// Notes the buildings and crags that hide a subject for all the camera's pains, and forgets them slowly.
    /// If `wary`, a near miss counts against a crag, which may be drawn larger than its solids.
    void find_blockages(const region::Land& land, const physics::World& obstacles, gfx::vec3 eye, bool wary,
                        float seconds);

    /// Fades the list's meshes from `first` on as one, by their shapes.
    void fade_props(gfx::DrawList& list, std::size_t first) const;
    /// The same for meshes that have nothing to do with one another.
    void fade_each(gfx::DrawList& list, std::size_t first) const;
    /// For one prop that stops the camera. It fades only while it is a blockage, since Hoppy is often right beside it.
    void fade_obstacle(gfx::DrawList& list, std::size_t first, const region::Prop& prop) const;
    /// For those of one figure, which is taken for a column. Nobody fades for their own sake.
    void fade_figure(gfx::DrawList& list, std::size_t first, const Subject& figure, float radius) const;
    /// For something as small as a butterfly.
    float opacity_of_speck(gfx::vec3 eye, gfx::vec3 place) const;
    /// Whether a line of sight crosses this disc of the ground, whose props must then be drawn one by one.
    bool looks_across(gfx::vec3 eye, gfx::vec2 centre, float radius) const;

private:
    /// A mesh as a few dozen boxes, in its own frame.
    struct Hull {
        gfx::Bounds whole{};
        std::vector<gfx::Bounds> boxes;  ///< Made when first needed.
    };

    struct Blockage {
        gfx::vec2 place;  ///< Where a line of sight met it.
        float weight;
        bool near_miss;
    };

    Hull& hull_of(const gfx::Mesh& mesh) const;
    /// From the mesh to a stretch of line, or `at_most` if it is plainly further.
    float distance_to(const gfx::MeshDraw& draw, gfx::vec3 from, gfx::vec3 to, float at_most) const;
    /// 0..1: how much it is in the way of any subject but one who stands at `spared`.
    float hiding_by(const gfx::MeshDraw& draw, gfx::vec3 eye, std::optional<gfx::vec3> spared) const;
    float opacity_of(const gfx::MeshDraw& draw, gfx::vec3 eye) const;

    std::vector<Subject> subjects_;
    std::vector<Blockage> blockages_;
    mutable std::map<gfx::Mesh, Hull> hulls_;
};

}  // namespace present
