// What a region sounds like: first as cues, and then through OpenAL's mixer.
#include <gmock/gmock.h>

#include <set>

#include "present/art/sound/effects.hpp"
#include "present/sound/soundtrack.hpp"
#include "present/sound/tape.hpp"
#include "sim/referee/quest/quest_bot.hpp"
#include "sim/region/events.hpp"
#include "sim/region/region.hpp"
#include "support/shipped_rules.hpp"

namespace sound_test {
namespace {

using present::DangerLevel;

class RegionSounds : public testing::Test {
protected:
    RegionSounds() { bus.publish(hearing); }

    std::set<std::string> names_heard() const {
        std::set<std::string> names;
        std::ranges::transform(heard, std::inserter(names, names.end()), &present::Cue::name);
        return names;
    }

    void listen_for(int seconds) {
        heard.clear();
        for (int frame = 0; frame < seconds * 60; ++frame) {
            bus.publish(hearing);
            cues.update(frame_seconds);
            director.update(frame_seconds);
        }
    }

    core::EventBus bus;
    present::SoundScene hearing{.content = &support::shipped_content()};
    std::vector<present::Cue> heard;
    present::RegionCues cues{bus, [this](const present::Cue& cue) { heard.push_back(cue); }};
    present::MusicDirector director{bus, support::shipped_rules()};
};

TEST_F(RegionSounds, GiveEachEventAnEffectOfItsOwn) {
    using enum region::Defence;
    const auto publish = [&](const auto&... events) { (bus.publish(events), ...); };
    publish(region::LandmarkFound{}, region::Emoted{}, region::Remarked{}, region::QuestStarted{},
            region::QuestAdvanced{}, region::QuestAdvanced{.step_done = true}, region::QuestCompleted{},
            region::SatchelChanged{"", 1}, region::SatchelChanged{"", -1}, region::SatchelChanged{"pie", 1},
            region::PickedUp{}, region::HeroSwung{.combo = 0}, region::HeroSwung{.combo = 1},
            region::HeroSwung{.combo = 2}, region::CompanionBit{}, region::MonsterAlerted{}, region::MonsterWoundUp{},
            region::MonsterLoosed{}, region::MonsterStruck{}, region::MonsterStruck{.thrown = true},
            region::MonsterCrashed{}, region::MonsterEnraged{}, region::MonsterHurt{},
            region::MonsterDefeated{.creature = "gremlin"}, region::MonsterDefeated{.creature = "unmerged"},
            region::HeroStruck{.defence = none}, region::HeroStruck{.defence = dodged},
            region::HeroStruck{.defence = blocked}, region::HeroStruck{.defence = parried}, region::HeroDodged{},
            region::HeroStruck{.defence = jumped}, region::HeroStruck{.defence = broken}, region::MealBegun{},
            region::ArmourHeld{}, region::ArmourHeld{.elusive = true}, region::ArmourCracked{},
            region::ArmourCracked{.down = true}, region::HeroJumped{}, region::HeroHealed{}, region::HeroFell{},
            region::HeroWoke{}, present::HeroTrod{});
    EXPECT_EQ(names_heard().size(), 42);
    std::set<std::string> written;
    std::ranges::transform(art::sound::all_effects(), std::inserter(written, written.end()), &audio::Effect::name);
    EXPECT_TRUE(std::ranges::includes(written, names_heard()));
}

TEST_F(RegionSounds, GiveEachMotionHandlingAndTurnOfARaceAnEffectOfItsOwn) {
    using enum region::Motion;
    using enum region::Handling;
    const auto publish = [&](const auto&... events) { (bus.publish(events), ...); };
    for (const region::Motion motion : {gliding, swimming, climbing, mantling, burrowing, riding}) {
        publish(region::MotionChanged{on_foot, motion}, region::MotionChanged{motion, on_foot});
    }
    for (const region::Handling how : {used, refused, lifted, set_down, placed, sent_home}) {
        publish(region::ThingHandled{.how = how});
    }
    publish(region::Narrated{}, region::PuzzleJudged{}, region::PuzzleJudged{.success = true}, region::MoveGranted{},
            region::RaceCounted{.count = 1}, region::RaceCounted{}, region::GatePassed{}, region::RaceEnded{},
            region::RaceEnded{.result = region::RaceResult::won}, region::RaceEnded{.result = region::RaceResult::lost},
            region::HeroArrived{}, region::Departed{});
    // Six motions begin, and a swim and a burrow are heard to end.
    EXPECT_EQ(names_heard().size(), 8 + 6 + 12);
    std::set<std::string> written;
    std::ranges::transform(art::sound::all_effects(), std::inserter(written, written.end()), &audio::Effect::name);
    EXPECT_TRUE(std::ranges::includes(written, names_heard()));
}

TEST_F(RegionSounds, PitchBellsUpAFiveNoteScaleByTheirValues) {
    const std::array<region::ThingDef, 3> bells{{{.use = region::Use::ring, .value = 1},
                                                 {.use = region::Use::ring, .value = 4},
                                                 {.use = region::Use::ring, .value = 6}}};
    hearing.things = {bells.data(), &bells[1], &bells[2]};
    bus.publish(hearing);
    for (const auto& [bell, semitones] : {std::pair{0, 0.0f}, {1, 7.0f}, {2, 12.0f}}) {
        bus.publish(region::ThingHandled{.thing = bell});
        EXPECT_EQ(heard.back().name(), "thing/bell");
        EXPECT_EQ(heard.back().semitones, semitones);
    }
}

TEST_F(RegionSounds, BlowThroughAGlideAndStopBehindAMenu) {
    hearing.motion = region::Motion::gliding;
    listen_for(2);
    EXPECT_GE(std::ranges::count(heard, "motion/wind", &present::Cue::name), 4);
    heard.clear();
    cues.update(1);
    EXPECT_FALSE(names_heard().contains("motion/wind"));
}

TEST_F(RegionSounds, ComeFromWhereTheMonsterIsAsTheCameraSeesIt) {
    bus.publish(region::MonsterWoundUp{.position = {12, 0, 0}});
    hearing.camera_yaw = 3.14f;
    bus.publish(hearing);
    bus.publish(region::MonsterWoundUp{.position = {24, 0, 0}});
    EXPECT_GT(heard.at(0).pan, 0.5);
    EXPECT_LT(heard.at(1).pan, -0.5);
    EXPECT_NEAR(heard.at(0).decibels - heard.at(1).decibels, 6, 0.1);
}

TEST_F(RegionSounds, AreOfBirdsByDayCricketsByNightAndWaterOnlyBesideIt) {
    hearing.shore = {40, 0};
    listen_for(300);
    EXPECT_THAT(names_heard(), testing::ElementsAre("wild/blackbird", "wild/dove", "wild/finch"));
    hearing.hour = 1;
    hearing.shore = {3, 0};
    listen_for(300);
    EXPECT_THAT(names_heard(), testing::ElementsAre("wild/cricket", "wild/frog", "wild/owl", "wild/water"));
}

TEST_F(RegionSounds, PitchAChildAboveTheKeeperAndStopWhenTheLineIsSaid) {
    const region::Line line{.text = std::string(60, 'a')};
    const auto pitch_of = [&](const region::Id& villager) {
        hearing.line = nullptr;
        hearing.danger = DangerLevel::fight;  // Which silences the birds.
        bus.publish(hearing);
        bus.publish(region::ConversationStarted{villager});
        hearing.line = &line;
        listen_for(3);
        EXPECT_EQ(heard.size(), 10);
        return heard.at(0).semitones;
    };
    EXPECT_GT(pitch_of("stash"), pitch_of("kern") + 2);
}

TEST_F(RegionSounds, RiseForAFightChangeForTheGuardianAndSettleAfterwards) {
    bus.publish(present::Route{present::Place::region});
    const auto music_in = [&](DangerLevel danger, int seconds) {
        hearing.danger = danger;
        listen_for(seconds);
        return std::pair(director.song(), director.tension());
    };
    EXPECT_EQ(music_in(DangerLevel::fight, 1), std::pair(present::SongId::meadow, 1.0f));
    EXPECT_EQ(music_in(DangerLevel::guardian, 1), std::pair(present::SongId::boss, 0.0f));
    EXPECT_EQ(music_in(DangerLevel::enraged_guardian, 1), std::pair(present::SongId::boss, 1.0f));
    EXPECT_EQ(music_in(DangerLevel::none, 1), std::pair(present::SongId::boss, 1.0f));
    EXPECT_EQ(music_in(DangerLevel::none, 2), std::pair(present::SongId::meadow, 0.0f));
}

TEST_F(RegionSounds, AreOfWindAndIceAtEveryHourWhereTheAmbienceIsPolar) {
    hearing.ambience = region::Soundscape::polar;
    for (const float hour : {1.0f, 7.0f}) {
        hearing.hour = hour;
        listen_for(120);
        EXPECT_THAT(names_heard(), testing::ElementsAre("wild/creak", "wild/icicles", "wild/wind"));
    }
}

TEST_F(RegionSounds, HaveTheLooksSongThinnerByNightAndTheWarmOneUnderCredits) {
    bus.publish(present::Route{present::Place::region});
    hearing.music = region::Tune::glassy;
    listen_for(1);
    EXPECT_EQ(director.song(), present::SongId::glassy);
    EXPECT_EQ(director.layers(), audio::top_layer);
    hearing.hour = 1;
    listen_for(1);
    EXPECT_EQ(director.layers(), 0);
    hearing.credits = true;
    hearing.danger = DangerLevel::guardian;
    listen_for(1);
    EXPECT_EQ(director.song(), present::SongId::warm);
    EXPECT_EQ(director.decibels(), 0);
}

TEST(MeadowPlaythrough, TheMainStoryIsAudibleThroughoutUnclippedAndWithinTenVoices) {
    const region::WorldContent& content = support::shipped_content();
    const std::unique_ptr<audio::Device> device = loopback();
    core::EventBus bus;
    present::Soundtrack soundtrack(bus, support::shipped_rules());
    bus.publish(present::Route{present::Place::region});
    region::Progress progress;
    region::Story story(content, progress);
    const region::Land land(content.regions.at("meadow"));
    region::Events events;
    region::Region visit(land, story, events);
    referee::QuestBot bot(referee::QuestBot::Order::main_first);

    Tape tape;
    int most_voices = 0;
    while (!progress.flags.contains("mended")) {
        ASSERT_LT(tape.seconds(), 900);
        const referee::Decision decision = bot.decide(visit).value();
        referee::work_menus(decision, visit, events);
        visit.step(decision.controls, events);
        bus.publish_all(std::exchange(events, {}));
        bus.publish(present::sound_scene_of(visit, 0));
        soundtrack.update(frame_seconds);
        most_voices = std::max(most_voices, soundtrack.effects().voices_playing());
        tape.record(*device, frame_seconds);
    }
    EXPECT_GT(tape.decibels(), -26);
    EXPECT_GT(tape.cut(1, tape.seconds()).quietest(0.25), -45);
    EXPECT_LT(tape.peak(), 1);
    EXPECT_THAT(most_voices, testing::AllOf(testing::Ge(3), testing::Le(10)));
}

}  // namespace
}  // namespace sound_test
