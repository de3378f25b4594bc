#include "engine/json/json.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <utf8.h>

#include <nlohmann/json.hpp>

#include "engine/core/random.hpp"
#include "engine/json/syntax_error.hpp"
#include "support/scratch_folder.hpp"

namespace json {
namespace {

using namespace std::string_view_literals;

/// Empty if the text parses.
std::string refusal_of(std::string_view text) {
    try {
        parse_json(text, "a.json");
    } catch (const core::InputError& error) {
        return error.what();
    }
    return "";
}

TEST(ReadJson, SkipsCommentsButNotTheirLikenessInsideText) {
    const std::string text =
        "\xEF\xBB\xBF// Mine, café.\r\n{\"url\": \"a://b /* c */\", /* \"old\": 1,\n*/\n"
        "\"list\": [1, // one\n 2.0]} // The end";
    EXPECT_EQ(parse_json(text, "a.json").dump(), R"({"list":[1,2],"url":"a://b /* c */"})");
}

TEST(ParseJson, GivesTheLineOnWhichAMissingCommaBelongs) {
    for (const char* line_end : {"\n", "\r\n", "\r"}) {
        EXPECT_EQ(refusal_of(fmt::format(R"({{{0}"name": "Zoë" // Me.{0}{0}"bits": 5}})", line_end)),
                  R"(a.json: not valid JSON: line 2, column 14: a comma is missing before "bits")");
    }
}

TEST(ParseJson, NamesEachSlipInPlainWords) {
    const std::initializer_list<std::pair<std::string_view, std::string_view>> slips{
        {R"({"meta":{"version":2},"player_name":"Ada" "progress":{"bits":500}})", "line 1, column 42: a comma is miss"},
        {R"({"meta":{"version":1},"no_flashes":true,})", "line 1, column 40: a trailing comma before the }"},
        {"[1,\n2, // two\n]", "line 2, column 2: a trailing comma before the ]"},
        {"{},\n", "a trailing comma at the end"},
        {"[1,,2]", "a comma too many"},
        {"[{} {}]", "a comma is missing before {"},
        {"{“a”: 1}", "column 2: curly quotes"},
        {"{\"a\": \"b”,\n\"c\": 1}", "column 9: curly quotes"},
        {"{\"a”: 1, \"c\": 1}", "column 4: curly quotes"},
        {"{'a': 1}", "single quotes must be double"},
        {"{größe: 1}", R"(a name must be in double quotes: "größe")"},
        {R"({"a": Zoë})", R"(text must be in double quotes: "Zoë")"},
        {R"({"a" 1})", R"(a colon is missing after "a")"},
        {R"({"a" = 1})", "a colon goes between"},
        {R"({"a": 1; "b": 2})", "semicolon"},
        {R"({"a": , "b": 2})", "a value is missing before the comma"},
        {"{\"a\": \"b,\n\"c\": 1}", R"(line 1, column 7: the text that starts here has no closing ")"},
        {R"({"a": "say "hi" now"})", R"(has one inside that must be \")"},
        {"{\n\"a\": [1, 2\n}", "line 3, column 1: found }, but the [ on line 2 still lacks its ]"},
        {R"({"a": [1, "b": 2})", "the [ on line 1 still lacks its ]"},
        {"{\"a\": {\"b\": 1}\n", "the { on line 1 lacks its }"},
        {R"("a": 1})", "the { that must open the file is missing"},
        {R"({"a": 1}})", "a } too many"},
        {"{}\n{}", "line 2, column 1: there is more text after the end"},
        {"{\n/* note\n}", "line 2, column 1: the comment that starts here is never closed"},
        {"# note\n{}", "a comment must start with //"},
        {"", "the file is empty"},
        {" \r\n", "the file is empty"},
        {"// note", "only comments"},
        {"[True]", "True must be in lower case: true"},
        {"[None]", "None must be null"},
        {"[yes]", "yes must be true or false"},
        {"[NaN]", "NaN is not a plain number"},
        {"[-Infinity]", "-Infinity is not a plain number"},
        {"[.5]", ".5 is not a plain number"},
        {"[+5]", "+5 is not a plain number"},
        {"[007]", "007 is not a plain number"},
        {"[80%]", "80% is not a plain number"},
        {"[1e999]", "1e999 is too large"},
        {"[−1]", "minus sign"},
        {R"({"a": 0,8})", "a number cannot hold a comma"},
        {R"(["C:\Users"])",
         R"(column 5: this backslash starts no escape that JSON has; for a backslash itself, write \\)"},
        {R"(["\ud83d alone"])", "this backslash"},
        {"[\"a\tb\"]", "a tab inside quotes"},
        {"{\"a\":\u00A01}", "column 6: a no-break space"},
        {"[1\u200B]", "column 3: an invisible character"},
        {"[1，2]", "full-width comma"},
        {"```json\n{}\n```", "``` around the text"},
        {"{\n<<<<<<< HEAD\n}", "merge conflict"},
        {R"({\rtf1\ansi})", "saved as plain text"},
        {"\xFF\xFE{\0}\0"sv, "UTF-16"},
        {"{\0}\0"sv, "UTF-16"},
        {"\0\0\0\0\0\0"sv, "the file is damaged"},
        {"{\n\"Zo\xEB\": 1}", "line 2, column 4: a letter is in another encoding; the file must be saved as UTF-8"},
        {"{\"a\": 1,\n\"a\": 2}", R"(line 2, column 1: "a" is given twice)"},
        {R"({"a": 1, "\u0061": 2})", R"("a" is given twice)"},
    };
    for (const auto& [text, cause] : slips) {
        EXPECT_THAT(refusal_of(text), testing::HasSubstr(std::string(cause))) << text;
    }
}

constexpr std::string_view every_form =
    R"({"näme": "Zoë 日本 \"\u00e9\ud83d\ude00\n", "list": [-1.5e3, 0, true, null, [], {}],
    "inner": {"on": false}})";

TEST(ParseJson, SaysThatAFileIsCutShortWhereverItIsCut) {
    for (std::size_t size = 1; size < every_form.size(); ++size) {
        EXPECT_THAT(refusal_of(every_form.substr(0, size)), testing::HasSubstr("cut short")) << size;
    }
}

TEST(ParseJson, FindsASlipInWhatTheLibraryRefusesAndInNothingElse) {
    constexpr std::string_view typed = "\"\\/*,:[]{}-.e0u \n\t\xC3\xA9\x1B";
    core::Random random(1);
    for (int round = 0; round < 3000; ++round) {
        std::string text(every_form);
        for (int edits = 1 + random.below(3); edits > 0; --edits) {
            text.replace(random.below(static_cast<int>(text.size())), random.below(3),
                         typed.substr(random.below(static_cast<int>(typed.size())), random.below(3)));
        }
        const std::string refusal = refusal_of(text);
        ASSERT_EQ(find_syntax_error(text).has_value(), !refusal.empty()) << text;
        ASSERT_TRUE(utf8::is_valid(refusal)) << text;
        ASSERT_EQ(refusal.find_first_of("\r\n\t\x1B"), std::string::npos) << text;
        ASSERT_LT(refusal.size(), 200U) << text;
    }
}

TEST(Shown, KeepsLettersWholeAndSpellsOutOnlyWhatCannotBeSeen) {
    EXPECT_EQ(shown("Zoë 日本"), "\"Zoë 日本\"");
    EXPECT_EQ(shown("a\u00A0b\n"), R"("a\u00a0b\n")");
    std::string letters;
    for (int count = 0; count < 59; ++count) {
        letters += "é";
    }
    EXPECT_EQ(shown(letters + "éé"), "\"" + letters + "...");
}

}  // namespace
}  // namespace json
