#include "engine/gfx/space.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace gfx {

Transform Transform::moved(vec3 offset) const {
    return {glm::translate(matrix, offset)};
}

Transform Transform::pitched(float angle) const {
    return {glm::rotate(matrix, angle, {1, 0, 0})};
}

Transform Transform::yawed(float angle) const {
    return {glm::rotate(matrix, angle, {0, 1, 0})};
}

Transform Transform::rolled(float angle) const {
    return {glm::rotate(matrix, angle, {0, 0, 1})};
}

Transform Transform::scaled(vec3 factors) const {
    return {glm::scale(matrix, factors)};
}

Transform Transform::aimed(vec3 direction) const {
    const float heading = std::atan2(direction.x, direction.z);
    const float tilt = std::atan2(std::hypot(direction.x, direction.z), direction.y);
    return yawed(heading).pitched(tilt);
}

Transform at(vec3 position) {
    return Transform{}.moved(position);
}

}  // namespace gfx
