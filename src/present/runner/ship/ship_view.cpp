#include "present/runner/ship/ship_view.hpp"

#include "present/runner/ship/commit_view.hpp"
#include "present/runner/ship/deck_view.hpp"
#include "present/runner/ship/fork_view.hpp"
#include "present/runner/ship/gate_view.hpp"
#include "present/runner/ship/tail_view.hpp"

namespace present {

struct ShipView::Views {
    Views(const Playhead& playhead, core::EventBus& bus, bool graybox)
        : decks(playhead, graybox),
          gates(playhead, bus, graybox),
          fork(playhead, bus, graybox),
          commits(playhead, bus, graybox),
          tail(playhead, bus) {}

    DeckView decks;
    GateView gates;
    ForkView fork;
    CommitView commits;
    TailView tail;
};

ShipView::ShipView(const Playhead& playhead, core::EventBus& bus, bool graybox)
    : views_(playhead.run.ship() ? std::make_unique<Views>(playhead, bus, graybox) : nullptr) {}

ShipView::~ShipView() = default;

void ShipView::update(float seconds) {
    if (!views_) {
        return;
    }
    // The clock wraps before a float loses fine detail.
    time_ = std::fmod(time_ + seconds, 1000 * gfx::turn);
    views_->gates.update(seconds);
    views_->fork.update(seconds);
    views_->commits.update(seconds);
    views_->tail.update(seconds);
}

void ShipView::draw(gfx::DrawList& list) const {
    if (!views_) {
        return;
    }
    views_->decks.draw(list, time_);
    views_->gates.draw(list, time_);
    views_->fork.draw(list);
    views_->commits.draw(list, time_);
    views_->tail.draw(list);
}

}  // namespace present
