// The card over the 3D view: the fault that is nearest to the cursor, or else the next thing for a newcomer to try.
#include <fmt/core.h>

#include "present/editor/screen/bars.hpp"

namespace present::editing {
namespace {

constexpr std::string_view all_lessons = "editor_guide";

struct Lesson {
    std::string_view id;
    std::array<std::string_view, 3> words;  // By input::Device.
    Command command;
};

constexpr Lesson for_any_device(std::string_view id, std::string_view words, Command command) {
    return {id, {words, words, words}, command};
}

constexpr std::array lessons{
    Lesson{"editor_place",
           {"Click a lane on the timeline to place a hazard on a beat. Drag it to move it. Or begin with ready-made "
            "chunks.",
            "Move along the timeline and press A to place a hazard on a beat. Or press Y, and stamp ready-made chunks.",
            "Tap a lane on the timeline to place a hazard on a beat. Drag it to move it. Or begin with ready-made "
            "chunks."},
           Command::chunks},
    for_any_device("editor_play",
                   "Try it. Play starts at the orange cursor, or at the start if nothing lies beyond that. One press "
                   "brings you back.",
                   Command::play),
    for_any_device("editor_stamp",
                   "Chunks are ready-made stretches of track. Each one that you stamp follows the last.",
                   Command::chunks),
    for_any_device("editor_commits",
                   "Give the player something to collect. Commits can follow the way that the referee found.",
                   Command::commits),
    for_any_device("editor_share", "Give your track a name, and send it to a friend as a link.", Command::share),
};

const Lesson* next_lesson(const saves::GameState& state) {
    if (state.has_learnt(all_lessons)) {
        return nullptr;
    }
    for (const Lesson& lesson : lessons) {
        // Stamping is as good a start as placing.
        if (!state.has_learnt(lesson.id) && (&lesson != lessons.data() || !state.has_learnt("editor_stamp"))) {
            return &lesson;
        }
    }
    return nullptr;
}

}  // namespace

CardWords card_words(const Workbench& bench, input::Device device) {
    if (const std::optional<int> index = bench.editor.current_fault()) {
        const referee::TrackFault& fault = bench.editor.draft().judgement().faults[*index];
        return {fmt::format("Bar {}: {}", bench.editor.time_of(fault) / runner::pulses_a_bar + 1, fault.cause), true};
    }
    const Lesson* lesson = next_lesson(bench.services.state);
    return {lesson != nullptr ? std::string(lesson->words.at(static_cast<std::size_t>(device))) : ""};
}

void add_card_controls(Workbench& bench, input::Device device, Controls& controls) {
    const float target = bench.layout.target;
    ui::Rect row = bench.layout.card.grown(-10).take_bottom(target);
    const auto add = [&](Control control, ui::Rect place) {
        control.place = place;
        controls.push_back(std::move(control));
    };
    if (const std::optional<int> index = bench.editor.current_fault()) {
        if (bench.editor.faulty_trail()) {
            Control reroute = button_for(bench, Command::reroute, Control::Shape::row);
            reroute.symbol = Symbol::none;
            add(reroute, row.take_left(100, control_gap));
        } else {
            add(button_for(bench, Command::previous_fault, Control::Shape::icon), row.take_left(target, control_gap));
        }
        add(button_for(bench, Command::next_fault, Control::Shape::icon), row.take_right(target, control_gap));
        const std::optional<referee::Fix>& found = bench.editor.draft().judgement().faults[*index].fix;
        Control fix = button_for(bench, Command::fix, Control::Shape::row);
        fix.label = found ? found->words : "Looking for a fix";
        fix.label.insert(0, found && device == input::Device::pad ? shortcut_of(Command::fix, device) + ": " : "");
        fix.tone = Control::Tone::featured;
        add(fix, row);
    } else if (const Lesson* lesson = next_lesson(bench.services.state)) {
        add({.label = "Hide hints", .action = [&bench] { bench.services.state.learn(all_lessons); }},
            row.take_right(124, control_gap));
        Control next = entry_for(bench, lesson->command, input::Device::touch);
        next.label = lesson->command == Command::play ? "Play" : next.label;
        next.tone = Control::Tone::featured;
        add(next, row);
    }
}

}  // namespace present::editing
