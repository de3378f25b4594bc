// A region's interface keeps the game's grid, lettering and accent, in the colours of wood and paper.
#pragma once

#include "engine/ui/theme.hpp"

namespace present::colors {

inline constexpr ui::Color bark = gfx::rgb(0x261a14);
inline constexpr ui::Color veiled_bark = gfx::faded(bark, 0.84f);  ///< Over play.
inline constexpr ui::Color timber = gfx::rgb(0x4a3526);
inline constexpr ui::Color straw = gfx::rgb(0xd9c19a);
inline constexpr ui::Color cream = gfx::rgb(0xfff4dc);
inline constexpr ui::Color gold = gfx::rgb(0xffcf4d);
inline constexpr ui::Color leaf = gfx::rgb(0x9fe37a);

}  // namespace present::colors
