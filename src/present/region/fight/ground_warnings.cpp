#include "present/region/fight/ground_warnings.hpp"

#include "engine/core/blend.hpp"
#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

/// Paints on a warning in its own terms: metres outward from its origin, and -1 to 1 from its left edge to its right.
class WarningBrush {
public:
    WarningBrush(gfx::FlatList& decals, const region::Land& land, const region::Warning& warning)
        : decals_(&decals), land_(&land), warning_(&warning) {}

    /// Cut small enough to follow the ground.
    void band(float near, float far, gfx::Color color) const {
        constexpr float longest = 1;
        const int rows = static_cast<int>(std::ceil((far - near) / longest));
        const int columns = warning_->lane() ? 3 : static_cast<int>(std::ceil(9 * warning_->blow.arc));
        for (int row = 0; row < rows; ++row) {
            const float from = core::mix(near, far, gfx::share(row, rows));
            const float to = core::mix(near, far, gfx::share(row + 1, rows));
            for (int column = 0; column < columns; ++column) {
                const float left = 2 * gfx::share(column, columns) - 1;
                const float right = 2 * gfx::share(column + 1, columns) - 1;
                patch({place(from, left), place(from, right), place(to, right), place(to, left)}, color);
            }
        }
    }

    /// Just inside the left edge or the right.
    void side(float near, float far, float across, float width, gfx::Color color) const {
        const gfx::vec2 along = region::way_between(place(near, across), place(far, across));
        const gfx::vec2 inward = gfx::vec2(along.y, -along.x) * (across * width);
        const int rows = static_cast<int>(std::ceil(far - near));
        for (int row = 0; row < rows; ++row) {
            const gfx::vec2 from = place(core::mix(near, far, gfx::share(row, rows)), across);
            const gfx::vec2 to = place(core::mix(near, far, gfx::share(row + 1, rows)), across);
            patch({from, to, to + inward, from + inward}, color);
        }
    }

    void chevron(float tip, gfx::Color color) const {
        const float depth = 0.6f * warning_->half_width;
        for (const float across : {-0.6f, 0.6f}) {
            patch({place(tip, 0), place(tip - depth, across), place(tip - 1.5f * depth, across),
                   place(tip - 0.5f * depth, 0)},
                  color);
        }
    }

    /// A slanting bar of a hatching, from one edge to the other of a lane or round an eighth of a turn.
    void bar(float outward, float from, float to, gfx::Color color) const {
        constexpr float width = 0.16f;
        constexpr float slant = 0.7f;
        patch({place(outward - slant, from), place(outward - slant - width, from), place(outward - width, to),
               place(outward, to)},
              color);
    }

    /// A curtain that stands on the line between two places, and is brightest along its top.
    void crest(gfx::FlatList& sprites, gfx::vec2 from, gfx::vec2 to, float height) const {
        const gfx::vec3 first = land_->on_ground(place(from.x, from.y));
        const gfx::vec3 second = land_->on_ground(place(to.x, to.y));
        const gfx::vec3 rise{0, height, 0};
        const gfx::Ink foot = gfx::covering(gfx::faded(gfx::rgb(0xff3828), 0.85f));
        const gfx::Ink top = gfx::covering(gfx::faded(gfx::rgb(0xfff2c8), 0.9f));
        sprites.quad({{{first, foot}, {second, foot}, {second + rise, top}, {first + rise, top}}});
    }

private:
    gfx::vec2 place(float outward, float across) const {
        const region::Blow& blow = warning_->blow;
        const gfx::vec2 origin = region::plan_of(blow.origin);
        if (!warning_->lane()) {
            return origin + region::heading(blow.yaw - across * blow.arc) * outward;
        }
        const gfx::vec2 ahead = region::heading(blow.yaw);
        return origin + ahead * outward + region::right_hand(ahead) * (across * warning_->half_width);
    }

    void patch(const std::array<gfx::vec2, 4>& places, gfx::Color color) const {
        constexpr gfx::vec3 lift{0, 0.07, 0};
        std::array<gfx::FlatVertex, 4> corners{};
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            corners[corner] = {land_->on_ground(places[corner]) + lift, gfx::covering(color)};
        }
        decals_->quad(corners);
    }

    gfx::FlatList* decals_;
    const region::Land* land_;
    const region::Warning* warning_;
};

