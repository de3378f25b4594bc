#include <rapidcheck.h>

#include <cmath>
#include <set>

#include "sim/runner/harness/masher.hpp"
#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

/// How deep the capsule is in the box, found apart from the rules' own formula: by searching the capsule's spine for
/// the point nearest to the box. That distance is convex along the spine, so a ternary search finds it.
double depth_in(const Capsule& body, const Box& box) {
    const auto distance_at = [&](double y) {
        return std::hypot(std::clamp(body.x, box.min.x, box.max.x) - body.x, std::clamp(y, box.min.y, box.max.y) - y,
                          std::clamp(0.0, box.min.z, box.max.z));
    };
    double low = body.bottom + body.radius;
    double high = body.top - body.radius;
    while (high - low > 1e-9) {
        const double third = (high - low) / 3;
        if (distance_at(low + third) < distance_at(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    return body.radius - distance_at(low);
}

/// Metres. Nearer than this to a graze, the search cannot tell.
constexpr double undecided = 1e-6;

double any_between(double low, double high) {
    return low + (high - low) * *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 10001)) / 10000;
}

TEST(Contacts, OfAnyCapsuleAndBoxAgreeWithASearch) {
    EXPECT_TRUE(rc::check([] {
        for (int pair = 0; pair < 40; ++pair) {
            const double bottom = any_between(0, 2);
            const Capsule body{any_between(-1, 1), bottom, bottom + any_between(0.8, 1.8), 0.4};
            const Point corner{any_between(-2, 1), any_between(0, 3), any_between(-1.5, 0.5)};
            const Box box{corner,
                          {corner.x + any_between(0, 2), corner.y + any_between(0, 1), corner.z + any_between(0, 2)}};
            const double depth = depth_in(body, box);
            RC_ASSERT(std::abs(depth) < undecided || touches(body, box) == (depth > 0));
        }
    }));
}

TEST(Contacts, MissTheCornerThatTheCapsulesBoxWouldHit) {
    const Capsule body{0, 0, 1.8, 0.4};
    EXPECT_FALSE(touches(body, Box{{0.3, 1.7, -1}, {2, 3, 1}}));
    EXPECT_TRUE(touches(body, Box{{0.2, 1.6, -1}, {2, 3, 1}}));
}

/// Checks that the step just taken spent exactly the hazards that Hoppy is in. Returns how many that was.
int check_contacts(const Run& run, std::set<int>& spent) {
    const Player& hoppy = run.player();
    const Capsule body{hoppy.x(), hoppy.y(), hoppy.y() + (hoppy.rolling() ? 0.9 : 1.8), 0.4};
    int contacts = 0;
    for (const Hazard& hazard : run.track().hazards) {
        if (!hazard.spent && std::abs(hazard.foot.z) > 3) {
            continue;
        }
        if (!spent.contains(hazard.id)) {
            const std::optional<Box> box = hazard.hitbox(run.elapsed());
            const double depth = box ? depth_in(body, *box) : -1;
            RC_ASSERT(std::abs(depth) < undecided || hazard.spent == (depth > 0));
        }
        contacts += hazard.spent && spent.insert(hazard.id).second ? 1 : 0;
    }
    return contacts;
}

TEST(Contacts, InARunAreReportedExactlyWhenHoppyIsInAHazard) {
    Rulebook rules = immortal(shipped_rules());
    rules.tuning.stage_distance_max = 600;
    Events events;
    int total = 0;
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
        runner::Run run(rules, {.seed = seed, .stage_index = *rc::gen::inRange(1, 10)}, events);
        Masher masher(seed);
        std::set<int> spent;
        for (Ticks tick = 0; tick < 3000; ++tick) {
            const int before = run.tallies().hits_taken + run.tallies().blocked_hits;
            events.clear();
            run.step(masher.next(), events);
            const int contacts = check_contacts(run, spent);
            RC_ASSERT(run.tallies().hits_taken + run.tallies().blocked_hits == before + contacts);
            total += contacts;
        }
    }));
    EXPECT_GT(total, 1000);
}

}  // namespace
}  // namespace runner
