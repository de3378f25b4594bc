// Which sound answers what, and what the music is told to do.
#include <gmock/gmock.h>

#include <set>

#include "data/recording/run_result.hpp"
#include "present/art/sound/effects.hpp"
#include "present/sound/cues.hpp"
#include "present/sound/music_director.hpp"
#include "support/shipped_rules.hpp"

namespace present {
namespace {

class CueSheets : public testing::Test {
protected:
    CueSheets() {
        std::ranges::transform(art::sound::all_effects(), std::inserter(effects, effects.end()), &audio::Effect::name);
    }

    void expect_own_sound(const runner::Event& event) {
        const Cues cues = sheet.read(event);
        EXPECT_FALSE(cues.empty()) << "event " << event.index();
        for (const Cue& cue : cues) {
            EXPECT_TRUE(effects.contains(cue.name())) << cue.name();
            EXPECT_NE(cue.kind, "") << cue.name();
        }
    }

    std::set<std::string> effects;
    CueSheet sheet{support::shipped_rules().catalog};
};

template <class... Events>
std::vector<runner::Event> one_of_each(const std::variant<Events...>&) {
    return {Events{}...};
}

TEST_F(CueSheets, EveryKindOfEventHasASoundOrIsListedAsSilent) {
    std::vector<runner::Event> events = one_of_each(runner::Event());
    // These are heard, but not with their default values.
    events.insert(events.end(), {runner::DamageTaken{.hp = 1}, runner::HazardsBlasted{1}, runner::StageStarted{2},
                                 runner::PowerUpExpired{runner::PowerUp::nitro}, runner::CommitsSpilled{1}});
    std::map<std::string_view, bool> heard;
    for (const runner::Event& event : events) {
        bool& is_heard = heard[std::visit([](const auto& held) { return held.names[0]; }, event)];
        for (const Cue& cue : sheet.read(event)) {
            is_heard = is_heard || effects.contains(cue.name());
        }
    }
    std::erase_if(heard, [](const auto& kind) { return kind.second; });
    std::vector<std::string_view> silent;
    std::ranges::transform(heard, std::back_inserter(silent), [](const auto& kind) { return kind.first; });
    EXPECT_THAT(silent, testing::UnorderedElementsAre(
                            // Bookkeeping.
                            "run_started", "state_changed", "phase_changed", "speed_changed", "difficulty_changed",
                            "chunk_spawned", "score_changed", "pursuit_progress", "pursuer_distance_changed",
                            "run_intro", "run_intro_ended", "boss_cinematic_ended", "boss_attack_planned",
                            // Heard through an event of the same step.
                            "bonus_awarded", "health_changed", "shield_changed", "pursuit_started", "hazard_cleared",
                            "boss_cinematic", "boss_spawned", "boss_health_changed", "run_finished", "place_entered"));
}

TEST_F(CueSheets, EveryMovePowerUpAndBlockHasItsOwnSound) {
    using enum runner::Action;
    for (const auto action :
         {lane_left, lane_right, lane_blocked, roll_end, jump, super_jump, land, roll, air_jump, wrap, rise, sink}) {
        expect_own_sound(runner::PlayerAction{action});
    }
    for (const std::string_view name : spellings(runner::PowerUp{})) {
        expect_own_sound(runner::PowerUpCollected{*core::from_name<runner::PowerUp>(name)});
    }
    for (const std::string_view name : {"lgtm", "nitro", "super_jump", "code_review"}) {
        expect_own_sound(runner::PowerUpExpired{*core::from_name<runner::PowerUp>(name)});
    }
    for (const std::string_view name : spellings(runner::Block{})) {
        expect_own_sound(runner::DamageBlocked{"", *core::from_name<runner::Block>(name)});
    }
    expect_own_sound(runner::PursuitAlert{runner::Alert::critical});
}

TEST_F(CueSheets, EveryShippedBossToolAndShotHasItsOwnSound) {
    const runner::Catalog& catalog = support::shipped_rules().catalog;
    for (const runner::BossDef& boss : catalog.bosses) {
        expect_own_sound(runner::BossIntro{boss.kind});
        for (const runner::ToolDef& tool : catalog.tools) {
            expect_own_sound(runner::ToolCollected{tool.kind, 1});
            expect_own_sound(runner::ToolCollected{tool.kind, 0});
        }
        expect_own_sound(runner::BossPhaseChanged{});
        expect_own_sound(runner::BossDefeated{boss.kind});
        expect_own_sound(runner::BossRetreated{boss.kind});
    }
    int shots = 0;
    for (const auto& shape : catalog.hazards) {
        if (shape.kind == "projectile") {
            ++shots;
            expect_own_sound(runner::BossProjectileFired{.kind = shape.variant});
        }
    }
    EXPECT_GT(shots, 0);
}

TEST_F(CueSheets, ADodgeIsHeardInTheVoiceOfTheMoveThatMadeIt) {
    using enum runner::Action;
    for (const auto& [action, name] : {std::pair(jump, "dodge/jump"), std::pair(land, "dodge/jump"),
                                       std::pair(roll, "dodge/roll"), std::pair(lane_left, "dodge/lane")}) {
        sheet.read(runner::PlayerAction{action});
        EXPECT_EQ(sheet.dodge(0).name(), name);
        EXPECT_TRUE(effects.contains(name));
    }
}

TEST_F(CueSheets, SoundsComeFromTheirLanes) {
    EXPECT_LT(sheet.read(runner::BossAttackTelegraph{0b001}).front().pan, 0);
    EXPECT_GT(sheet.read(runner::BossAttackTelegraph{0b110}).front().pan, 0);
    EXPECT_EQ(sheet.read(runner::BossAttackTelegraph{0b111}).front().pan, 0);
    sheet.read(runner::PlayerAction{runner::Action::lane_left});
    EXPECT_LT(sheet.read(runner::PlayerAction{runner::Action::jump}).front().pan, 0);
    sheet.read(runner::RunStarted{});
    EXPECT_EQ(sheet.hero_pan(), 0);
}

class Conducting : public testing::Test {
protected:
    core::EventBus bus;
    MusicDirector director{bus, support::shipped_rules()};
};

TEST_F(Conducting, EachPlaceAndTheBossHaveTheirSong) {
    EXPECT_EQ(director.song(), SongId::hub);
    bus.publish(Route{Place::lab});
    EXPECT_EQ(director.song(), SongId::meadow);
    bus.publish(Route{Place::runner_menu});
    EXPECT_EQ(director.song(), SongId::drive);
    bus.publish(runner::BossIntro{});
    EXPECT_EQ(director.song(), SongId::boss);
}

TEST_F(Conducting, TensionLastsAsLongAsThePursuit) {
    bus.publish(runner::PursuitAlert{runner::Alert::warn});
    EXPECT_EQ(director.tension(), 1);
    bus.publish(runner::PursuitAlert{runner::Alert::clear});
    EXPECT_EQ(director.tension(), 0);
}

TEST_F(Conducting, NitroRaisesThePitchAndADefeatOrACatchLowersIt) {
    bus.publish(runner::PowerUpCollected{runner::PowerUp::nitro});
    EXPECT_GT(director.pitch(), 1);
    bus.publish(runner::PowerUpExpired{runner::PowerUp::nitro});
    EXPECT_EQ(director.pitch(), 1);

    bus.publish(runner::BossDefeated{});
    EXPECT_LT(director.pitch(), 0.7);
    director.update(1);
    EXPECT_EQ(director.pitch(), 1);

    bus.publish(runner::Caught{});
    director.update(2);
    EXPECT_LT(director.pitch(), 0.7);
    bus.publish(recording::RunResult{});
    EXPECT_EQ(director.pitch(), 1);
}

TEST_F(Conducting, ARetryFromThePauseMenuLeavesNothingBehind) {
    bus.publish(runner::PursuitAlert{runner::Alert::warn});
    bus.publish(runner::PowerUpCollected{runner::PowerUp::nitro});
    bus.publish(runner::PausedChanged{true});
    EXPECT_LT(director.decibels(), -6);
    bus.publish(Route{Place::runner_game});
    EXPECT_EQ(director.decibels(), 0);
    EXPECT_EQ(director.pitch(), 1);
    EXPECT_EQ(director.tension(), 0);
}

}  // namespace
}  // namespace present
