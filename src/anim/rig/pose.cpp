#include "anim/rig/pose.hpp"

namespace anim {

void apply(const Overlay& overlay, Pose& pose, JointMask only) {
    const JointMask mask = overlay.weight > 0 ? overlay.mask & only : 0;
    for (int index = 0; index < joint_count && mask != 0; ++index) {
        if (const auto joint = static_cast<Joint>(index); (mask & mask_of(joint)) != 0) {
            pose[joint] = blend(pose[joint], overlay.pose[joint], overlay.weight);
        }
    }
    if ((mask & mask_of(Joint::hips)) != 0) {
        pose.root_offset = glm::mix(pose.root_offset, overlay.pose.root_offset, overlay.weight);
    }
}

}  // namespace anim
