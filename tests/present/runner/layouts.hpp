// A fixture that turns a scene to each shape of screen, and holds all that it draws there to the interface's rules.
#pragma once

#include <fmt/core.h>

#include <set>

#include "present/runner/layout_fault.hpp"
#include "present/runner/staging.hpp"

namespace present {

struct Display {
    const char* name;
    ui::Grid grid;
    input::Device device;
    bool larger_text = false;
};

inline std::vector<Display> displays() {
    using enum input::Device;
    return {{"800x600", ui::Grid({800, 600}), keyboard, true},
            {"1024x768", ui::Grid({1024, 768}), touch},
            {"1280x720", ui::Grid({1280, 720}), pad},
            {"1440x1000", ui::Grid({1440, 1000}), keyboard, true},
            {"5120x1440", ui::Grid({5120, 1440}), keyboard},
            {"360x640", ui::Grid({360, 640}), touch, true},
            {"360x640 with keys", ui::Grid({360, 640}), keyboard},
            {"640x360", ui::Grid({640, 360}), touch, true},
            {"844x390 notched", ui::Grid({2532, 1170}, 3, {141, 0, 141, 63}), touch},
            {"390x844 notched", ui::Grid({1170, 2532}, 3, {0, 141, 0, 102}), touch}};
}

/// What is wrong with `notes[index]`, a place to press, or nothing.
inline std::string target_fault(const std::vector<ui::Placement>& notes, std::size_t index, const ui::Grid& grid) {
    const ui::Rect place = notes[index].place;
    if (std::min(place.width, place.height) < grid.target() - 0.5f) {
        return "is too small";
    }
    if (!encloses(grid.edges(), place)) {
        return "leaves the screen";
    }
    const auto in_the_way = [&](const ui::Placement& other) {
        return other.target && other.opacity > 0.99f && other.place.overlaps(place.grown(-0.5f));
    };
    return std::ranges::any_of(std::span(notes).first(index), in_the_way) ? "overlaps another" : "";
}

class Layouts : public Staged {
protected:
    void inspect_on(const Display& display, const Scene& scene) {
        gfx::DrawList list(glyphs);
        std::vector<ui::Placement> notes;
        scene.draw_interface(
            ui::Canvas(list, display.grid, display.device)
                .with_settings(state.settings().bindings, display.larger_text ? growth_of(saves::TextSize::larger) : 0)
                .recording_to(notes));
        for (std::size_t index = 0; index < notes.size(); ++index) {
            const ui::Placement& note = notes[index];
            // What is still easing in or out is on the move.
            if (note.opacity <= 0.99f || (note.text.empty() && !note.target)) {
                continue;
            }
            seen.insert(note.text);
            const std::string fault =
                note.target ? target_fault(notes, index, display.grid) : layout_fault(notes, index);
            if (!fault.empty()) {
                faults.insert(fmt::format("{}: {} {}", display.name, note.target ? "a target" : note.text, fault));
            }
        }
    }

    /// The scene is turned to each shape in turn, and back.
    void inspect(Scene& scene) {
        for (const Display& display : displays()) {
            live_grid = display.grid;
            scene.update(0);
            inspect_on(display, scene);
        }
        live_grid = ui::standard_grid();
        scene.update(0);
    }

    void inspect_until(Scene& scene, const std::function<bool()>& reached) {
        int ticks = 0;
        play_until(scene, [&] {
            if (++ticks % 40 == 0) {
                inspect(scene);
            }
            return reached();
        });
    }

    void settle_and_inspect(Scene& scene) {
        int ticks = 0;
        play_until(scene, [&] { return ++ticks > 90; });
        inspect(scene);
    }

    void expect_clean(std::initializer_list<std::string> must_have_seen) const {
        for (const std::string& fault : faults) {
            ADD_FAILURE() << fault;
        }
        EXPECT_THAT(seen, testing::IsSupersetOf(must_have_seen));
    }

    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    std::set<std::string> seen;
    std::set<std::string> faults;
};

}  // namespace present
