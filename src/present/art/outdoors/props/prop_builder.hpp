// A mesh builder that makes a prop at every level of detail at once, with the materials and parts that props share.
// Private to this folder. Metres.
#pragma once

#include "present/art/outdoors/noise.hpp"
#include "present/art/outdoors/props/prop_model.hpp"

namespace art {

inline constexpr Color dark_timber = gfx::rgb(0x6a4430);
inline constexpr Color pale_timber = gfx::rgb(0xb88452);
inline constexpr Color fieldstone = gfx::rgb(0xb4aca4);
inline constexpr Color limewash = gfx::rgb(0xfcecc8);
inline constexpr Color wrought_iron = gfx::rgb(0x3c4054);
inline constexpr Color moss = gfx::rgb(0x7ca848);
inline constexpr Color lit_glass = gfx::rgb(0xffd878);

/// Walls and trunks go this far into the ground, so that a slope leaves no gap.
inline constexpr float footing = 1.5f;

/// Wherever a `Detail` is called `last`, the part shows at that detail and at all that are finer.
class PropBuilder {
public:
    MeshBuilder& only(Detail detail) { return levels_.at(static_cast<std::size_t>(detail)); }
    void add(Detail last, const gfx::Shape& shape, Paint paint, const Transform& place = {});
    /// With each face a little lighter or darker than the next.
    void add_mottled(Detail last, const gfx::Shape& shape, Color color, float contrast, const Transform& place = {});
    /// Rough and faceted, with moss on what faces up.
    void add_stone(Detail last, const gfx::Shape& shape, Color color, const Transform& place);
    /// Square in section, with open ends.
    void add_beam(Detail last, vec3 from, vec3 to, float thickness, Color color, const Transform& place = {});
    /// A flat strip on the XY plane of `wall`, `proud` of it.
    void add_board(Detail last, vec2 from, vec2 to, float width, Color color, const Transform& wall,
                   float proud = 0.04f);
    void add_pane(const gfx::Shape& shape, const Transform& place);

    /// Visits the vertices of the part that was added last.
    void touch_up(Detail last, const std::function<void(gfx::Vertex&)>& painter);
    /// Darkens all so far toward the ground, where less of the sky is seen.
    void settle(float height);

    PropModel finish();

    PropModel model;

private:
    std::array<MeshBuilder, 3> levels_;
    MeshBuilder panes_;
    int faces_ = 0;
};

/// Like gfx::lathe, but of flat faces, as if built of blocks or staves.
gfx::Shape courses(const std::vector<vec2>& profile, int sides);
/// A smooth, uneven ball of about unit radius.
gfx::Shape lump(int sides, int rings, int seed);

template <class Choice, std::size_t count>
const Choice& pick(const std::array<Choice, count>& choices, int variant) {
    return choices.at(static_cast<unsigned>(variant) % count);
}

}  // namespace art
