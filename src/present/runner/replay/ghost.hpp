// An earlier run, played beside the live one by the same clock. It is translucent, touches nothing, and is ahead or
// behind by what Nitro and boss fights have made of the difference. Sends Feat when it is beaten. Metres and seconds.
#pragma once

#include "engine/core/event_bus.hpp"
#include "engine/ui/canvas.hpp"
#include "present/runner/cast/hoppy_view.hpp"
#include "present/runner/drive/playhead.hpp"
#include "sim/runner/replay/playback.hpp"

namespace present {

class Ghost {
public:
    /// `live` and `replay` must outlive this.
    Ghost(const Playhead& live, const runner::Replay& replay, core::EventBus& bus);

    void update(float seconds);
    void draw(gfx::DrawList& list) const;
    /// Bottom left.
    void draw_gap(const ui::Canvas& canvas) const;

    const runner::Run& run() const { return playback_.run(); }
    /// By how much the live run leads.
    std::int64_t points_gap() const;
    double distance_gap() const;
    bool stopped() const { return playback_.done() || playback_.run().caught(); }

private:
    void keep_up();

    const Playhead* live_;
    const runner::Replay* replay_;
    core::EventBus* bus_;
    runner::Events events_;
    runner::Playback playback_;
    Playhead playhead_{playback_.run()};
    HoppyView hoppy_;
    float presence_ = 0;
    bool beaten_ = false;
};

}  // namespace present
