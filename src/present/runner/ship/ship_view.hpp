// What only Ship It has on the track: decks, commits, gates and doors. The world view owns it. Metres and seconds.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class ShipView {
public:
    ShipView(const Playhead& playhead, core::EventBus& bus, bool graybox);

    void update(float seconds);
    void draw(gfx::DrawList& list) const;
};

}  // namespace present
