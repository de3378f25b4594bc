#include "present/region/menus/region_pause.hpp"

#include "present/common/settings/settings_panel.hpp"
#include "present/region/hud/colors.hpp"
#include "present/region/hud/control_hints.hpp"

namespace present {

RegionPause::RegionPause(const Services& services)
    : services_(&services),
      menu_(ui::lined_up({{"Resume", [this] { close(); }},
                          {"Settings", [this] { settings_ = settings_panel(*services_); }},
                          {"The Corridor", [this] { services_->go({Place::runner_menu}); }},
                          {"Main Menu", [this] { services_->go({Place::hub}); }},
                          {"Quit Game", [this] { services_->go({Place::quit}); }}},
                         {216, 200, 320, 56}, {0, 68}),
            false, colors::timber) {}

ui::Response RegionPause::handle(const input::InputEvent& event) {
    if (settings_) {
        return pass_to(settings_, event);
    }
    return asks_to_close(event) ? close() : menu_.handle(event);
}

void RegionPause::update(float seconds) {
    menu_.update(seconds);
    if (settings_) {
        settings_->update(seconds);
    }
}

void RegionPause::draw(const ui::Canvas& canvas) const {
    if (settings_) {
        settings_->draw(canvas);
        return;
    }
    draw_sheet_frame(canvas);
    canvas.text({216, 120}, "PAUSED", ui::display(64, colors::cream));
    menu_.draw(canvas);
    canvas.text({216, 564}, "The game saves by itself.", ui::body(19, colors::straw));

    constexpr std::array controls{bindings::move,    bindings::look, bindings::zoom,   bindings::sprint,
                                  bindings::jump,    bindings::talk, bindings::attack, bindings::block,
                                  bindings::dodge,   bindings::eat,  bindings::lead,   bindings::emote,
                                  bindings::journal, bindings::map,  bindings::satchel};
    float y = 120;
    for (const ui::Prompt& control : controls) {
        ui::draw_prompts(canvas, {840, y}, {{control.key, control.button, "", control.bound}}, ui::Align::right);
        canvas.text({850, y}, control.meaning, ui::body(19, colors::cream));
        y += 35;
    }
    draw_sheet_prompts(canvas, {ui::choose_prompt, ui::select_prompt, {"Esc", "B", "Resume"}});
}

}  // namespace present
