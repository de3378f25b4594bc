#include "engine/physics/world.hpp"

#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <btBulletCollisionCommon.h>

#include <algorithm>
#include <glm/geometric.hpp>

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

constexpr int scenery_group = 1;
constexpr int barrier_group = 2;

int groups_that_stop(const Capsule& capsule) {
    return capsule.barred ? scenery_group | barrier_group : scenery_group;
}

/// Bullet's own pools take megabytes, to keep thousands of pairs in contact. Here a query has a few and then frees
/// them. A pool that ran out would fall back on the heap.
btDefaultCollisionConstructionInfo small_pools() {
    btDefaultCollisionConstructionInfo pools;
    pools.m_defaultMaxPersistentManifoldPoolSize = 16;
    pools.m_defaultMaxCollisionAlgorithmPoolSize = 16;
    return pools;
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

/// Bullet owns nothing that it is pointed to, so each member, here and in a layer, comes after those that it points to.
struct World::Bullet {
    /// Triangles that a world can collide with.
    class Layer {
    public:
        void enter(btCollisionWorld& host, std::span<const Triangle> triangles, int group) {
            if (triangles.empty()) {
                return;
            }
            for (const Triangle& triangle : triangles) {
                mesh_.addTriangle(to_bullet(triangle[0]), to_bullet(triangle[1]), to_bullet(triangle[2]));
            }
            shape_ = std::make_unique<btBvhTriangleMeshShape>(&mesh_, /*useQuantizedAabbCompression=*/true);
            object_.setCollisionShape(shape_.get());
            host.addCollisionObject(&object_, group);
        }

    private:
        btTriangleMesh mesh_;
        std::unique_ptr<btBvhTriangleMeshShape> shape_;
        btCollisionObject object_;
    };

    Layer scenery;
    Layer barriers;
    btDefaultCollisionConfiguration configuration{small_pools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};
};

World::World(const Geometry& geometry) : bullet_(std::make_unique<Bullet>()) {
    bullet_->scenery.enter(bullet_->world, geometry.triangles(), scenery_group);
    bullet_->barriers.enter(bullet_->world, geometry.barriers(), barrier_group);
}

World::~World() = default;

std::optional<Hit> World::cast_ray(vec3 from, vec3 to) const {
    return trace(from, to, /*outer_normal=*/false);
}

std::optional<Hit> World::trace(vec3 from, vec3 to, bool outer_normal) const {
    if (from == to) {
        return std::nullopt;
    }
    btCollisionWorld::ClosestRayResultCallback nearest(to_bullet(from), to_bullet(to));
    nearest.m_collisionFilterMask = scenery_group;
    nearest.m_flags =
        outer_normal ? btTriangleRaycastCallback::kF_KeepUnflippedNormal : btTriangleRaycastCallback::kF_None;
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
    nearest.m_collisionFilterMask = groups_that_stop(capsule);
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
    deepest.m_collisionFilterMask = groups_that_stop(capsule);
    bullet_->world.contactTest(&mover, deepest);
    return deepest.way_out();
}

std::optional<vec3> World::way_to_surface(const Capsule& capsule) const {
    constexpr float thickest = 100;
    const vec3 middle = from_bullet(placement_of(capsule).getOrigin());
    // A ray that meets the back of a triangle began inside.
    const auto depth_along = [&](vec3 way) {
        const std::optional<Hit> hit = trace(middle, middle + way * thickest, /*outer_normal=*/true);
        return hit && glm::dot(hit->normal, way) > 0 ? std::optional(hit->share * thickest) : std::nullopt;
    };
    const std::optional<float> overhead = depth_along({0, 1, 0});
    if (!overhead) {
        return std::nullopt;
    }
    vec3 shortest(0, *overhead + middle.y - capsule.bottom.y, 0);
    for (const vec3 way : {vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1)}) {
        if (const std::optional<float> depth = depth_along(way);
            depth && *depth + capsule.radius < glm::length(shortest)) {
            shortest = way * (*depth + capsule.radius);
        }
    }
    return shortest;
}

}  // namespace physics
