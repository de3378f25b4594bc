#include "engine/anim/rig/pose.hpp"

namespace anim {

void apply(const Overlay& overlay, Pose& pose, JointMask only) {
    const JointMask mask = overlay.weight > 0 ? overlay.mask & only : 0;
    for (int index = 0; index < joint_count && mask != 0; ++index) {
        if (const auto joint = static_cast<Joint>(index); (mask & mask_of(joint)) != 0) {
            const quat wanted = overlay.adds ? pose[joint] * overlay.pose[joint] : overlay.pose[joint];
            pose[joint] = blend(pose[joint], wanted, overlay.weight);
        }
    }
    if ((mask & mask_of(Joint::hips)) != 0) {
        const vec3 wanted = overlay.pose.root_offset + (overlay.adds ? pose.root_offset : vec3(0));
        pose.root_offset = glm::mix(pose.root_offset, wanted, overlay.weight);
    }
}

}  // namespace anim
