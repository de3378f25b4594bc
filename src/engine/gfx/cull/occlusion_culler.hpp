// Finds the triangles of a frame that face away, lie outside the picture or are hidden behind nearer ones, so that a
// software driver need not set them up and walk their pixels. It goes from near to far in slices of depth, testing each
// slice against a mask of all that lies wholly before it. A mesh's box is tested before its triangles are looked at.
// Metres and pixels.
#pragma once

#include <span>

#include "engine/gfx/cull/coverage_mask.hpp"
#include "engine/gfx/draw_list.hpp"

namespace gfx {

class OcclusionCuller {
public:
    /// What is nearer is always drawn and hides nothing, so the near plane must not be beyond this.
    static constexpr float nearest_occluder = 1;

    struct Subject {
        /// If given, it is tested triangle by triangle, and hides others if it is solid. It must be rigid, and not
        /// sink.
        const MeshDraw* draw = nullptr;
        Bounds bounds;  ///< Holds it, once put in its place.
        Transform place;
    };

    /// For a frame in which nothing is bent.
    void cull(std::span<const Subject> subjects, const glm::mat4& view_projection, glm::ivec2 size, float wind_phase);

    /// These two take a subject's index.
    bool shows(std::size_t subject) const { return outcomes_[subject].shows; }
    /// The corners of the triangles that may show, in the mesh's own order. They last until the next call.
    std::span<const std::uint32_t> visible_corners(std::size_t subject, const MeshData& mesh);

private:
    static constexpr int slice_count = 64;

    struct Point {
        vec2 pixel;
        int slice;  ///< Below zero if it is nearer than `nearest_occluder`.
    };
    struct Face {
        std::array<vec2, 3> corners;
        std::uint32_t number;  ///< In `showing_`.
        int hides_from;        ///< The first slice that is wholly behind it, or `slice_count` for none.
    };
    struct Box {
        std::size_t subject;
        vec2 low;
        vec2 high;
    };
    /// What starts in one range of depth, and what ends just before it.
    struct Slice {
        std::vector<Box> boxes;
        std::vector<Face> faces;
        std::vector<const Face*> occluders;
    };
    struct Outcome {
        bool shows = false;
        std::size_t first_face = 0;
    };

    static Point projected(vec4 clip);
    void add_box(const Subject& subject, std::size_t index);
    void place_points(const MeshDraw& draw);
    void add_faces(const MeshDraw& draw, int first_slice);
    void test_faces(const Slice& slice);

    glm::mat4 to_pixels_{1};
    vec2 size_{0};
    float wind_phase_ = 0;
    CoverageMask mask_;
    std::array<Slice, slice_count> slices_;
    std::vector<Outcome> outcomes_;
    std::vector<std::uint8_t> showing_;  ///< For each face of each mesh whose box shows.
    std::vector<Point> points_;          ///< Of one mesh.
    std::vector<std::uint32_t> corners_;
};

}  // namespace gfx
