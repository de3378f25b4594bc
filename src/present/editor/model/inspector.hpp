// What can be changed about the selected item, as buttons: each shows a value, and steps to the next when pressed.
#pragma once

#include "present/editor/model/track_editor.hpp"

namespace present::editing {

struct Property {
    std::string name;
    std::string value;
    TrackItem next;  ///< The item after a press.
};

/// None unless one item is selected. A trail's are its presses at the cursor.
std::vector<Property> properties_of(const TrackEditor& editor);

/// As near to that length as its kind allows, less any presses that it no longer reaches.
TrackItem with_length(TrackItem item, Pulses length, runner::Music music);
/// The trail as it is drawn on to that time and lane, or rubbed out back to there.
TrackItem drawn_to(TrackItem trail, Pulses at, int lane, runner::Music music);

/// The trail, with a jump or a roll for each hazard in its lane that asks for one. The referee has the last word.
TrackItem with_hurdles_taken(const TrackEditor& editor, TrackItem trail);

}  // namespace present::editing
