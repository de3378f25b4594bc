#include <fmt/core.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "data/content/content_db.hpp"
#include "data/replays/links.hpp"
#include "data/tracks/chunk_export.hpp"
#include "data/tracks/names.hpp"
#include "data/tracks/open_track.hpp"
#include "data/tracks/track_code.hpp"
#include "data/tracks/track_record.hpp"
#include "sim/editor/edits.hpp"
#include "sim/referee/autopilot.hpp"
#include "sim/runner/replay/fingerprint.hpp"
#include "sim/runner/tracks/track_limits.hpp"
#include "support/any_track.hpp"
#include "support/shipped_rules.hpp"
#include "system/files/read_pack.hpp"
#include "system/files/text_file.hpp"

namespace tracks {
namespace {

using runner::TrackDef;
using support::beats;
using support::hazard_at;
using support::track_with;
using testing::HasSubstr;

/// With names in several scripts, and so many presses by its author.
TrackDef signed_by_its_author(TrackDef track, std::uint64_t seed, int presses) {
    constexpr auto letters = core::words("a", "Z", " ", "\"", "\\", "{}", "%s", "é", "兎", "ש", "🐇", "#track=", "<b>");
    core::Random random(seed);
    std::string name;
    for (int count = random.below(40); count > 0; --count) {
        name += letters.at(random.below(letters.size()));
    }
    track.name = plain_title(name);
    track.author = plain_author(name);
    const int mean_wait = std::max(tick_at(track.music, track.length) / (presses + 1), 1);
    for (core::Ticks tick = random.below(mean_wait); std::ssize(track.author_run) < presses;
         tick += 1 + random.below(2 * mean_wait - 1)) {
        runner::Input input = pressing(static_cast<runner::Button>(random.below(4)));
        input.jump = input.jump || random.chance(0.05);
        track.author_run.push_back({tick, input});
    }
    return track;
}

std::string refusal_of(const std::string& text) {
    try {
        open_track({"given.json", text}, support::shipped_rulesets());
    } catch (const core::InputError& error) {
        return error.what();
    }
    return "";
}

std::string record_with_item(std::string_view item) {
    return fmt::format(
        R"({{"type": "track", "name": "T", "place": "trunk", "music": "dawn", "speed": 18, "beats": 64, "items": [{}]}})",
        item);
}

RC_GTEST_PROP(AnyTrack, SurvivesItsCodeItsLinkAndItsRecord, (std::uint64_t seed)) {
    core::Random random(seed);
    const TrackDef track = signed_by_its_author(
        support::any_track(seed, 4 + random.below(30), random.unit(), random.chance(0.5)), seed, random.below(40));
    for (const std::string& text :
         {track_code(track), "https://example.org/corridor/" + track_link(track), track_record(track)}) {
        RC_ASSERT(holds_track(text));
        RC_ASSERT(open_track({"given", text}, support::shipped_rulesets()).track == track);
    }
}

TEST(TheLongestAndDensestTrack, SurvivesItsCodeAndItsRecord) {
    const TrackDef track =
        signed_by_its_author(support::any_track(1, runner::max_track_seconds, 1), 1, runner::max_author_presses / 2);
    ASSERT_GT(runner::parts_in(track.items), runner::max_track_parts * 9 / 10);
    EXPECT_LT(track_code(track).size(), max_code_letters / 4);
    EXPECT_EQ(decode_track(track_code(track)), track);
    EXPECT_EQ(read_record(core::NamedText{"given", track_record(track)}).track, track);
}

TEST(TheWordiestRecord, ThatTheLimitsAllowCanBeReadAgain) {
    TrackDef track{.music = runner::Music::orbit, .speed = 30, .length = beats(480)};
    for (int index = 0; index < runner::max_track_parts; ++index) {
        track.items.push_back({.at = 16 * index, .id = "pr_stack", .length = 1, .level = 0});
    }
    ASSERT_EQ(broken_limit(track), "");
    EXPECT_EQ(read_record(core::NamedText{"given", track_record(track)}).track, track);
}

TEST(ALinkToAMinuteOfTrack, IsUnderTwoThousandCharactersWithItsAddressAndItsAuthorsRun) {
    const std::string address = "https://a-rather-long-name.example.org/codebase-corridor/";
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        // As dense as Ship It; and as dense as the limits allow, with every record, on the beat.
        EXPECT_LT((address + track_link(signed_by_its_author(support::stamped_track(seed, 60), seed, 150))).size(),
                  2000U);
        EXPECT_LT((address + track_link(signed_by_its_author(support::any_track(seed, 60, 1, true), seed, 150))).size(),
                  2000U);
    }
}

TEST(ACode, OpensHoweverMailOrChatHasWrappedIt) {
    const TrackDef track = support::stamped_track(1, 30);
    std::string wrapped = track_link(track);
    for (std::size_t place = 60; place < wrapped.size(); place += 64) {
        wrapped.insert(place, "\r\n> ");
    }
    for (const std::string& text : {"Try this: https://example.org/" + wrapped + " and tell me",
                                    "\xEF\xBB\xBF  " + track_code(track) + "\r\n", "`" + track_code(track) + "`."}) {
        EXPECT_EQ(decode_track(text), track) << text;
    }
}

TEST(ACode, WithAnyLetterChangedOrCutShortIsRefused) {
    const std::string code = track_code(support::stamped_track(2, 15));
    for (std::size_t place = 4; place < code.size(); ++place) {
        std::string changed = code;
        changed[place] = changed[place] == 'A' ? 'B' : 'A';
        EXPECT_THAT(refusal_of("#track=" + changed), HasSubstr("cut short or changed")) << place;
        EXPECT_THAT(refusal_of("#track=" + code.substr(0, place)), HasSubstr("cut short or changed")) << place;
    }
    EXPECT_THAT(refusal_of("trk2" + code.substr(4)), HasSubstr("later version"));
    EXPECT_THAT(refusal_of("trk1" + std::string(max_code_letters, 'A')), HasSubstr("limit of 64000"));
}

TEST(ACode, IsHeldToTheLimitsAndItsNamesAreMadePlain) {
    TrackDef track = track_with({});
    track.name = "two\nlines\xE2\x80\xAE\xFF";
    EXPECT_EQ(decode_track(track_code(track)).name, "twolines");
    track.length = beats(900);
    EXPECT_THAT(refusal_of(track_code(track)), HasSubstr("5 minutes"));
    track = track_with({});
    track.author_run = {{5, {}}};
    EXPECT_THAT(refusal_of(track_code(track)), HasSubstr("author's run is damaged"));
    track = track_with({});
    track.rules = 2;
    EXPECT_THAT(refusal_of(track_code(track)), HasSubstr("version 2 of the rules"));
}

TEST(ARecord, WithAFaultSaysWhereAndWhy) {
    EXPECT_EQ(refusal_of(record_with_item(R"({"at": 4, "kind": "hazard", "id": "pr_stack", "lane": 1})")), "");
    EXPECT_THAT(refusal_of(record_with_item(R"({"at": 4, "kind": "hazard", "id": "pr_stack", "lane": 3})")),
                HasSubstr("given.json: /items/0/lane: found 3; must be a whole number from 0 to 2"));
    EXPECT_THAT(refusal_of(record_with_item(R"({"at": 4, "kind": "hazard", "id": "pr_stak", "lane": 1})")),
                HasSubstr(R"(did you mean "pr_stack")"));
    EXPECT_THAT(refusal_of(record_with_item(R"({"at": 4, "kind": "hazard", "id": "projectile/orb", "lane": 1})")),
                HasSubstr("has no hazard"));
    EXPECT_THAT(refusal_of(record_with_item(R"({"at": 4, "kind": "gate", "lane": 1, "beats": 2})")),
                HasSubstr("/items/0/beats: not a member"));
    EXPECT_THAT(refusal_of(record_with_item(R"({"at": 65, "kind": "checkpoint"})")),
                HasSubstr("checkpoint at bar 17, beat 2 is not between"));
    EXPECT_THAT(refusal_of(record_with_item(R"({"at": 1e300, "kind": "checkpoint"})")), HasSubstr("/items/0/at"));
    EXPECT_THAT(refusal_of(R"({"type": "chunk"})"), HasSubstr("not a track"));
}

TEST(ARecord, CannotClaimABadgeOrAMedal) {
    std::string text = track_record(track_with({}));
    EXPECT_THAT(refusal_of(text.insert(1, R"("fair": true,)")), HasSubstr("/fair: not a member"));
}

TEST(ARecord, MayListItsItemsInAnyOrder) {
    const std::string first = R"({"at": 4, "kind": "checkpoint"})";
    const std::string second = R"({"at": 8.333, "kind": "gate", "lane": 0})";
    EXPECT_EQ(read_record(core::NamedText{"a", record_with_item(first + "," + second)}).track,
              read_record(core::NamedText{"b", record_with_item(second + "," + first)}).track);
}

TEST(AReplayOfATrack, CarriesTheTrackAndVerifiesFromALink) {
    runner::Replay replay = opening(runner::TrackSetup{runner::lay_out_track(support::stamped_track(3, 20))});
    replay.name = "Hoppy";
    runner::Events events;
    runner::Run run(support::track_rules(), replay.setup, events);
    referee::Autopilot pilot(run.tuning(), referee::Skill::expert, run.seed());
    while (run.state() != runner::State::finished) {
        events.clear();
        step_on_tape(run, pilot.decide(referee::look_at(run)), events, replay);
    }
    const runner::Replay opened = replays::open_link(replays::replay_link(replay), support::shipped_rulesets());
    EXPECT_EQ(opened.setup.track.layout->def(), replay.setup.track.layout->def());
    EXPECT_FALSE(holds_track(replays::replay_text(replay)));

    replay.setup.track.layout = runner::lay_out_track(support::stamped_track(4, 20));
    EXPECT_NE(
        replays::verify_replay({"swapped", replays::replay_text(replay)}, support::shipped_rulesets()).verdict.fault,
        "");
}

TEST(AReplayOfATrack, CannotPassForADailyRunOrHideThatItIsPractice) {
    const auto reading = [](const runner::Replay& replay) {
        return [text = replays::replay_text(replay)] { replays::read_replay({"given", text}); };
    };
    const runner::SharedTrack track = runner::lay_out_track(track_with({}));
    runner::Replay daily = opening(runner::TrackSetup{track});
    daily.day = "2026-12-31";
    daily.setup.seed = 20261231;
    EXPECT_THAT(reading(daily), testing::ThrowsMessage<core::InputError>(HasSubstr("no seed, intro, stage or day")));
    runner::Replay late = opening(runner::TrackSetup{track, 1000});
    EXPECT_NO_THROW(reading(late)());
    late.marks = {};
    EXPECT_THAT(reading(late), testing::ThrowsMessage<core::InputError>(HasSubstr("practice")));
}

TEST(EveryChunkOfShipIt, StampedAndExportedIsTheSameChunkAgain) {
    const runner::Rulebook& ship = support::ship_rules();
    content::Sources sources{.approved = files::read_pack(files::shipped_folder()),
                             .packs = {{.name = "exported"}},
                             .rulesets = files::read_shipped_rulesets()};
    const auto stamp = [](const runner::Catalog& catalog, const runner::ChunkDef& chunk) {
        return editor::stamped({.name = "x " + chunk.id, .music = runner::Music::relic}, catalog, chunk, beats(8));
    };
    for (const runner::ChunkDef& chunk : ship.catalog.chunks) {
        const core::NamedText file = chunk_record(ship, stamp(ship.catalog, chunk), beats(8), beats(40));
        sources.packs.front().records.push_back({file.name, file.text});
    }
    const content::ContentDB database(sources, content::ValidationLevel::to_load);
    ASSERT_EQ(database.report(), "");
    const runner::Catalog& catalog = database.catalog(runner::Mode::ship);
    for (const runner::ChunkDef& chunk : ship.catalog.chunks) {
        const runner::ChunkDef& exported = *chunk_named(catalog, "x_" + chunk.id + "_8");
        EXPECT_EQ(exported.set_piece, chunk.set_piece);
        EXPECT_EQ(editor::with({}, editor::items_of_chunk(catalog, exported, runner::Music::relic, 0)),
                  editor::with({}, editor::items_of_chunk(ship.catalog, chunk, runner::Music::relic, 0)))
            << chunk.id;
    }
}

TEST(ARange, ThatWouldMakeNoChunkIsRefusedWithTheReason) {
    const TrackDef track =
        track_with({hazard_at(4, "pr_stack"), hazard_at(24, "pr_stack"), hazard_at(30, "laser_grid/timed")});
    const auto exporting = [&](int from, int until) {
        return [=, &track] { chunk_record(support::ship_rules(), track, beats(from), beats(until)); };
    };
    EXPECT_THAT(exporting(4, 25), testing::ThrowsMessage<core::InputError>(HasSubstr("8.0 s, and a chunk may last 7")));
    EXPECT_THAT(exporting(8, 16), testing::ThrowsMessage<core::InputError>(HasSubstr("nothing in that range")));
    EXPECT_THAT(exporting(28, 32), testing::ThrowsMessage<core::InputError>(HasSubstr("has no laser_grid/timed")));
}

}  // namespace
}  // namespace tracks
