#include <gtest/gtest.h>

#include "engine/anim/animator.hpp"
#include "engine/anim/emotes/emote_player.hpp"
#include "present/art/rigs/rigs.hpp"

namespace anim {
namespace {

constexpr float emote_frame = 1.0f / 60;

/// The largest angle between like joints.
float gap_between(const Pose& one, const Pose& other) {
    float widest = 0;
    for (int index = 0; index < joint_count; ++index) {
        const quat apart = glm::conjugate(one[static_cast<Joint>(index)]) * other[static_cast<Joint>(index)];
        widest = std::max(widest, 2 * std::atan2(glm::length(vec3(apart.x, apart.y, apart.z)), std::abs(apart.w)));
    }
    return widest;
}

Pose shown_by(const EmotePlayer& player) {
    Pose pose;
    for (const Overlay& overlay : player.overlays()) {
        apply(overlay, pose);
    }
    return pose;
}

/// A creature that goes straight ahead and can emote.
struct AnimatedActor {
    Animator animator;
    float speed = 0;
    EmotePlayer player;
    BodyState body;

    void play_for(float seconds) {
        body.velocity = forward * speed;
        for (int frames = static_cast<int>(std::lround(seconds / emote_frame)); frames > 0; --frames) {
            body.position += body.velocity * emote_frame;
            player.update(emote_frame);
            animator.update(emote_frame, body, flat_ground(), {.overlays = player.overlays()});
        }
    }

    vec3 at(std::string_view bone) const { return animator.bones()[animator.rig().skeleton.find(bone)].position; }
};

TEST(Emotes, ThereAreAtLeastTwelveAndEachMovesInItsOwnWay) {
    EXPECT_GE(emotes().size(), 12);
    for (const Emote& emote : emotes()) {
        EXPECT_EQ(&emote_named(emote.name), &emote);
        float range = 0;
        for (int frame = 0; frame < 90; ++frame) {
            range =
                std::max(range, gap_between(emote.pose_at(0), emote.pose_at(emote_frame * static_cast<float>(frame))));
        }
        EXPECT_GT(range, 0.15) << emote.name;
        for (const Emote& other : emotes().first(&emote - emotes().data())) {
            EXPECT_GT(gap_between(emote.pose_at(0.6f), other.pose_at(0.6f)), 0.1) << emote.name << ' ' << other.name;
        }
    }
    EXPECT_EQ(find_emote("moonwalk"), nullptr);
    EXPECT_THROW(emote_named("moonwalk"), std::invalid_argument);
}

TEST(Emotes, ADanceEndsAsItBeganAndGoesOnUntilStopped) {
    for (const Emote& emote : emotes()) {
        EmotePlayer player;
        player.play(emote);
        player.update(emote.seconds + 0.01f);
        EXPECT_EQ(player.playing(), emote.loops ? &emote : nullptr) << emote.name;
        EXPECT_EQ(player.overlays().empty(), !emote.loops) << emote.name;
        if (emote.loops) {
            EXPECT_LT(gap_between(emote.pose_at(0), emote.pose_at(emote.seconds)), 1e-3) << emote.name;
        }
        player.stop();
        player.update(EmotePlayer::blend_seconds);
        EXPECT_TRUE(player.overlays().empty()) << emote.name;
    }
}

TEST(Emotes, NoJointJumpsHoweverOneInterruptsAnother) {
    // A fist that is thrown half a turn in a tenth of a second is as fast as anything should go.
    constexpr float step = 1.0f / 240;
    constexpr float widest_step = pi / 0.1f * step;
    EmotePlayer player;
    Pose last;
    for (const int steps_each : {5, 40, 150, 900}) {
        for (const Emote& emote : emotes()) {
            player.play(emote);
            for (int count = 0; count < steps_each; ++count) {
                player.update(step);
                ASSERT_LT(gap_between(last, shown_by(player)), widest_step) << emote.name << ' ' << steps_each;
                last = shown_by(player);
            }
        }
    }
}

TEST(Emotes, ACrossFadeNeverLetsTheBarePoseShow) {
    EmotePlayer player;
    player.play(emote_named("disco"));
    player.update(1);
    player.play(emote_named("hula"));
    for (int frame = 0; frame < 40; ++frame) {
        player.update(emote_frame);
        EXPECT_NEAR(std::ranges::max(player.overlays(), {}, &Overlay::weight).weight, 1, 1e-5);
    }
    EXPECT_EQ(player.overlays().size(), 1);
}

TEST(Emotes, AWavePlaysOverAWalkAndLeavesTheRestOfItAlone) {
    AnimatedActor walker{Animator(art::kern_rig()), 1.4f};
    AnimatedActor waver = walker;
    waver.player.play(emote_named("wave"));
    walker.play_for(1);
    waver.play_for(1);
    EXPECT_GT(waver.at("HandR").y, waver.at("Neck").y);
    for (const char* bone : {"Hips", "HandL", "ToeL", "ToeR"}) {
        EXPECT_EQ(waver.at(bone), walker.at(bone)) << bone;
    }
}

TEST(Emotes, FeetStayPutThroughEveryEmoteWhateverBonesACreatureHas) {
    for (const Rig* rig : {&art::kern_rig(), &art::hoppy_rig()}) {
        for (const Emote& emote : emotes()) {
            AnimatedActor dancer{Animator(*rig)};
            dancer.play_for(1);
            const AnimatedActor before = dancer;
            dancer.player.play(emote);
            for (int sample = 0; sample < 40; ++sample) {
                dancer.play_for(0.1f);
                for (const char* bone : {"HeelL", "ToeL", "HeelR", "ToeR"}) {
                    ASSERT_LT(glm::distance(dancer.at(bone), before.at(bone)), 1e-3) << emote.name << ' ' << bone;
                }
            }
        }
    }
}

}  // namespace
}  // namespace anim
