// A fixture that works the editor as a host would: with a mouse, fingers, keys and a pad.
#pragma once

#include "engine/input/gestures.hpp"
#include "present/editor/editor_scene.hpp"
#include "present/runner/layouts.hpp"

namespace present::editing {

inline constexpr Pulses beat = runner::pulses_a_beat;
inline constexpr Pulses bar = runner::pulses_a_bar;

class Editing : public Layouts {
protected:
    Editing() {
        services.rulesets = support::shipped_rulesets();
        listeners.on<EditorSound>([this](EditorSound sound) { sounds.push_back(sound); });
        open({});
    }

    void open(const Route& route) { scene = std::make_unique<EditorScene>(services, route); }
    void open_copy_of(const TrackItems& items) {
        open({.track = runner::lay_out_track(editor::with(TrackDef{}, items))});
    }

    const TrackEditor& editor() const { return scene->bench().editor; }
    const TrackDef& track() const { return editor().track(); }
    const TimelineMap& map() const { return scene->bench().map; }
    ui::vec2 cell(Pulses at, int row) const { return {map().x_of(at), map().row(row).centre().y}; }
    std::vector<Pulses> times() const {
        std::vector<Pulses> all;
        std::ranges::transform(track().items, std::back_inserter(all), &TrackItem::at);
        return all;
    }

    void frame() {
        scene->hold(held);
        scene->update(core::tick_seconds);
    }
    void wait_for_verdict() {
        play_until(*scene,
                   [&] { return editor().draft().fair() || (editor().draft().judged() && editor().can_fix()); });
    }

    ui::vec2 place_of(std::string_view label, input::Device device) const {
        for (const Control& control : scene->controls(device)) {
            if (control.label == label && control.action) {
                return control.place.centre();
            }
        }
        ADD_FAILURE() << "nothing to press says " << label;
        return {-1, -1};
    }

    void mouse_down(ui::vec2 point, bool shift = false) {
        scene->handle(input::Pointer{.x = point.x, .y = point.y, .clicked = true, .shift = shift});
        held.pointer = true;
        frame();
    }
    void mouse_to(ui::vec2 point) {
        scene->handle(input::Pointer{point.x, point.y});
        frame();
    }
    void mouse_up() {
        held.pointer = false;
        frame();
    }
    void drag(std::initializer_list<ui::vec2> path, bool shift = false) {
        mouse_down(*path.begin(), shift);
        std::ranges::for_each(path, [&](ui::vec2 point) { mouse_to(point); });
        mouse_up();
    }
    void click(ui::vec2 point) { drag({point}); }
    void click(std::string_view label) { click(place_of(label, input::Device::keyboard)); }

    void touch(input::Touch::Phase phase, ui::vec2 point, int finger = 0) {
        const input::Touch event{phase, finger, point.x, point.y};
        scene->handle(event);
        std::ranges::for_each(gestures.read(event, 1), [&](const auto& gesture) { scene->handle(gesture); });
        frame();
    }
    void stroke(std::initializer_list<ui::vec2> path) {
        touch(input::Touch::Phase::down, *path.begin());
        std::ranges::for_each(path, [&](ui::vec2 point) { touch(input::Touch::Phase::move, point); });
        touch(input::Touch::Phase::up, *(path.end() - 1));
    }
    void finger_on(std::string_view label) { stroke({place_of(label, input::Device::touch)}); }

    void key(const std::string& source, input::Actions meanings = {}, bool shift = false) {
        scene->handle(input::Press{.actions = meanings, .source = source, .shift = shift});
        frame();
    }
    void control(char letter) {
        scene->handle(input::Press{.source = "?", .control = true, .letter = letter});
        frame();
    }

    void pad(const std::string& button, int presses = 1) {
        using enum input::Action;
        const std::map<std::string, input::Actions> meanings{{"dpleft", {left}},
                                                             {"dpright", {right}},
                                                             {"dpup", {up}},
                                                             {"dpdown", {down}},
                                                             {"a", {accept}},
                                                             {"b", {back}},
                                                             {"x", {erase}},
                                                             {"back", {next}},
                                                             {"leftshoulder", {page_back}},
                                                             {"rightshoulder", {page_on}}};
        for (; presses > 0; --presses) {
            scene->handle(input::Press{.actions = meanings.contains(button) ? meanings.at(button) : input::Actions{},
                                       .device = input::Device::pad,
                                       .source = button});
            frame();
        }
    }
    /// Steps the open sheet's focus on until it is on that control, and presses A.
    void pad_choose(std::string_view label) {
        for (int tries = 0; tries < 60; ++tries) {
            pad("back");
            if (scene->controls(input::Device::pad).at(scene->bench().sheet.value().focus.value()).label == label) {
                pad("a");
                return;
            }
        }
        ADD_FAILURE() << "the focus never reached " << label;
    }

    std::unique_ptr<EditorScene> scene;
    std::vector<EditorSound> sounds;
    input::Held held;
    input::Gestures gestures;
};

inline TrackItem hazard(const char* id, Pulses at, int lane = 0) {
    return {.at = at, .lane = lane, .id = id};
}

}  // namespace present::editing