/// So that what no lid will stop is known by more than its colour.
void hatch_warning(const WarningBrush& brush, const region::Warning& warning) {
    constexpr gfx::Color dark = gfx::faded(gfx::rgb(0x2a0618), 0.75f);
    constexpr float spacing = 0.9f;
    const int bars = warning.lane() ? 2 : static_cast<int>(std::ceil(6 * warning.blow.arc));
    const int rows = static_cast<int>((warning.blow.reach - warning.passed) / spacing);
    for (int row = 0; row < rows; ++row) {
        const float outward = warning.blow.reach - 0.1f - spacing * static_cast<float>(row);
        for (int bar = 0; bar < bars; ++bar) {
            const float left = 2 * gfx::share(bar, bars) - 1;
            const float right = 2 * gfx::share(bar + 1, bars) - 1;
            // They zigzag.
            brush.bar(std::max(outward, 0.9f), bar % 2 == 0 ? left : right, bar % 2 == 0 ? right : left, dark);
        }
    }
}

/// Rings that show how far it will spread, and then a low wall to jump. A disc this wide would hide the ground.
void draw_shockwave(gfx::DrawList& list, const WarningBrush& brush, const region::Warning& warning) {
    constexpr int sides = 40;
    constexpr int ripples = 4;
    const float far = warning.blow.reach;
    brush.band(far - 0.16f, far, gfx::faded(gfx::rgb(0xff7a50), 0.8f));
    if (warning.left > 0) {
        // They close in on the foot that will set it off.
        for (int ripple = 1; ripple <= ripples; ++ripple) {
            const float radius = 0.5f + 0.7f * far * gfx::share(ripple, ripples) * (1 - warning.share());
            brush.band(radius - 0.22f, radius, gfx::faded(gfx::rgb(0xff3828), 0.3f + 0.5f * warning.share()));
        }
        return;
    }
    const float height = (warning.blow.low ? 0.5f : 1.7f) * core::saturate(far - warning.passed);
    brush.band(std::max(warning.passed - region::fight::wave_depth, 0.0f), warning.passed,
               gfx::faded(gfx::rgb(0xa80838), 0.8f));
    for (int side = 0; side < sides; ++side) {
        brush.crest(list.sprites, {warning.passed, 2 * gfx::share(side, sides) - 1},
                    {warning.passed, 2 * gfx::share(side + 1, sides) - 1}, height);
    }
}

/// A wall of light from the monster to the front.
void draw_beam(gfx::DrawList& list, const WarningBrush& brush, const region::Warning& warning) {
    const float height = warning.blow.low ? 0.5f : 1.5f;
    const int lengths = static_cast<int>(std::ceil(warning.passed / 2));
    for (int length = 0; length < lengths; ++length) {
        for (const float across : {-0.5f, 0.0f, 0.5f}) {
            brush.crest(list.sprites, {warning.passed * gfx::share(length, lengths), across},
                        {warning.passed * gfx::share(length + 1, lengths), across}, height);
        }
    }
    brush.crest(list.sprites, {warning.passed, -1}, {warning.passed, 1}, lengths > 0 ? height : 0);
}

}  // namespace

void draw_ground_warning(gfx::DrawList& list, const region::Land& land, const region::Warning& warning,
                         gfx::vec3 hero) {
    constexpr gfx::Color waiting = gfx::faded(gfx::rgb(0xa80838), 0.55f);
    constexpr gfx::Color filled = gfx::faded(gfx::rgb(0xff3828), 0.78f);
    constexpr float line = 0.08f;
    const WarningBrush brush(list.decals, land, warning);
    if (warning.wave()) {
        draw_shockwave(list, brush, warning);
        return;
    }
    if (warning.kind == region::AttackKind::beam) {
        draw_beam(list, brush, warning);
    }
    const float near = warning.passed;
    const float far = warning.blow.reach;
    const float front = core::mix(near, far, warning.share());
    // The edge turns white for just as long as a parry or a roll would be in time.
    const gfx::Color edge = warning.ticks_until(hero) <= region::fight::parry ? gfx::Color(1) : gfx::rgb(0xff7a50);

    brush.band(near, front, filled);
    brush.band(front, far, waiting);
    if (warning.blow.unblockable) {
        hatch_warning(brush, warning);
    }
    brush.band(std::max(front - line, near), front, gfx::rgb(0xffd890));
    brush.band(far - line, far, edge);
    if (warning.lane() || warning.blow.arc < gfx::pi) {
        brush.side(near, far, -1, line, edge);
        brush.side(near, far, 1, line, edge);
    }
    const float spacing = 2 * warning.half_width;
    const int chevrons = warning.lane() && !warning.blow.unblockable ? static_cast<int>((far - near) / spacing) : 0;
    for (int chevron = 0; chevron < chevrons; ++chevron) {
        brush.chevron(far - spacing * (static_cast<float>(chevron) + 0.2f), gfx::faded(edge, 0.8f));
    }
}

}  // namespace present
