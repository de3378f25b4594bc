#include <fmt/core.h>
#include <gmock/gmock.h>

#include "data/content/rulesets/next_version.hpp"
#include "data/content/tuning_file.hpp"
#include "sim/runner/replay/fingerprint.hpp"
#include "sim/runner/tracks/track_catalog.hpp"
#include "support/shipped_rules.hpp"
#include "system/files/read_pack.hpp"
#include "system/files/text_file.hpp"

namespace content {
namespace {

/// The approved records and their versions, in memory.
class Versions : public testing::Test {
protected:
    ContentDB load() const { return {sources, ValidationLevel::to_load}; }

    /// As `content approve --replace` does. Returns how many versions of `ruleset` that made.
    std::size_t approve(const std::string& text, const std::string& ruleset = "classic") {
        const RecordText record{fmt::format("new_{}.json", ++approvals), text};
        sources.packs = {{.name = "inbox", .records = {record}}};
        const ContentDB after = load();
        const std::vector<RulesetFile> added = next_versions(sources, after);
        for (const RulesetFile& version : added) {
            sources.rulesets.records.push_back({label_of(version.id), ruleset_text(version)});
        }
        std::erase_if(sources.approved.records,
                      [&](const RecordText& old) { return after.pack_records().at(0).replaces == old.name; });
        sources.approved.records.push_back(record);
        sources.packs.clear();
        return std::ranges::count(added, ruleset, [](const RulesetFile& file) { return file.id.name; });
    }

    std::vector<std::string> digests() const {
        const ContentDB database = load();
        std::vector<std::string> all;
        for (const runner::Rulebook& version : database.versions()) {
            if (version.mode() == runner::Mode::classic) {
                all.push_back(records_digest(version.catalog));
            }
        }
        return all;
    }

    static std::string rest(int weight, std::string_view name = "Rest") {
        return fmt::format(R"({{"type": "chunk", "id": "rest", "name": "{}", "weight": {}, "rows": []}})", name,
                           weight);
    }

    static std::string dart(std::string_view hint) {
        return fmt::format(R"({{"type": "hazard", "id": "projectile/dart", "name": "Dart", "lanes": 1, "width": 1.6,
                               "depth": 1.2, "bottom": 0, "top": 0.9, "dodge_hint": "{}"}})",
                           hint);
    }

    Sources sources{.approved = files::read_pack(files::shipped_folder()), .rulesets = files::read_shipped_rulesets()};
    int approvals = 0;
};

/// If this fails, an edit has stranded every replay of classic 1. Undo it, and make it with `content approve --replace`
/// or, for tuning, in the file of a new version.
TEST(Classic1, HasTheRecordsAndTuningThatItWasReleasedWith) {
    const runner::Rulebook* classic = support::shipped_rulesets().named({"classic", 1});
    ASSERT_NE(classic, nullptr);
    EXPECT_EQ(runner::fingerprint(classic->catalog), 0xc06fed4cf3afd11c);
    EXPECT_EQ(records_digest(classic->catalog), "626cc57227618a97");
    EXPECT_EQ(runner::fingerprint(classic->tuning), 0);
    const core::NamedText released = files::read_named(CLASSIC_1_TUNING);
    EXPECT_EQ(tuning_reference(read_tuning(released)), tuning_reference(classic->tuning));
}

TEST_F(Versions, OfTracksFollowTheOthersAndEarlierTracksKeepTheirRecords) {
    approve(R"({"type": "hazard", "id": "laser_grid/ground", "name": "Laser Grid", "lanes": 3, "width": 5.8,
                "depth": 1.2, "bottom": 0.1, "top": 0.4, "dodge_hint": "JUMP"})");
    const ContentDB database = load();
    const runner::Rulebook classic = database.rulebook();
    const runner::Rulesets rulesets(classic, database.versions());
    EXPECT_EQ(hazard_named(rulesets.of_track({.rules = 1})->catalog, "laser_grid/ground")->top, 0.5);
    EXPECT_EQ(hazard_named(rulesets.of_track({.rules = 2})->catalog, "laser_grid/ground")->top, 0.4);
    EXPECT_EQ(rulesets.current(runner::Mode::track).ruleset.version, 2);
    EXPECT_EQ(database.tracks().size(), support::shipped_tracks().size());
}

