#include "present/common/settings/settings_panel.hpp"

#include "present/common/settings/bindings_page.hpp"
#include "present/common/settings/data_page.hpp"
#include "present/common/settings/options_page.hpp"

namespace present {
namespace {

using saves::Comfort;
using saves::Settings;

template <class Value>
auto in_comfort(Value Comfort::* member) {
    return [member](Settings& settings) -> Value& { return settings.comfort.*member; };
}

std::vector<OptionRow> display_options(bool in_browser) {
    std::vector<OptionRow> options{
        toggle("Fullscreen", &Settings::fullscreen,
               in_browser ? "Fills the screen, where the browser allows it." : "F11 does the same from anywhere."),
        choice("Quality", &Settings::quality, {"Automatic", "Low", "Medium", "High"},
               "Low needs no graphics card. Medium and high add shadows, bloom and smooth edges. Automatic follows "
               "the frame rate."),
        choice("Text size", &Settings::text_size, {"Normal", "Large", "Larger"},
               "Of dialogue, prompts and all the other small print."),
    };
    // A browser paces the frames itself.
    if (!in_browser) {
        options.insert(
            options.begin() + 1,
            {toggle("Vertical sync", &Settings::vsync, "Waits for the display, so that the picture never tears."),
             choice("Frame cap", &Settings::frame_cap, {"The display's rate", "30", "60", "120", "144", "240", "None"},
                    "The game plays the same at any rate. Menus never go faster than the display.")});
    }
    return options;
}

std::vector<OptionRow> sound_options() {
    return {
        option("Master volume", &Settings::master_volume, saves::volume_span, "Of everything."),
        option("Music", &Settings::music_volume, saves::volume_span, "It rises when the Deadline is near."),
        option("Effects", &Settings::effects_volume, saves::volume_span, "Nothing is told by sound alone."),
    };
}

std::vector<OptionRow> feel_options() {
    OptionRow rumble = option("Rumble", &Settings::rumble, saves::rumble_span, "How hard a pad shakes on a hit.");
    rumble.sample = {.strength = 1, .seconds = 0.2f};
    return {
        rumble,
        option("Camera sensitivity", &Settings::camera_sensitivity, saves::sensitivity_span,
               "How fast the mouse, the stick and the keys turn the camera in regions and the lab."),
        toggle("Invert left and right", &Settings::invert_x, "For the camera in regions and the lab."),
        toggle("Invert up and down", &Settings::invert_y, "For the camera in regions and the lab."),
    };
}

std::vector<OptionRow> comfort_options() {
    return {
        toggle("Reduced motion", in_comfort(&Comfort::reduced_motion),
               "The Corridor's camera stands still, with no shake, zoom, sweep or speed streaks. A region's never "
               "shakes."),
        toggle("No flashes", in_comfort(&Comfort::no_flashes),
               "Nothing lights up when it is hit, and no warning pulses."),
        toggle("High contrast", in_comfort(&Comfort::high_contrast),
               "A darker corridor, and colours that stay apart with any colour blindness: yellow to jump, blue to "
               "roll, and red to change lane."),
        toggle("Dodge hints", in_comfort(&Comfort::dodge_hints),
               "An icon says what to do about the next thing in your lane. Runs are marked as assisted and stay off "
               "the boards; they still count for missions."),
        option("Game speed", in_comfort(&Comfort::game_speed), saves::game_speed_span,
               "Slows both places. Below 100%, runs are marked as assisted and stay off the boards; they still count "
               "for missions."),
    };
}

}  // namespace

TabbedPanel settings_panel(const Services& services) {
    const auto page_of = [&services](const std::vector<OptionRow>& options) {
        return [&services, options] { return std::make_unique<OptionsPage>(services, options); };
    };
    return TabbedPanel(services.grid, "SETTINGS",
                       {{"Display", page_of(display_options(services.in_browser))},
                        {"Sound", page_of(sound_options())},
                        {"Controls", [&services] { return std::make_unique<BindingsPage>(services); }},
                        {"Feel", page_of(feel_options())},
                        {"Comfort", page_of(comfort_options())},
                        {"Data", [&services] { return data_page(services); }}});
}

}  // namespace present
