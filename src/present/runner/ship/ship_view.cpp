#include "present/runner/ship/ship_view.hpp"

namespace present {

ShipView::ShipView(const Playhead& /*playhead*/, core::EventBus& /*bus*/, bool /*graybox*/) {}

void ShipView::update(float /*seconds*/) {}

void ShipView::draw(gfx::DrawList& /*list*/) const {}

}  // namespace present
