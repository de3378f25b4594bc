#include "scenes/region/cast/cast_view.hpp"

namespace scenes {

CastView::CastView(const Moment&, core::EventBus&, bool) {}

void CastView::update(float) {}

void CastView::draw(gfx::DrawList&) const {}

}  // namespace scenes
