// Words on a sign in the world. Metres.
#pragma once

#include <algorithm>

#include "engine/gfx/draw_list.hpp"

namespace present {

/// Smaller than `style` has it, if it would be wider than `width`.
inline void letter_to_fit(gfx::DrawList& list, std::string_view text, gfx::TextStyle style, float width,
                          const gfx::Transform& plane) {
    style.size *= std::min(width / std::max(gfx::text_width(*list.glyphs, text, style), 0.01f), 1.0f);
    list.label(text, style, plane);
}

}  // namespace present