TEST_F(Versions, ThatAreShippedAreWholeAndTheLatestIsWhatIsApproved) {
    const ContentDB database = load();
    std::vector<RulesetFile> files = database.rulesets();
    std::ranges::copy(database.rulesets(runner::Mode::ship), std::back_inserter(files));
    std::ranges::copy(database.rulesets(runner::Mode::track), std::back_inserter(files));
    ASSERT_EQ(database.versions().size(), files.size());
    for (std::size_t index = 0; index < database.versions().size(); ++index) {
        EXPECT_EQ(records_digest(database.versions()[index].catalog), files[index].digest);
    }
    EXPECT_FALSE(database.differs_from_ruleset());
}

TEST_F(Versions, EachKeepTheirOwnCopyOfARecordThatIsReplacedAgainAndAgain) {
    std::vector<std::string> expected = digests();
    for (const std::string& record : {rest(1), rest(2), dart("JUMP"), rest(3), dart("LANE")}) {
        EXPECT_EQ(approve(record), 1);
        expected.push_back(records_digest(load().catalog()));
    }
    EXPECT_EQ(digests(), expected);
    EXPECT_EQ(load().rulebook().ruleset.version, std::ssize(expected));
}

TEST_F(Versions, OfOneModeAreMadeWithoutTouchingTheOther) {
    const std::vector<std::string> classic = digests();
    const std::string ship = records_digest(load().catalog(runner::Mode::ship));
    EXPECT_EQ(
        approve(R"({"type": "perk", "id": "stash", "name": "Stash", "story": "All.", "traits": {"kept_on_hit": 1}})",
                "ship"),
        1);
    const ContentDB database = load();
    EXPECT_EQ(digests(), classic);
    EXPECT_EQ(database.rulebook(runner::Mode::ship).ruleset, (runner::RulesetId{"ship", 2}));
    EXPECT_EQ(records_digest(database.versions().at(classic.size()).catalog), ship);
}

TEST_F(Versions, AreNotMadeForWordsAlone) {
    approve(rest(1));
    const std::vector<std::string> before = digests();
    EXPECT_EQ(approve(rest(1, "Siesta")), 0);
    EXPECT_EQ(digests(), before);
}

TEST_F(Versions, LeaveOutARecordAddedByHandUntilTheNextApprovalGivesItOne) {
    const std::vector<std::string> before = digests();
    sources.approved.records.push_back({"by_hand.json", rest(1)});
    EXPECT_TRUE(load().differs_from_ruleset());
    EXPECT_EQ(digests(), before);
    EXPECT_EQ(approve(dart("JUMP")), 2);
    EXPECT_FALSE(load().differs_from_ruleset());
}

TEST_F(Versions, HaveTheirOwnTuningWhichTheNextInherits) {
    RulesetFile faster = load().rulesets().back();
    ++faster.id.version;
    faster.tuning_text = R"({"base_speed": 15})";
    sources.rulesets.records.push_back({"faster.json", ruleset_text(faster)});
    approve(rest(1));
    const ContentDB database = load();
    EXPECT_EQ(database.rulebook().tuning.base_speed, 15);
    EXPECT_EQ(database.versions().front().tuning.base_speed, 12);
}

TEST_F(Versions, AreLeftOutWhereAPackNeedsALaterRecord) {
    approve(dart("JUMP"));
    const std::string attack = R"({"type": "attack", "id": "dart", "projectile": "projectile/dart"})";
    sources.packs = {{.name = "pack", .records = {{"attack.json", attack}}}};
    const ContentDB database = load();
    EXPECT_EQ(database.report(), "");
    ASSERT_EQ(std::ranges::count(database.versions(), runner::Mode::classic, &runner::Rulebook::mode), 1);
    EXPECT_EQ(database.versions()[0].ruleset, database.rulebook().ruleset);
}

TEST_F(Versions, AreRefusedByFileAndPlaceWhenFaulty) {
    const std::string first = sources.rulesets.records.at(0).text;
    sources.rulesets.records.push_back({"twin.json", first});
    sources.rulesets.records.push_back({"cut.json", first.substr(0, 40)});
    sources.rulesets.records.push_back({"odd.json", R"({"name": "classic", "version": 0, "tuning": 3})"});
    for (const char* fault : {"twin.json: /version: must be unique", "cut.json: not valid JSON",
                              "odd.json: /version: found 0", "odd.json: /tuning: found 3"}) {
        EXPECT_THAT(load().report(), testing::HasSubstr(fault));
    }
}

}  // namespace
}  // namespace content
