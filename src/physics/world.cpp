#include "physics/world.hpp"

#include <btBulletCollisionCommon.h>

#include <algorithm>

namespace physics {
namespace {

btVector3 to_bullet(vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

vec3 from_bullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

float shaft_length(const Capsule& capsule) {
    return std::max(capsule.height - 2 * capsule.radius, 0.0f);
}

btTransform placement_of(const Capsule& capsule, vec3 offset = {}) {
    const vec3 centre = capsule.bottom + vec3(0, capsule.radius + shaft_length(capsule) / 2, 0);
    return btTransform(btQuaternion::getIdentity(), to_bullet(centre + offset));
}

class DeepestContact final : public btCollisionWorld::ContactResultCallback {
public:
    explicit DeepestContact(const btCollisionObject& mover) : mover_(&mover) {}

    btScalar addSingleResult(btManifoldPoint& contact, const btCollisionObjectWrapper* first, int, int,
                             const btCollisionObjectWrapper*, int, int) override {
        if (-contact.getDistance() > depth_) {
            depth_ = -contact.getDistance();
            // The normal points at whichever body Bullet happened to list first.
            const float sign = first->getCollisionObject() == mover_ ? 1 : -1;
            way_out_ = from_bullet(contact.m_normalWorldOnB) * sign * depth_;
        }
        return 0;
    }

    std::optional<vec3> way_out() const { return way_out_; }

private:
    const btCollisionObject* mover_;
    float depth_ = 0;
    std::optional<vec3> way_out_;
};

}  // namespace

/// The world comes last, so that it lets go of the rest before they are destroyed.
struct World::Bullet {
    btTriangleMesh mesh;
    std::unique_ptr<btBvhTriangleMeshShape> shape;
    btCollisionObject scenery;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};
};

World::World(const Geometry& geometry) : bullet_(std::make_unique<Bullet>()) {
    if (geometry.triangles().empty()) {
        return;
    }
    for (const Triangle& triangle : geometry.triangles()) {
        bullet_->mesh.addTriangle(to_bullet(triangle[0]), to_bullet(triangle[1]), to_bullet(triangle[2]));
    }
    bullet_->shape = std::make_unique<btBvhTriangleMeshShape>(&bullet_->mesh, /*useQuantizedAabbCompression=*/true);
    bullet_->scenery.setCollisionShape(bullet_->shape.get());
    bullet_->world.addCollisionObject(&bullet_->scenery);
}

World::~World() = default;

std::optional<Hit> World::cast_ray(vec3 from, vec3 to) const {
    if (from == to) {
        return std::nullopt;
    }
    btCollisionWorld::ClosestRayResultCallback nearest(to_bullet(from), to_bullet(to));
    bullet_->world.rayTest(to_bullet(from), to_bullet(to), nearest);
    if (!nearest.hasHit()) {
        return std::nullopt;
    }
    return Hit{from_bullet(nearest.m_hitPointWorld), from_bullet(nearest.m_hitNormalWorld),
               nearest.m_closestHitFraction};
}

std::optional<Hit> World::sweep(const Capsule& capsule, vec3 motion) const {
    if (to_bullet(motion).fuzzyZero()) {
        return std::nullopt;
    }
    const btCapsuleShape shape(capsule.radius, shaft_length(capsule));
    const btTransform from = placement_of(capsule);
    const btTransform to = placement_of(capsule, motion);
    btCollisionWorld::ClosestConvexResultCallback nearest(from.getOrigin(), to.getOrigin());
    bullet_->world.convexSweepTest(&shape, from, to, nearest);
    if (!nearest.hasHit()) {
        return std::nullopt;
    }
    return Hit{from_bullet(nearest.m_hitPointWorld), from_bullet(nearest.m_hitNormalWorld),
               nearest.m_closestHitFraction};
}

std::optional<vec3> World::way_out(const Capsule& capsule) const {
    btCapsuleShape shape(capsule.radius, shaft_length(capsule));
    btCollisionObject mover;
    mover.setCollisionShape(&shape);
    mover.setWorldTransform(placement_of(capsule));
    DeepestContact deepest(mover);
    bullet_->world.contactTest(&mover, deepest);
    return deepest.way_out();
}

}  // namespace physics
