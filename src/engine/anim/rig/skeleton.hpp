// A creature's bones in its rest pose: standing on y = 0, facing -Z, arms hanging. No bone is turned at rest, so a bone
// is just a named point, and a vertex is skinned by `bone * (vertex - rest)`. Metres.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/anim/rig/pose.hpp"

namespace anim {

inline constexpr int max_bones = 48;
inline constexpr int no_bone = -1;

struct Bone {
    std::string name;
    int parent = no_bone;  ///< Always earlier in the list.
    vec3 rest{0};          ///< In the creature's frame.
    vec3 offset{0};        ///< The same, from its parent.
    std::optional<Joint> joint;
};

class Skeleton {
public:
    /// The first bone is the root, and has "" for a parent. Throws std::invalid_argument for an unknown parent, a
    /// repeated name, or too many bones.
    Skeleton& add(std::string name, std::string_view parent, vec3 rest);

    /// Adds name + "R" at `right` and name + "L" at its mirror image, each under its own side's parent if that is a
    /// pair.
    Skeleton& add_pair(const std::string& name, const std::string& parent, vec3 right);

    /// `no_bone` if there is none.
    int find(std::string_view name) const;
    int find(Joint joint) const { return find(joint_bones[static_cast<int>(joint)]); }

    std::span<const Bone> bones() const { return bones_; }
    int size() const { return static_cast<int>(bones_.size()); }
    const Bone& operator[](int index) const { return bones_[index]; }

    Skeleton scaled(float factor) const;

private:
    std::vector<Bone> bones_;
};

}  // namespace anim
