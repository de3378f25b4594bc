#include "engine/physics/character.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "engine/core/blend.hpp"

namespace physics {
namespace {

constexpr auto step_seconds = static_cast<float>(core::tick_seconds);
constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// Metres kept from walls, because a sweep that starts in contact is unreliable.
constexpr float skin = 0.005f;
/// Metres of overlap that pushing has failed to undo, past which it never will.
constexpr float wedged_depth = 0.08f;
/// Enough for a corner of two walls under a ceiling.
constexpr int most_contacts = 4;
constexpr core::Ticks jump_forgiveness = core::to_ticks(0.1);
/// Seconds. A turn eases out over about this long instead of stopping dead.
constexpr float turn_ease = 0.06f;
/// m/s down a slope that is too steep to stand on.
constexpr float slither_speed = 4;
/// m/s off an edge, so that nobody stands on the air beside it. A walk back onto it is faster.
constexpr float teeter_speed = 0.9f;

/// Points of the unit disc in a sunflower's spiral, so that an edge at any angle crosses them one at a time. Each has
/// its opposite, which makes their mean height on a plane that of the centre.
const std::array<vec2, 32>& ground_samples() {
    static const auto samples = [] {
        constexpr float golden_angle = 2.3999632f;
        std::array<vec2, 32> points{};
        constexpr std::size_t pairs = points.size() / 2;
        for (std::size_t pair = 0; pair < pairs; ++pair) {
            const auto rank = static_cast<float>(pair);
            const float distance = std::sqrt((rank + 0.5f) / pairs);
            // Half the angle, because the opposites fill the other half of the circle.
            const float angle = rank * golden_angle / 2;
            points[pair] = distance * vec2(std::cos(angle), std::sin(angle));
            points[pair + pairs] = -points[pair];
        }
        return points;
    }();
    return samples;
}

vec2 level(vec3 vector) {
    return {vector.x, vector.z};
}

/// What is left of `motion` once a surface has stopped the part that goes into it.
template <class Vector>
Vector deflected(Vector motion, Vector normal) {
    return motion - normal * std::min(glm::dot(motion, normal), 0.0f);
}

}  // namespace

Character::Character(const World& world, const CharacterSettings& settings, vec3 position, float yaw)
    : world_(&world), settings_(settings), state_{.position = position, .yaw = yaw, .grounded = true} {
    // Only being put there gets a character deep inside anything.
    state_.position += world.way_to_surface(capsule(0)).value_or(vec3(0));
    leave_overlaps();
    if (world.way_to_surface(capsule(0))) {
        break_free();
    }
    settle(state_.position.y);
}

void Character::step(const Intent& intent) {
    const vec3 before = state_.position;
    leave_overlaps();
    bend(intent.crouch);
    turn(intent);
    if (intent.rise) {
        momentum_ = {intent.velocity.x, *intent.rise, intent.velocity.y};
        state_.grounded = false;
    } else {
        accelerate(intent.velocity);
    }
    try_jump(intent.jump);

    // Half the pull comes before the move and half after, which is exact for constant gravity.
    const float half_pull = state_.grounded || intent.rise ? 0 : settings_.gravity * step_seconds / 2;
    momentum_.y -= half_pull;
    slide(momentum_ * step_seconds);
    momentum_.y -= half_pull;

    settle(before.y);
    state_.velocity = (state_.position - before) / step_seconds;
}

void Character::leap(float speed) {
    jump_wait_ = 0;
    edge_grace_ = 0;
    momentum_.y = speed;
    state_.grounded = false;
}

void Character::carry_to(vec3 position) {
    state_.velocity = (position - state_.position) / step_seconds;
    state_.position = position;
    touching_ = false;
    momentum_ = vec3(0);
    leap(0);
}

void Character::leave_overlaps() {
    for (int contact = 0; contact < most_contacts; ++contact) {
        const std::optional<vec3> way_out = world_->way_out(capsule(state_.crouch));
        if (!way_out) {
            return;
        }
        state_.position += *way_out * (1 + skin / std::max(glm::length(*way_out), skin));
    }
    if (glm::length(world_->way_out(capsule(state_.crouch)).value_or(vec3(0))) > wedged_depth) {
        break_free();
    }
}

/// Round a thin post, or where solids overlap, each surface pushes into another. So it looks about for a free place.
void Character::break_free() {
    constexpr int rings = 32;
    constexpr int ways = 12;
    for (int trial = 0; trial < rings * ways; ++trial) {
        const int ring = 1 + trial / ways;
        const float angle = full_turn * static_cast<float>(trial % ways) / ways;
        const vec3 move = vec3(std::cos(angle), 0, std::sin(angle)) * (settings_.radius * static_cast<float>(ring));
        Capsule moved = capsule(state_.crouch);
        moved.bottom += move;
        if (!world_->way_out(moved) && !world_->way_to_surface(moved)) {
            state_.position += move;
            return;
        }
    }
}

void Character::bend(bool crouch) {
    const float next = core::approach(state_.crouch, crouch ? 1.0f : 0.0f, step_seconds / settings_.crouch_seconds);
    if (next >= state_.crouch || !world_->way_out(capsule(next))) {
        state_.crouch = next;
    }
}

void Character::turn(const Intent& intent) {
    if (intent.strafe || intent.velocity == vec2(0)) {
        return;
    }
    const float heading = std::atan2(-intent.velocity.x, -intent.velocity.y);
    const float left_to_turn = std::remainder(heading - state_.yaw, full_turn);
    state_.yaw += std::clamp(left_to_turn / turn_ease, -settings_.turn_rate, settings_.turn_rate) * step_seconds;
}

void Character::accelerate(vec2 wanted) {
    vec2 velocity = level(momentum_);
    if (touching_ && ground_.normal.y < std::cos(settings_.steepest_slope)) {
        const vec2 downhill = glm::normalize(level(ground_.normal));
        velocity = deflected(velocity, downhill);
        wanted = deflected(wanted, downhill) + downhill * slither_speed;
    }
    if (state_.grounded) {
        wanted += ground_.brink * teeter_speed;
    }
    const vec2 change = wanted - velocity;
    const float rate = glm::dot(change, velocity) < 0 ? settings_.braking : settings_.acceleration;
    const float most = rate * (state_.grounded ? 1 : settings_.air_control) * step_seconds;
    velocity = glm::length(change) <= most ? wanted : velocity + glm::normalize(change) * most;
    momentum_ = {velocity.x, momentum_.y, velocity.y};
}

void Character::try_jump(bool pressed) {
    const bool footing = state_.grounded && ground_.normal.y >= std::cos(settings_.steepest_slope);
    jump_wait_ = pressed ? jump_forgiveness : std::max(jump_wait_ - 1, 0);
    edge_grace_ = footing ? jump_forgiveness : std::max(edge_grace_ - 1, 0);
    if (jump_wait_ > 0 && edge_grace_ > 0) {
        leap(settings_.jump_speed);
    }
}

void Character::slide(vec3 motion) {
    for (int contact = 0; contact < most_contacts; ++contact) {
        const std::optional<Hit> hit = world_->sweep(capsule(state_.crouch), motion);
        if (!hit) {
            state_.position += motion;
            return;
        }
        // On foot every obstacle is a wall, so that the capsule's round end cannot ride up an edge.
        vec3 normal = hit->normal;
        if (state_.grounded && level(normal) != vec2(0)) {
            normal = glm::normalize(vec3(normal.x, 0, normal.z));
        }
        const float closing = std::max(-glm::dot(motion, normal), skin);
        const float free_share = std::max(hit->share - skin / closing, 0.0f);
        state_.position += motion * free_share;
        motion = deflected(motion * (1 - free_share), normal);
        momentum_ = deflected(momentum_, normal);
    }
}

void Character::settle(float height_before) {
    const float feet = state_.position.y;
    const std::optional<Ground> ground = find_ground(std::max(feet, height_before), feet - settings_.step_height);
    const bool touching = ground && (state_.grounded || ground->height >= feet);
    touching_ = touching;
    // A jump up a slope is lifted by it and still carries on.
    state_.grounded = touching && momentum_.y <= 0;
    if (touching) {
        state_.position.y = ground->height;
        ground_ = *ground;
        momentum_.y = std::max(momentum_.y, 0.0f);
    }
}

std::optional<Character::Ground> Character::find_ground(float from_height, float lowest) const {
    const float highest = from_height + settings_.step_height;
    // The rays start inside the capsule, where there is sure to be no wall.
    const float start = highest + settings_.radius;
    float heights = 0;
    vec3 normals{};
    vec2 toward_drop{};
    std::size_t count = 0;
    std::size_t over_drop = 0;
    for (const vec2 sample : ground_samples()) {
        const vec2 place = level(state_.position) + sample * settings_.radius;
        const std::optional<Hit> hit = world_->cast_ray({place.x, start, place.y}, {place.x, lowest, place.y});
        if (!hit) {
            toward_drop += sample;
            ++over_drop;
        } else if (hit->point.y <= highest) {
            heights += hit->point.y;
            normals += hit->normal;
            ++count;
        }
    }
    if (count == 0) {
        return std::nullopt;
    }
    // A narrow beam has a drop on both sides, which cancel.
    const bool teetering = 2 * over_drop > ground_samples().size() && glm::length(toward_drop) > 0.5f;
    return Ground{heights / static_cast<float>(count), glm::normalize(normals),
                  teetering ? glm::normalize(toward_drop) : vec2(0)};
}

Capsule Character::capsule(float crouch) const {
    const float top = core::mix(settings_.height, settings_.crouched_height, crouch);
    return {state_.position + vec3(0, settings_.step_height, 0), top - settings_.step_height, settings_.radius,
            /*barred=*/true};
}

}  // namespace physics
