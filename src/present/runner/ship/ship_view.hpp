// What only Ship It has on the track: decks, commits and their tail, gates and doors. For a run of Classic it builds
// and draws nothing. The world view owns it. Metres and seconds.
#pragma once

#include <memory>

#include "engine/gfx/draw_list.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class ShipView {
public:
    ShipView(const Playhead& playhead, core::EventBus& bus, bool graybox);
    ShipView(const ShipView&) = delete;
    ShipView& operator=(const ShipView&) = delete;
    ~ShipView();

    void update(float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;

private:
    struct Views;

    std::unique_ptr<Views> views_;
    float time_ = 0;
};

}  // namespace present
