// A seeded monkey presses, types and clicks its way through the whole game, which must survive it and keep sound files.
#include <gmock/gmock.h>

#include "support/saved_in.hpp"
#include "support/scratch_folder.hpp"
#include "tools/load_rules.hpp"
#include "tools/play/session.hpp"

namespace game {
namespace {

using present::Place;

class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {}

    input::Input frame() {
        input::Input input{.held = {.move = {tilt(), tilt()}, .look = {tilt(), 0}},
                           .interrupted = random_.chance(0.002)};
        if (random_.chance(0.5)) {
            input.events.push_back(event());
        }
        return input;
    }

    glm::vec2 window() { return {200 + random_.below(3000), 150 + random_.below(1500)}; }

private:
    float tilt() { return static_cast<float>(1.4 * random_.unit() - 0.7); }

    input::InputEvent event() {
        using enum input::Action;
        constexpr std::array usual{accept, accept, accept, up, down, down, down, left, right, page_on, demonstrate};
        const int sort = random_.below(100);
        if (sort < 3) {
            return input::Typed{std::array{"7", "é", "兎", " ", "\t"}.at(random_.below(5))};
        }
        if (sort < 10) {
            return input::Pointer{640 + 900 * tilt(), 360 + 500 * tilt(), true};
        }
        const auto any = static_cast<input::Action>(random_.below(static_cast<int>(satchel) + 1));
        const input::Actions actions = sort < 14
                                           ? input::Actions{input::Action::pause, back}
                                           : input::Actions{sort < 40 ? any : usual.at(random_.below(usual.size()))};
        return input::Press{actions, static_cast<input::Device>(random_.below(2)), random_.chance(0.1), false, "F1"};
    }

    core::Random random_;
};

TEST(Monkeys, GetEverywhereAndBreakNothing) {
    const support::ScratchFolder folder;
    const std::set everywhere{Place::hub,         Place::runner_menu, Place::runner_game, Place::tutorial,
                              Place::replay,      Place::show_me,     Place::region,      Place::lab,
                              Place::tracks_menu, Place::editor,      Place::quit};
    // It is free to leave a control with no key, or to give two the same.
    const auto none_about_files = testing::Each(testing::HasSubstr("under Controls"));
    std::set<Place> visited;
    for (std::uint64_t seed = 1; seed <= 8 || (seed <= 60 && visited != everywhere); ++seed) {
        Monkey monkey(seed);
        tools::Session session({.scene = static_cast<tools::StartScene>(seed % 4), .seed = seed},
                               files::folder_store(folder.path()));
        for (int frame = 0; frame < 2000 && session.game().running(); ++frame) {
            session.advance(monkey.frame(), 1.0 / 15, {1280, 720});
            visited.insert(session.game().router().place());
            if (frame % 10 == 0) {
                session.game().draw(monkey.window());
            }
        }
        session.advance({.quit = true}, 0, {1280, 720});
        EXPECT_THAT(session.state().notices(), none_about_files) << seed;
    }
    EXPECT_EQ(visited, everywhere);
    const saves::GameState saved = support::saved_in(folder.path());
    EXPECT_THAT(saved.notices(), none_about_files);
    const game::GameRules rules = tools::load_game_rules({});
    for (const std::string& id : saved.replays().ids()) {
        EXPECT_NO_THROW(saved.replays().open(id, rules.rulesets())) << id;
    }
}

}  // namespace
}  // namespace game
