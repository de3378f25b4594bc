#include "scenes/region/menus/region_pause.hpp"

#include "scenes/region/hud/coach.hpp"
#include "scenes/region/hud/tones.hpp"

namespace scenes {

RegionPause::RegionPause(const Services& services)
    : services_(&services),
      menu_(ui::lined_up({{"Resume", [this] { close(); }},
                          {"The Corridor", [this] { services_->go({Place::runner_menu}); }},
                          {"Main Menu", [this] { services_->go({Place::hub}); }},
                          {"Quit Game", [this] { services_->go({Place::quit}); }}},
                         {216, 200, 320, 56}, {0, 68}),
            false, tones::timber) {}

ui::Response RegionPause::handle(const platform::InputEvent& event) {
    return asks_to_close(event) ? close() : menu_.handle(event);
}

void RegionPause::draw(const ui::Canvas& canvas) const {
    draw_sheet_frame(canvas);
    canvas.text({216, 120}, "PAUSED", ui::display(64, tones::cream));
    menu_.draw(canvas);
    canvas.text({216, 496}, "The game saves by itself.", ui::body(19, tones::straw));

    constexpr std::array controls{bindings::move,    bindings::look, bindings::zoom,   bindings::sprint,
                                  bindings::jump,    bindings::talk, bindings::attack, bindings::block,
                                  bindings::dodge,   bindings::eat,  bindings::lead,   bindings::emote,
                                  bindings::journal, bindings::map,  bindings::satchel};
    float y = 120;
    for (const ui::Prompt& control : controls) {
        if (canvas.device() != platform::Device::pad || !control.button.empty()) {
            ui::draw_prompts(canvas, {840, y}, {{control.key, control.button, ""}}, ui::Align::right);
            canvas.text({850, y}, control.meaning, ui::body(19, tones::cream));
            y += 35;
        }
    }
    draw_sheet_prompts(canvas, {ui::choose_prompt, ui::select_prompt, {"Esc", "B", "Resume"}});
}

}  // namespace scenes
