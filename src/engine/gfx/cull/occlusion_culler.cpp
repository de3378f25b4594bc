#include "engine/gfx/cull/occlusion_culler.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace gfx {
namespace {

/// The slice of every point that is behind the eye, which is taken to be eight halvings nearer than the first.
constexpr int slice_behind_eye = -64;

/// In pixels. Smaller faces are mostly trim on larger ones, and cost as much to put in the mask.
constexpr float least_occluder_area = 12;

/// Within 0.001 of the sine of an angle of under a million turns, for a fraction of the library's time.
float rough_sine(float angle) {
    constexpr float rounder = 12582912;  // Adding 1.5 * 2^23 drops a float's fraction.
    const float turns = angle * (1 / turn);
    const float share = turns - ((turns + rounder) - rounder);
    const float arch = 8 * share * (1 - 2 * std::abs(share));
    return arch * (0.775f + 0.225f * std::abs(arch));
}

/// How far a point goes downwind for each metre of its sway. This and `downwind` are those of placement.glsl.
float wind_at(vec3 point, float phase) {
    const float gust = rough_sine(phase - 0.22f * point.x - 0.13f * point.z);
    return 0.7f * gust + 0.3f * rough_sine(3 * phase + glm::dot(point, vec3(1.3f, 0.9f, 1.7f)));
}
constexpr vec4 downwind{0.9f, -0.15f, 0.4f, 0};

}  // namespace

void OcclusionCuller::cull(std::span<const Subject> subjects, const glm::mat4& view_projection, glm::ivec2 size,
                           float wind_phase) {
    size_ = size;
    to_pixels_ = Transform{}.scaled({size_ / 2.0f, 1}).moved({1, 1, 0}).matrix * view_projection;
    wind_phase_ = wind_phase;
    mask_.clear(size);
    for (Slice& slice : slices_) {
        slice.boxes.clear();
        slice.faces.clear();
        slice.occluders.clear();
    }
    showing_.clear();
    outcomes_.assign(subjects.size(), {});
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        add_box(subjects[index], index);
    }

    for (int depth = 0; const Slice& slice : slices_) {
        for (const Face* face : slice.occluders) {
            mask_.cover(face->corners);
        }
        for (const Box& box : slice.boxes) {
            outcomes_[box.subject] = {!mask_.covers(box.low, box.high), showing_.size()};
            if (const MeshDraw* draw = subjects[box.subject].draw; draw != nullptr && shows(box.subject)) {
                place_points(*draw);
                add_faces(*draw, depth);
            }
        }
        test_faces(slice);
        ++depth;
    }
}

inline OcclusionCuller::Point OcclusionCuller::projected(vec4 clip) {
    // A float's exponent and first three bits make eight slices for each doubling of depth.
    const auto steps = [](float depth) { return static_cast<int>(std::bit_cast<std::uint32_t>(depth) >> 20U); };
    const float depth = std::max(clip.w, nearest_occluder / 256);
    return {vec2(clip) * (1 / depth), std::min(steps(depth) - steps(nearest_occluder), slice_count - 1)};
}

void OcclusionCuller::add_box(const Subject& subject, std::size_t index) {
    const glm::mat4 to_clip = to_pixels_ * subject.place.matrix;
    Box box{index, vec2(std::numeric_limits<float>::max()), vec2(std::numeric_limits<float>::lowest())};
    int nearest = slice_count - 1;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::bvec3 high(corner % 2, corner / 2 % 2, corner / 4);
        const Point point = projected(to_clip * vec4(glm::mix(subject.bounds.low, subject.bounds.high, high), 1));
        box = {index, glm::min(box.low, point.pixel), glm::max(box.high, point.pixel)};
        nearest = std::min(nearest, point.slice);
    }
    // Nothing is covered yet in the first slice, so a box that has no proper place in the picture shows.
    slices_[std::max(nearest, 0)].boxes.push_back(box);
}

void OcclusionCuller::place_points(const MeshDraw& draw) {
    const MeshData& mesh = *draw.mesh;
    const glm::mat4 place = draw.place.matrix;
    const glm::mat4 to_clip = to_pixels_ * place;
    const vec4 blown = mesh.texture ? vec4(0) : to_pixels_ * downwind;
    points_.resize(std::max(points_.size(), mesh.vertices.size()));
    for (std::size_t index = 0; const Vertex& vertex : mesh.vertices) {
        const vec3 own = vertex.position;
        vec4 clip = to_clip[0] * own.x + to_clip[1] * own.y + to_clip[2] * own.z + to_clip[3];
        if (vertex.sway != 0) {
            const vec3 point = place[0] * own.x + place[1] * own.y + place[2] * own.z + place[3];
            clip += blown * (vertex.sway * wind_at(point, wind_phase_));
        }
        points_[index++] = projected(clip);
    }
}

void OcclusionCuller::add_faces(const MeshDraw& draw, int first_slice) {
    const std::span indices = draw.mesh->indices;
    const std::size_t first_face = showing_.size();
    showing_.resize(first_face + indices.size() / 3);
    const bool solid = draw.material.solid();
    const float least_area = draw.material.two_sided ? std::numeric_limits<float>::lowest() : 0;
    for (std::size_t face = 0; face < indices.size() / 3; ++face) {
        const Point a = points_[indices[3 * face]];
        const Point b = points_[indices[3 * face + 1]];
        const Point c = points_[indices[3 * face + 2]];
        const int nearest = std::min({a.slice, b.slice, c.slice});
        const int farthest = std::max({a.slice, b.slice, c.slice});
        if (nearest < 0) {
            showing_[first_face + face] = static_cast<std::uint8_t>(farthest > slice_behind_eye);
            continue;
        }
        const vec2 one = b.pixel - a.pixel;
        const vec2 other = c.pixel - a.pixel;
        const vec2 low = glm::min(a.pixel, glm::min(b.pixel, c.pixel));
        const vec2 inside = glm::min(glm::max(a.pixel, glm::max(b.pixel, c.pixel)), size_ - low);
        const float area = (one.x * other.y - one.y * other.x) / 2;
        // One test of three, since each branch here is a toss-up.
        if (std::min({area - least_area, inside.x, inside.y}) > 0) {
            const bool hides = solid && std::abs(area) > least_occluder_area;
            const int hides_from = hides ? std::max(first_slice, farthest) + 1 : slice_count;
            slices_[std::max(nearest, first_slice)].faces.push_back(
                {{a.pixel, b.pixel, c.pixel}, static_cast<std::uint32_t>(first_face + face), hides_from});
        }
    }
}

void OcclusionCuller::test_faces(const Slice& slice) {
    for (const Face& face : slice.faces) {
        const auto& [a, b, c] = face.corners;
        if (!mask_.covers(glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)))) {
            showing_[face.number] = 1;
            if (face.hides_from < slice_count) {
                slices_[face.hides_from].occluders.push_back(&face);
            }
        }
    }
}

std::span<const std::uint32_t> OcclusionCuller::visible_corners(std::size_t subject, const MeshData& mesh) {
    corners_.resize(std::max(corners_.size(), mesh.indices.size()));
    std::size_t kept = 0;
    for (std::size_t face = 0; face < mesh.indices.size() / 3 && shows(subject); ++face) {
        // Copied whether or not it is kept, since a branch here could not be predicted.
        for (std::size_t corner = 0; corner < 3; ++corner) {
            corners_[kept + corner] = mesh.indices[3 * face + corner];
        }
        kept += std::size_t{3} * showing_[outcomes_[subject].first_face + face];
    }
    return std::span(corners_).first(kept);
}

}  // namespace gfx
