// The shots of a boss's defeat, and how each of its cinematics gives the camera back.
#include "present/runner/camera/boss_shots.hpp"

#include "present/runner/staging.hpp"

namespace present {
namespace {

using BossShots = Staged;

TEST_F(BossShots, NoTwoShippedBossesAreSeenToFallFromTheSamePlace) {
    const auto eye_for = [](const runner::Look& look) {
        return camera_for(boss_shot(0.2f, runner::CinematicMode::defeat_full, look).framing, {}).position;
    };
    std::vector<gfx::vec3> eyes{eye_for({})};
    for (const runner::BossDef& boss : rules.catalog.bosses) {
        for (const gfx::vec3 other : eyes) {
            EXPECT_GT(glm::distance(eye_for(boss.look), other), 1.5) << boss.kind;
        }
        eyes.push_back(eye_for(boss.look));
    }
}

TEST_F(BossShots, EndWhereTheFightCameraIs) {
    using enum runner::CinematicMode;
    RunDriver driver(services, {.seed = 1, .at_boss = true});
    driver.begin();
    while (!driver.run().encounter() || driver.run().encounter()->act() != runner::Encounter::Act::fight) {
        driver.advance(core::tick_seconds);
    }
    const gfx::Camera fighting = CameraRig(driver.playhead(), bus).camera();
    const auto gaze = [](const gfx::Camera& of) { return glm::normalize(of.target - of.position); };
    for (const runner::BossDef& boss : rules.catalog.bosses) {
        for (const runner::CinematicMode mode : {intro_full, defeat_full, defeat_short}) {
            const gfx::Camera last = camera_for(boss_shot(0.95f, mode, boss.look).framing, {0, 0, rules.tuning.boss_z});
            EXPECT_LT(glm::distance(last.position, fighting.position), 0.5);
            EXPECT_LT(glm::distance(gaze(last), gaze(fighting)), glm::radians(1.0));
            EXPECT_NEAR(last.fov, fighting.fov, 1);
        }
    }
}

}  // namespace
}  // namespace present
