// The lab's interface: who is doing what, the meter's figures against their limits, and the controls.
#pragma once

#include "lab/rehearsal.hpp"
#include "ui/canvas.hpp"

namespace scenes {

/// `emote` is empty when none is playing.
void draw_readout(const ui::Canvas& canvas, const lab::Rehearsal& rehearsal, std::string_view emote);

}  // namespace scenes
