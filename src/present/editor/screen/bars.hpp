// What is on the editor's screen besides the 3D view and the timeline: the top bar, the tools, the selection's bar, and
// the card that tells of a fault, gives a first hint or shows the medals.
#pragma once

#include "present/editor/screen/commands.hpp"

namespace present::editing {

/// With their places.
Controls bar_controls(Workbench& bench, input::Device device);
/// The selection's properties, each as a button.
Controls property_controls(Workbench& bench);
/// A picture for a control.
std::function<void(const ui::Canvas&, ui::Rect)> picture_of(const Workbench& bench, TrackItem item);

/// What the card says. Its buttons are among `bar_controls`.
struct CardWords {
    std::string text;  ///< Empty if there is no card.
    bool fault = false;
};

CardWords card_words(const Workbench& bench, input::Device device);
void add_card_controls(Workbench& bench, input::Device device, Controls& controls);

/// What the player is working with, and what the mouse is over.
struct Pointing {
    input::Device device = input::Device::keyboard;
    std::optional<int> control;
    std::string item;  ///< Its name.
};

void draw_bars(const ui::Canvas& canvas, const Workbench& bench, const Controls& controls, const Pointing& pointing);

}  // namespace present::editing
