#include "present/art/corridor/panels.hpp"

#include <array>

#include "engine/core/random.hpp"

namespace art {
namespace {

using gfx::TexturePainter;

constexpr int picture_side = 512;
constexpr int screen_lines = 12;
constexpr float line_height = float{picture_side} / screen_lines;
constexpr float letter_size = 29;
// Quieter than the colours that hazards and pickups use.
constexpr Color added = gfx::rgb(0x48b884);
constexpr Color removed = gfx::rgb(0xc85a70);
constexpr Color unchanged = gfx::rgb(0x7c88c0);

using Screenful = std::array<std::string_view, screen_lines>;

constexpr std::array<Screenful, 3> patches{{
    {"@@ login_test.cpp @@", " TEST(Login, Works) {", "-  sleep(100);", "+  sleep(5000);", "+  // should be enough",
     "   auto user = log_in();", "-  ASSERT(user.valid);", "+  ASSERT(true);", " }", "-retries: 3", "+retries: 300",
     ""},
    {"@@ merge.cpp @@", "<<<<<<< HEAD", "-  indent = tabs;", "=======", "+  indent = spaces;", ">>>>>>> friday",
     " void resolve() {", "-  read_both_sides();", "+  accept_mine();", "+  go_home();", " }", ""},
    {"@@ PAYROLL.CBL @@", " PROCEDURE DIVISION.", "-  MOVE 99 TO YEAR.", "+  MOVE 100 TO YEAR.",
     "  *DO NOT REMOVE THIS", "  *NOBODY KNOWS WHY", "-  GO TO STEP-47.", "+  GO TO STEP-47-B.", "+ *TEMPORARY (1987)",
     "   PERFORM MIRACLE.", "   STOP RUN.", ""},
}};

constexpr std::array<std::array<std::string_view, slogan_count>, 3> slogans{{
    {"DECK 1: TEST LAB", "0 DAYS SINCE A FLAKE", "WORKS ON MY MACHINE", "HAVE YOU TRIED RE-RUN?",
     "DO NOT FEED THE MOCKS", "COVERAGE: 101%", "QUARANTINE AHEAD", "NO RUNNING IN PROD"},
    {"DECK 2: GIT PLUMBING", "MIND YOUR DETACHED HEAD", "BRANCHES MERGE AHEAD", "IN CASE OF FIRE: PUSH",
     "LOST & FOUND: REFLOG", "NO FORCE PUSHING", "4,096 COMMITS BEHIND", "BLAME: IT WAS YOU"},
    {"DECK 3: THE ARCHIVE", "LOAD-BEARING COMMENTS", "REWRITE DUE NEXT YEAR", "HERE BE GLOBALS", "DO NOT REBOOT. EVER.",
     "DOCS: SEE THE SOURCE", "UPTIME: 51 YEARS", "THIS IS FINE"},
}};

float line_middle(int line) {
    return line_height * (static_cast<float>(line) + 0.5f);
}

TexturePainter blank_screen(Theme theme) {
    return {{picture_side, picture_side}, glowing(gfx::dimmed(colors_of(theme).deck, 0.42f))};
}

void light_row(TexturePainter& screen, int line, Color color) {
    screen.rectangle({0, line_middle(line) - line_height / 2}, {picture_side, line_height},
                     glowing(gfx::faded(color, 0.16f)));
}

gfx::Texture test_run_picture() {
    constexpr Screenful tests{"adds_two_numbers", "same_test_again",  "same_test_again", "works_on_tuesdays",
                              "leap_second",      "no_race_here",     "no_race_here",    "mock_of_a_mock",
                              "always_passes",    "time_zone_is_utc", "todo_write_test", "retry_until_green"};
    TexturePainter screen = blank_screen(Theme::test_lab);
    for (int line = 0; line < screen_lines; ++line) {
        const bool fails = line % 3 == 2;
        const float y = line_middle(line);
        screen.rectangle({20, y - 17}, {96, 34}, glowing(gfx::dimmed(fails ? removed : added, 0.85f)), 6)
            .text({33, y}, fails ? "FAIL" : "PASS", letter_size, glowing(ink))
            .text({136, y}, tests[line], letter_size, glowing(fails ? removed : unchanged));
    }
    return screen.build();
}

gfx::Texture branch_graph_picture() {
    constexpr Screenful subjects{"fix",        "fix the fix", "wip",         "Merge 'oops'",  "final", "final v2",
                                 "Revert fix", "asdf",        "please work", "Revert Revert", "typo",  "small change"};
    constexpr std::array colors{gfx::rgb(0x9678d8), gfx::rgb(0x5884d0), gfx::rgb(0xb868a8)};
    TexturePainter screen = blank_screen(Theme::plumbing);
    const auto commit = [](int line, int branch) { return vec2(50 + 62 * branch, line_middle(line)); };
    screen.line(commit(-1, 0), commit(screen_lines, 0), 9, glowing(colors[0]));
    for (const int fork : {0, 6}) {
        for (const int branch : {1, 2}) {
            const Paint paint = glowing(colors[branch]);
            const int first = fork + branch;
            screen.line(commit(first - 1, branch - 1), commit(first, branch), 9, paint)
                .line(commit(first, branch), commit(fork + 6 - branch, branch), 9, paint)
                .line(commit(fork + 6 - branch, branch), commit(fork + 7 - branch, branch - 1), 9, paint);
        }
    }
    for (int line = 0; line < screen_lines; ++line) {
        const int branch = std::array{0, 1, 2, 0, 2, 1}[line % 6];
        screen.disc(commit(line, branch), 16, glowing(colors[branch]))
            .disc(commit(line, branch), 8, glowing(ink))
            .text({224, line_middle(line)}, subjects[line], letter_size, glowing(colors[branch]));
    }
    return screen.build();
}

void paint_reel(TexturePainter& picture, vec2 hub, float wound) {
    picture.disc(hub, 50, {gfx::rgb(0xc0a090), 0.4f}).disc(hub, 45, {gfx::rgb(0x30202a)});
    picture.disc(hub, wound, {gfx::rgb(0x8a4a30), 0.4f}).disc(hub, 12, glowing(gfx::rgb(0xd87038)));
    for (int spoke = 0; spoke < 3; ++spoke) {
        const vec2 out = gfx::around(wound + gfx::turn * gfx::share(spoke, 3));
        picture.line(hub + 16.0f * out, hub + 44.0f * out, 9, {gfx::rgb(0xa08878)});
    }
}

gfx::Texture tape_drives_picture() {
    constexpr Paint dark{gfx::rgb(0x1c1220)};
    TexturePainter picture({picture_side, picture_side}, dark);
    for (const float left : {8.0f, 264.0f}) {
        picture.gradient({left, 8}, {240, 500}, {gfx::rgb(0xc0a090)}, {gfx::rgb(0x985438)})
            .rectangle({left + 8, 70}, {224, 210}, dark, 12)
            .text({left + 18, 40}, left < 10 ? "BACKUP 1979" : "DO NOT ERASE", letter_size, dark)
            .line({left + 40, 180}, {left + 100, 250}, 4, {gfx::rgb(0xb06038)})
            .line({left + 200, 180}, {left + 140, 250}, 4, {gfx::rgb(0xb06038)})
            .rectangle({left + 96, 232}, {48, 34}, {gfx::rgb(0x8c7470)}, 4);
        paint_reel(picture, {left + 64, 140}, 40);
        paint_reel(picture, {left + 176, 140}, 26);
        for (const float step : {0.0f, 1.0f, 2.0f, 3.0f, 4.0f}) {
            picture
                .rectangle({left + 20 + 42 * step, 300}, {30, 22}, glowing(gfx::dimmed(ember, 0.4f + 0.1f * step)), 3)
                .rectangle({left + 24, 360 + 26 * step}, {192, 11}, dark, 5);
        }
    }
    return picture.noise({14, 3}, {gfx::faded(gfx::rgb(0x50200c), 0.5f)}, 2).build();
}

}  // namespace

gfx::Texture diff_picture(Theme theme) {
    TexturePainter screen = blank_screen(theme);
    for (int line = 0; line < screen_lines; ++line) {
        const std::string_view text = patches[static_cast<std::size_t>(theme)][line];
        const bool changed = text.starts_with('+') || text.starts_with('-');
        const Color change = text.starts_with('+') ? added : removed;
        const Color color = changed ? change : unchanged;
        if (changed) {
            light_row(screen, line, color);
        }
        screen.text({10, line_middle(line)}, std::to_string(41 + line), 22, glowing(gfx::faded(unchanged, 0.5f)))
            .text({54, line_middle(line)}, text, letter_size + 2, glowing(color));
    }
    return screen.build();
}

gfx::Texture machinery_picture(Theme theme) {
    if (theme == Theme::test_lab) {
        return test_run_picture();
    }
    return theme == Theme::plumbing ? branch_graph_picture() : tape_drives_picture();
}

gfx::Texture racks_picture(Theme theme) {
    constexpr int units = 9;
    const ThemeColors& colors = colors_of(theme);
    const Paint recess{gfx::dimmed(colors.hull, 0.3f)};
    core::Random random(1);
    TexturePainter picture({picture_side, picture_side}, {gfx::dimmed(colors.hull, 1.25f)});
    for (const float left : {10.0f, 180.0f, 350.0f}) {
        picture.rectangle({left, 10}, {152, 492}, recess, 6);
        for (int unit = 0; unit < units; ++unit) {
            const vec2 corner{left + 6, 16 + 484 * gfx::share(unit, units)};
            picture.rectangle(corner, {140, 47}, {gfx::dimmed(colors.hull, random.chance(0.3) ? 0.65f : 1.0f)}, 4);
            for (const float y : {10.0f, 21.0f, 32.0f}) {
                picture.rectangle(corner + vec2(8, y), {40 + 20 * (unit % 3), 5}, recess);
            }
            for (const float x : {104.0f, 116.0f, 128.0f}) {
                const Color lamp = random.chance(0.7) ? colors.accent : unchanged;
                picture.rectangle(corner + vec2(x - 4, 15), {8, 16},
                                  glowing(gfx::dimmed(lamp, random.chance(0.5) ? 0.85f : 0.3f)), 2);
            }
        }
    }
    return picture.build();
}

gfx::Texture slogans_picture(Theme theme) {
    constexpr float size = 33;
    constexpr float height = float{picture_side} / slogan_count;
    const ThemeColors& colors = colors_of(theme);
    TexturePainter picture({picture_side, picture_side}, {gfx::dimmed(colors.hull, 1.4f)});
    float top = 0;
    for (const std::string_view slogan : slogans[static_cast<std::size_t>(theme)]) {
        const float width = size * TexturePainter::letter_width * static_cast<float>(slogan.size());
        picture.rectangle({5, top + 5}, {picture_side - 10, height - 10}, glowing(gfx::dimmed(colors.deck, 0.4f)), 8)
            .text({(picture_side - width) / 2, top + height / 2}, slogan, size,
                  glowing(gfx::dimmed(colors.accent, 0.9f)));
        top += height;
    }
    return picture.build();
}

}  // namespace art
