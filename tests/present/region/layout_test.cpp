// Holds all the text that a region's interface really draws to the interface's rules, as shipped and at its longest.
#include <set>

#include "present/region/visiting.hpp"
#include "present/runner/layout_fault.hpp"
#include "sim/region/events.hpp"

namespace present {
namespace {

using input::Action;

/// What is wrong with `notes[index]`, a place to press, or nothing.
std::string region_target_fault(const std::vector<ui::Placement>& notes, std::size_t index, const ui::Grid& grid) {
    const ui::Rect place = notes[index].place;
    if (std::min(place.width, place.height) < grid.target() - 0.01f) {
        return "is too small";
    }
    if (!encloses(grid.edges(), place)) {
        return "leaves the screen";
    }
    for (const ui::Placement& line : notes) {
        const auto labels = [&](const ui::Placement& it) { return it.target && encloses(it.place, line.place); };
        if (!line.text.empty() && line.opacity > 0.5f && line.place.overlaps(place) &&
            std::ranges::none_of(notes, labels)) {
            return "covers " + line.text;
        }
    }
    return "";
}

class RegionLayouts : public Visiting {
protected:
    /// Turns the one scene through every shape of picture.
    void inspect() {
        using enum input::Device;
        play(0.5);
        for (const auto& [shape, used] : {std::pair{ui::Grid({360, 640}), touch},
                                          {ui::Grid({360, 640}), keyboard},
                                          {ui::Grid({640, 360}), touch},
                                          {ui::Grid({640, 360}), pad},
                                          {ui::Grid({2532, 1170}, 3, {141, 0, 141, 63}), touch},
                                          {ui::Grid({1170, 2532}, 3, {0, 141, 0, 102}), touch},
                                          {ui::Grid({844, 390}), touch},
                                          {ui::Grid({800, 600}), keyboard},
                                          {ui::Grid({1024, 768}), touch},
                                          {ui::Grid({5120, 1440}), keyboard},
                                          {ui::Grid({1280, 720}), pad}}) {
            grid = shape;
            device = used;
            scene->update(0);
            note_faults(drawn());
        }
    }

    void note_faults(const std::vector<ui::Placement>& notes) {
        for (std::size_t index = 0; index < notes.size(); ++index) {
            const ui::Placement& note = notes[index];
            if (note.opacity <= 0.99f || (note.text.empty() && !note.target)) {
                continue;
            }
            seen.insert(note.text);
            const std::string fault =
                note.target ? region_target_fault(notes, index, grid) : layout_fault(notes, index);
            if (!fault.empty()) {
                faults.insert(testing::PrintToString(std::pair(grid.edges().width, grid.edges().height)) + " " +
                              (note.target ? "A target" : note.text) + " " + fault);
            }
        }
    }

    /// Owns everything, has been everywhere and is at the last step of every quest.
    void play_veteran() {
        for (const auto& [id, item] : content.items) {
            progress.items[id] = 999;
        }
        for (const auto& [id, quest] : content.quests) {
            progress.quests[id] = {.step = quest.steps.back().id};
        }
        for (const region::Spot& spot : content.regions.at("meadow").spots) {
            progress.landmarks.insert(spot.id);
        }
        progress.bits = 999'999'999;
        progress.tracked = "resolve_the_conflict";
    }

    void inspect_everything(const std::string& speech) {
        script("patch", {{.id = "hello",
                          .text = speech,
                          .outcome = {.shop = true},
                          .choices = std::vector<region::Choice>(6, {.text = speech.substr(0, 80)})}});
        meet("patch");
        for (int press = 0; press < 6 && region().conversation().line() != nullptr; ++press) {
            tap({Action::accept});
            play(1);
            inspect();
        }
        tap({Action::back});
        bus.publish(region::Remarked{"patch", speech});
        bus.publish(region::Remarked{"", speech});
        bus.publish(region::SatchelChanged{"apple", 999});
        bus.publish(region::QuestStarted{"resolve_the_conflict"});
        inspect();
        for (const Action opens : {Action::journal, Action::map, Action::satchel, Action::emote, Action::pause}) {
            tap({opens});
            for (int row = 0; row < (opens == Action::journal || opens == Action::satchel ? 6 : 1); ++row) {
                inspect();
                tap({Action::down});
            }
            tap({Action::back});
        }
        EXPECT_THAT(faults, testing::IsEmpty());
        EXPECT_THAT(seen,
                    testing::IsSupersetOf({"Answer", "Owned", "REWARD", "Satchel", "Wave", "PAUSED", "N", "Talk"}));
    }

    std::set<std::string> seen;
    std::set<std::string> faults;
};

TEST_F(RegionLayouts, HoldWithTheShippedText) {
    play_veteran();
    inspect_everything("Everything here is second-hand, and some of it is third.");
}

TEST_F(RegionLayouts, HoldAtTheLargestTextSize) {
    state.change_settings({.text_size = saves::TextSize::larger});
    play_veteran();
    inspect_everything(
        "Everything here is second-hand, and some of it is third. What is not has been returned twice, and what is "
        "left was never really ours to begin with, so make me an offer before anyone looks.");
}

TEST_F(RegionLayouts, HoldWithTheLongestSignAMovesCardAndARace) {
    const region::Site site{content.regions.at("meadow").start};
    const std::string wide(240, 'W');
    content.scripts = {
        {"test",
         {.id = "test",
          .site = site,
          .things =
              {{.id = "sign", .home = {site}, .use = region::Use::read, .name = wide.substr(0, 40), .text = wide}},
          .triggers = {{.on = region::Cause::holds,
                        .when = {{.story = {{.flag = "go"}}}},
                        .then = {{.kind = region::EffectKind::race}}}},
          .race = region::RaceDef{wide.substr(0, 40), wide.substr(0, 24), 200, {{.place = {{site.spot, {0, -20}}}}}}}}};
    progress.races["test"] = {.ticks = 9000, .places = {region::vec3(0)}};
    arrive();
    play(4);
    inspect();
    tap({Action::interact});
    inspect();
    bus.publish(region::MoveGranted{region::Move::swim});
    inspect();
    tap({Action::interact});
    progress.flags.insert("go");
    inspect();
    EXPECT_THAT(faults, testing::IsEmpty());
    EXPECT_THAT(seen, testing::IsSupersetOf({"Read", "Close", "New move: Swim", "Your best", "3"}));
}

TEST_F(RegionLayouts, HoldWithTheWidestTextThatAPackMayHave) {
    const std::string wide(300, 'W');
    for (auto& [id, item] : content.items) {
        item.name = wide.substr(0, 40);
        item.description = wide;
    }
    for (auto& [id, quest] : content.quests) {
        quest.title = wide.substr(0, 48);
        quest.summary = wide;
        for (region::Step& step : quest.steps) {
            step.text = wide.substr(0, 100);
        }
    }
    for (region::Spot& spot : content.regions.at("meadow").spots) {
        spot.name = wide.substr(0, 40);
    }
    content.villagers.at("patch").name = wide.substr(0, 24);
    content.villagers.at("patch").title = wide.substr(0, 40);
    play_veteran();
    inspect_everything(wide.substr(0, 240));
}

}  // namespace
}  // namespace present
