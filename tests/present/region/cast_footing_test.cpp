// The region's cast under the lab's meter: the game's own views, stances and all, on bodies that really move.
#include <gtest/gtest.h>

#include "present/region/cast/companion_view.hpp"
#include "present/region/cast/monster_view.hpp"
#include "present/region/cast/villager_view.hpp"
#include "present/region/region_frame.hpp"
#include "sim/lab/animated_subject.hpp"
#include "sim/lab/measure/meter.hpp"
#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"
#include "support/shipped_rules.hpp"

namespace present {
namespace {

using Posing = std::function<const anim::Animator&(const physics::CharacterState&, const anim::GroundProbe&, float)>;

/// Rolling ground as steep as one in four, in the terrain's own squares.
const physics::World& downs() {
    static const physics::World world([] {
        physics::Geometry geometry;
        geometry.add_heightfield({{-90, -90}, {90, 90}}, region::terrain_cell,
                                 [](gfx::vec2 place) { return 1.2f * std::sin(place.x / 6) * std::sin(place.y / 5); });
        return geometry;
    }());
    return world;
}

class Promenade {
public:
    explicit Promenade(Posing posing) : posing_(std::move(posing)) {}

    /// `curve` is in radians a second.
    void go(double seconds, float speed, float curve = 0) {
        for (core::Ticks left = core::to_ticks(seconds); left > 0; --left) {
            course_ += curve * tick;
            body_.step({.velocity = region::heading(course_) * speed});
            for (int sample = 1; sample <= samples; ++sample) {
                const physics::CharacterState now =
                    RegionFrame{.blend = gfx::share(sample, samples)}.now(body_.state());
                meter_.add(lab::observe(posing_(now, ground_, tick / samples), now));
            }
        }
    }

    /// Sets off, runs a bend, doubles back and stops.
    void tour(float speed) {
        go(0.3, 0);
        go(1.5, speed);
        go(2, speed, 1.2f);
        course_ += 2.8f;
        go(1.2, speed);
        go(1, 0);
    }

    void expect_within_limits(const std::string& name) const {
        const lab::Figures figures = meter_.figures();
        testing::Test::RecordProperty(name, std::to_string(figures.slip_mm_per_m) + " mm/m of slip, " +
                                                std::to_string(figures.ground_error_mm) + " mm off the ground, " +
                                                std::to_string(figures.reach_shortfall_mm) + " mm short");
        EXPECT_GT(figures.distance_m, 2) << name;
        EXPECT_GT(figures.stance_share, 0.2) << name;
        EXPECT_EQ(figures.misses(), std::vector<std::string_view>{}) << name;
    }

private:
    static constexpr int samples = 4;
    static constexpr auto tick = static_cast<float>(core::tick_seconds);

    Posing posing_;
    anim::GroundProbe ground_ = lab::probe_of(downs());
    physics::Character body_{downs(), {.acceleration = 30, .turn_rate = 11}, gfx::vec3(0)};
    lab::Meter meter_{downs(), samples};
    float course_ = 0.4f;
};

void expect_sure_footed(const std::string& name, const region::Looks& looks, float pace) {
    VillagerView view(looks, 0);
    region::Villager villager;
    Promenade walk([&](const auto& body, const auto& ground, float seconds) -> const anim::Animator& {
        villager.body = body;
        view.update(villager, ground, seconds);
        return view.actor().animator();
    });
    walk.tour(pace);
    villager.talking = true;
    walk.go(0.5, 0);
    villager.emote = "bow";
    ++villager.emotes_begun;
    walk.go(1, 0);
    walk.expect_within_limits(name);
}

TEST(CastFooting, NoVillagerSlides) {
    ASSERT_FALSE(support::shipped_content().villagers.empty());
    for (const auto& [id, villager] : support::shipped_content().villagers) {
        expect_sure_footed(id, villager.looks, villager.pace);
    }
}

TEST(CastFooting, NoBearingSlidesInAHurry) {
    using enum region::Bearing;
    for (const region::Bearing bearing : {easy, brisk, stooped, swaggering, skipping}) {
        expect_sure_footed("bearing" + std::to_string(static_cast<int>(bearing)), {.bearing = bearing}, 2.5f);
    }
}

TEST(CastFooting, TheCompanionDoesNotSlideAtAnyPaceOrInSittingDown) {
    for (const int speed : {1, 3, 6, 10}) {
        CompanionView view;
        Promenade run([&](const auto& body, const auto& ground, float seconds) -> const anim::Animator& {
            view.update({body}, ground, seconds);
            return view.actor().animator();
        });
        run.tour(static_cast<float>(speed));
        run.go(1.5, 0);
        EXPECT_EQ(view.trick(), art::Trick::sitting);
        run.go(1, static_cast<float>(speed));
        run.expect_within_limits("companion" + std::to_string(speed));
    }
}

TEST(CastFooting, NoMonsterSlidesInAChaseOrAnAttack) {
    using Act = region::Monster::Act;
    ASSERT_FALSE(support::shipped_content().creatures.empty());
    for (const auto& [id, creature] : support::shipped_content().creatures) {
        // A figure made of parts has no feet to plant.
        if (support::shipped_content().props.contains(creature.figure)) {
            continue;
        }
        const art::Species species = art::make_species(creature.figure, creature.height).value();
        MonsterView view(species, 0);
        region::Monster monster{.record = &creature, .act = Act::chasing};
        Promenade hunt([&](const auto& body, const auto& ground, float seconds) -> const anim::Animator& {
            monster.body = body;
            view.update(monster, gfx::vec3(0), ground, seconds);
            return view.actor().animator();
        });
        hunt.tour(creature.speed);
        for (const region::Phase& phase : creature.phases) {
            for (const region::AttackDef& attack : phase.attacks) {
                monster.attack = attack;
                const bool runs = attack.kind == region::AttackKind::charge || attack.kind == region::AttackKind::dart;
                for (const Act act : {Act::winding_up, Act::striking, Act::recovering, Act::staggered}) {
                    monster.act = act;
                    hunt.go(0.7, act == Act::striking && runs ? attack.speed : 0);
                }
            }
        }
        hunt.expect_within_limits(id);
    }
}

}  // namespace
}  // namespace present
