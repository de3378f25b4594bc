// `corridor content play`, on the examples of the manual and on packs that stick.
#include <fstream>
#include <nlohmann/json.hpp>
#include <regex>

#include "system/files/read_pack.hpp"
#include "tools/corridor_program.hpp"

namespace tools {
namespace {

class ContentPlay : public Corridor {
protected:
    /// Every block of JSON on the page that follows a file's name.
    int save_examples_of(const std::string& page) const {
        std::ifstream file(std::filesystem::canonical(files::shipped_folder()) / "../../docs" / page);
        const std::regex named(R"(^`(\w+\.json)`.*)");
        int saved = 0;
        std::string name;
        for (std::string line; std::getline(file, line);) {
            if (std::smatch match; std::regex_match(line, match, named)) {
                name = match[1];
            } else if (line == "```json" && !name.empty()) {
                std::string record;
                std::getline(file, record, '`');
                folder.write("pack/" + std::exchange(name, ""), record);
                ++saved;
            }
        }
        return saved;
    }
};

TEST_F(ContentPlay, FinishesTheQuestsOfTheManualsExamples) {
    ASSERT_GE(save_examples_of("region-content.md") + save_examples_of("scripts.md"), 9);
    const Finished checked = run("content check pack");
    EXPECT_EQ(checked.status, 0) << checked.err;
    const Finished played = run("content play pack");
    EXPECT_EQ(played.status, 0) << played.err;
    EXPECT_THAT(played.out, testing::HasSubstr(R"({"quest":"loose_thread","region":"meadow","finished":true})"));
    EXPECT_THAT(played.out, testing::HasSubstr(R"({"quest":"green_build","region":"staging","finished":true})"));
}

TEST_F(ContentPlay, SaysWhereAQuestSticksWhoseKeyIsItsOwnReward) {
    folder.write("pack/key.json", R"({"type": "item", "id": "locked_key", "name": "Key", "caches":
        [{"id": "a", "site": {"spot": "green"}, "when": [{"quest": "locked_in", "state": "done"}]}]})");
    folder.write("pack/quest.json", R"({"type": "quest", "id": "locked_in", "title": "Locked In", "steps":
        [{"id": "find", "kind": "collect", "target": "locked_key", "text": "Find the key"}]})");
    const Finished played = run("content play pack --quest locked_in");
    EXPECT_EQ(played.status, 1);
    const auto line = nlohmann::json::parse(played.out);
    EXPECT_EQ(line["finished"], false);
    EXPECT_EQ(line["step"], "find");
    EXPECT_THAT(played.err,
                testing::HasSubstr(R"(locked_in sticks at step "find": nothing that it needs can be found)"));
}

TEST_F(ContentPlay, RefusesAQuestThatThereIsNot) {
    expect_refusal("content play --quest helo_world", R"(unknown quest "helo_world" (did you mean "hello_world"?))");
}

}  // namespace
}  // namespace tools
