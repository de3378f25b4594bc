#include "support/shipped_rules.hpp"
#include "support/write_zip.hpp"
#include "tools/corridor_program.hpp"

namespace tools {
namespace {

using testing::HasSubstr;

class Packs : public Corridor {
protected:
    const std::string liar = R"({"type":"hazard","id":"liar","name":"After","lanes":3,"width":5.6,"depth":1.2,
                                 "bottom":1.1,"top":4,"dodge_hint":"JUMP"})";
    const std::string lie =
        R"({"type":"chunk","id":"lie","tier":1,"weight":1000,"rows":[{"at":0,"hazards":[{"hazard":"liar"}]}]})";
};

TEST_F(Packs, FailTheCheckWithAFalseHintAndAreToldTheTrueOne) {
    folder.write("pack/hazard.json", liar);
    folder.write("pack/chunk.json", lie);
    const Finished checked = run("content check pack");
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.err, testing::ContainsRegex("pack/hazard.json: /dodge_hint: is JUMP, .* ROLL\n"));

    const Finished proved = run("prove --only hints --content pack");
    EXPECT_EQ(proved.status, 1);
    EXPECT_THAT(proved.out, HasSubstr("UNFAIR: liar: /dodge_hint: is JUMP"));
}

TEST_F(Packs, AreProvedUnderTheTuningThatIsGiven) {
    folder.write("heavy.json", R"({"gravity": 60})");
    const Finished finished = run("prove --only hints --config heavy.json");
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.out, HasSubstr("corridor prove --only hints --config 'heavy.json'"));
}

TEST_F(Packs, PlayTheSameFromAZipAndAFolderInEitherOrder) {
    folder.write("both/hazard.json", liar);
    folder.write("both/chunk.json", lie);
    folder.write("chunks/chunk.json", lie);
    support::write_zip(folder.path() / "hazards.zip", {{"hazards/hazard.json", liar}, {"__MACOSX/._hazard.json", "x"}});
    const std::string sim = "sim --seconds 20 --autopilot perfect ";
    const Finished together = run(sim + "--content both --record a.replay");
    EXPECT_NE(together.out, run(sim).out);
    EXPECT_EQ(run(sim + "--content chunks --content hazards.zip").out, together.out);
    EXPECT_EQ(run("verify --content hazards.zip --content chunks a.replay").status, 0);
    EXPECT_THAT(run("content check chunks hazards.zip").err, HasSubstr("hazards.zip/hazards/hazard.json: /dodge_hint"));
    expect_refusal("sim --content both --content chunks",
                   R"(chunks/chunk.json: /id: found "lie"; must be unique, but both/)");
    expect_refusal("content approve hazards.zip", "unpack it first");
}

TEST_F(Packs, SayWhichFilesTheyLeaveOutAndStillLoad) {
    folder.write("pack/a.json", R"({"type": "chunk", "id": "rest", "rows": []})");
    folder.write("pack/b.json.txt", lie);
    for (const char* command : {"sim --seconds 0 --content pack", "content check pack"}) {
        const Finished finished = run(command);
        EXPECT_EQ(finished.status, 0);
        EXPECT_THAT(finished.err, HasSubstr("pack/b.json.txt: left out"));
    }
}

TEST_F(Packs, HaveOnlyWhatTheyTouchProved) {
    folder.write("pack/rest.json", R"({"type": "chunk", "id": "rest", "rows": []})");
    const runner::Catalog& shipped = support::shipped_rules().catalog;
    const std::size_t chunks = shipped.chunks.size() + 1;
    const Finished finished = run("content check pack");
    EXPECT_THAT(finished.out, HasSubstr(fmt::format("Tried 0 of {} hazards, 1 of {} chunks and 0 of {} bosses",
                                                    shipped.hazards.size(), chunks, shipped.bosses.size())));
    EXPECT_THAT(finished.err, HasSubstr(fmt::format("] {0}/{0}\n", chunks)));
}

TEST_F(Packs, AnswerForTheShippedChunksThatUseAHazardWhichTheyReplace) {
    folder.write("pack/flood.json",
                 R"({"type": "hazard", "id": "comment_flood", "name": "Flood", "lanes": 2, "width": 8,
                                        "depth": 1.2, "bottom": 0, "top": 4, "dodge_hint": "LANE"})");
    const Finished finished = run("content check pack");
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, testing::ContainsRegex("approved/chunks/.*: unfair: no way through"));
}

}  // namespace
}  // namespace tools
