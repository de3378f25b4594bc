#include "data/content/tuning_file.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "engine/core/input_error.hpp"

namespace content {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class TuningFile : public testing::Test {
protected:
    static runner::Tuning load(std::string_view text) { return read_tuning({"tuning.json", std::string(text)}); }

    static std::string refusal_of(std::string_view text) {
        try {
            load(text);
        } catch (const core::InputError& error) {
            return error.what();
        }
        return "accepted";
    }
};

TEST_F(TuningFile, SetsEveryTypeOfValueAndLeavesTheRestAlone) {
    const runner::Tuning tuning = load(R"({"base_speed": 15, "max_hp": 3.0, "roll_duration": 0.5,
        "run_intro_enabled": false, "run_intro_short_beats": ["Go"], "run_intro_short_beat_times": [1]})");
    EXPECT_EQ(tuning.base_speed, 15);
    EXPECT_EQ(tuning.max_hp, 3);
    EXPECT_EQ(tuning.roll_duration.ticks, 30);
    EXPECT_FALSE(tuning.run_intro_enabled);
    EXPECT_THAT(tuning.run_intro_short_beats, ElementsAre("Go"));
    EXPECT_THAT(tuning.run_intro_short_beat_times, ElementsAre(1));
    EXPECT_EQ(tuning.gravity, 28);
}

TEST_F(TuningFile, SuggestsTheNameThatWasMeant) {
    EXPECT_THAT(refusal_of(R"({"base_sped": 15})"),
                HasSubstr(R"(tuning.json: unknown tuning name "base_sped" (did you mean "base_speed"?))"));
    EXPECT_THAT(refusal_of(R"({"colour": 15})"), testing::Not(HasSubstr("did you mean")));
}

TEST_F(TuningFile, ReportsEveryWrongValueWithWhatIsAllowed) {
    EXPECT_THAT(refusal_of(R"({"base_speed": -1, "max_hp": 2.5, "gravity": "28", "run_intro_enabled": 1,
                               "tier_difficulties": [0, 0, 0, 2], "run_intro_full_beats": [3]})"),
                AllOf(HasSubstr("/base_speed: found -1; must be a number from 1 to 60"),
                      HasSubstr("/max_hp: found 2.5; must be a whole number"), HasSubstr(R"(/gravity: found "28")"),
                      HasSubstr("/run_intro_enabled: found 1; must be true or false"),
                      HasSubstr("found [0,0,0,2]; must be a list of numbers from 0 to 1"),
                      HasSubstr("must be a list of texts")));
}

TEST_F(TuningFile, RefusesValuesThatContradictEachOther) {
    EXPECT_THAT(refusal_of(R"({"base_speed": 20, "max_speed": 19})"),
                HasSubstr("tuning.json: base_speed must not exceed max_speed"));
}

TEST_F(TuningFile, RefusesWhatIsNotOneFlatObject) {
    EXPECT_THAT(refusal_of(""), HasSubstr("tuning.json: not valid JSON"));
    EXPECT_THAT(refusal_of(R"({"gravity": 1e999})"), HasSubstr("tuning.json: not valid JSON"));
    EXPECT_THAT(refusal_of("[1]"), HasSubstr("must be an object"));
    EXPECT_THAT(refusal_of(R"({"gravity": 20, "gravity": 30})"), HasSubstr(R"("gravity" is given twice)"));
}

TEST_F(TuningFile, RefusesADocumentPastItsLimits) {
    EXPECT_THAT(refusal_of(std::string(100'000, '[')), HasSubstr("limit of 16 levels"));
    std::string long_list = "[";
    for (int item = 0; item < 21000; ++item) {
        long_list += "0,";
    }
    EXPECT_THAT(refusal_of(long_list + "0]"), HasSubstr("limit of 20000"));
}

TEST_F(TuningFile, TakesBackEveryDefaultAsTheReferencePrintsIt) {
    const std::string reference = '\n' + tuning_reference({});
    for (const runner::Tunable& tunable : runner::tunables()) {
        const std::string opening = fmt::format("\n{} = ", tunable.name);
        ASSERT_THAT(reference, HasSubstr(opening));
        const std::size_t start = reference.find(opening) + opening.size();
        const std::string value = reference.substr(start, reference.find_first_of(" \n", start) - start);
        EXPECT_EQ(refusal_of(fmt::format(R"({{"{}": {}}})", tunable.name, value)), "accepted");
    }
}

}  // namespace
}  // namespace content
