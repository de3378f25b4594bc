// These run a copy of the program, so that the content beside it is theirs to change.
#include "support/tiny_region.hpp"
#include "tools/corridor_program.hpp"

namespace tools {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Approve : public Corridor {
protected:
    Approve() {
        program = folder.path() / "corridor";
        fs::copy_file(CORRIDOR_PROGRAM, program);
        support::copy_corridor_records(folder.path() / "content/approved");
        fs::copy(support::tiny_region_folder(), folder.path() / "content/inbox");
    }

    std::ptrdiff_t left_in_inbox() const {
        return std::distance(fs::directory_iterator(folder.path() / "content/inbox"), fs::directory_iterator());
    }

    std::string approved(const std::string& name) const { return folder.read("content/approved/" + name); }

    const std::string tougher_stub = R"({"type": "creature", "id": "stub", "name": "Stub", "health": 40,
                                         "dens": [{"site": {"spot": "sandbox_pit"}}]})";
};

TEST_F(Approve, MovesRecordsThatReferToEachOtherIntoTheFoldersOfTheirTypes) {
    const std::string quest = folder.read("content/inbox/quest.json");
    const Finished finished = run("content approve content/inbox/*.json content/inbox/quest.json");
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_THAT(finished.out, HasSubstr("Approved 6 of 6."));
    EXPECT_EQ(approved("quests/lost_spade.json"), quest);
    EXPECT_EQ(left_in_inbox(), 0);
}

TEST_F(Approve, RefusesARecordWhoseReferencesAreStillInTheInbox) {
    const Finished finished = run("content approve content/inbox/creature.json");
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr(R"(unknown spot "sandbox_pit")"));
    EXPECT_EQ(left_in_inbox(), 6);
}

TEST_F(Approve, LeavesAFaultyRecordAndAllThatNeedItAndMovesTheRest) {
    folder.write("content/inbox/creature.json", R"({"type": "creature", "id": "stub", "name": "Stub", "health": 0})");
    const Finished finished = run("content approve content/inbox");
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.out, HasSubstr("Approved 2 of 6."));
    EXPECT_THAT(approved("regions/sandbox.json") + approved("items/spade.json"), HasSubstr("Spade"));
    EXPECT_EQ(left_in_inbox(), 4);
}

TEST_F(Approve, ReplacesARecordOnlyWhenAskedAndKeepsTheOldOne) {
    run("content approve content/inbox");
    const std::string old = approved("creatures/stub.json");
    folder.write("stub.json", tougher_stub);
    EXPECT_THAT(run("content approve stub.json").err, HasSubstr("pass --replace"));
    EXPECT_EQ(approved("creatures/stub.json"), old);

    EXPECT_EQ(run("content approve --replace stub.json").status, 0);
    EXPECT_EQ(approved("creatures/stub.json"), tougher_stub);
    EXPECT_EQ(folder.read("stub.replaced"), old);
}

TEST_F(Approve, RefusesAReplacementThatBreaksAnApprovedRecord) {
    run("content approve content/inbox");
    folder.write("stub.json", R"({"type": "creature", "id": "stub", "name": "Homeless"})");
    EXPECT_THAT(run("content approve --replace stub.json").out, HasSubstr("Approved 0 of 1."));
}

TEST_F(Approve, FindsAnotherNameWhereAFileIsInTheWay) {
    const std::string other = R"({"type": "creature", "id": "other", "name": "Other"})";
    folder.write("content/approved/creatures/stub.json", other);
    EXPECT_EQ(run("content approve content/inbox").status, 0);
    EXPECT_EQ(approved("creatures/stub.json"), other);
    EXPECT_THAT(approved("creatures/stub_2.json"), HasSubstr("Stub"));
}

TEST_F(Approve, PutsEverythingBackIfOneFileCannotBeMoved) {
    folder.write("content/approved/quests", "a file where the folder should be");
    expect_refusal("content approve content/inbox", "quest.json: cannot be moved");
    EXPECT_EQ(left_in_inbox(), 6);
    EXPECT_FALSE(fs::exists(folder.path() / "content/approved/regions/sandbox.json"));
}

TEST_F(Approve, RefusesWhatIsMissingOrApprovedAlready) {
    expect_refusal("content approve content/inbox absent.json", "absent.json: cannot be read");
    expect_refusal("content approve content/approved/tools", "is approved already");
    EXPECT_EQ(left_in_inbox(), 6);
}

TEST_F(Approve, IsTheOnlyWayInSinceTheInboxIsNeverLoaded) {
    folder.write("content/inbox/broken.json", "{");
    EXPECT_EQ(run("sim --seconds 1").status, 0);
    expect_refusal("sim --seconds 1 --content content/inbox", "broken.json: not valid JSON");
}

}  // namespace
}  // namespace tools
