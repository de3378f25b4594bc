// The starship's hull, in bays that each make one side of one length of corridor. Metres: the floor is y = 0, and a
// bay is centred on z = 0.
#pragma once

#include <array>
#include <vector>

#include "engine/gfx/model/crop.hpp"
#include "present/art/corridor/theme.hpp"

namespace art {

inline constexpr float bay_length = 8;
inline constexpr float corridor_half_width = 4;  ///< Of the floor.
inline constexpr float corridor_height = 7.6f;
inline constexpr float wall_x = 5;
inline constexpr float sill_y = 1.1f;
inline constexpr float lintel_y = 5.4f;

/// `bare` stands in for any of the others at a distance, where the ribs hide the walls, and `distant` for that once
/// the rib's trim is thinner than a pixel.
enum class BayKind : std::uint8_t { racks, diff, trade, alcove, window, gallery, bare, distant };
inline constexpr int bay_kind_count = 8;

struct Bay {
    Mesh frame;
    Mesh picture;                    ///< Null if it has none.
    float scroll = 0;                ///< Heights of the picture a second.
    std::vector<gfx::Opening> gaps;  ///< Where space shows through it. Each has its +Z edge first.
};

struct Hull {
    std::array<std::array<Bay, bay_kind_count>, 2> bays;  ///< Left then right, by kind.
    std::vector<Mesh> signs;                              ///< Each hangs from a rib at z = 0.
    Mesh pylons;                                          ///< What stands in for a pair of bays in a boss's arena.
    Mesh bulkhead;                                        ///< The wall and door that close an end. It faces +Z.
};

Hull build_hull(Theme theme);
/// The corridor's open end, when the hull has fallen away beyond `z`.
gfx::Opening cross_section(float z);

}  // namespace art
