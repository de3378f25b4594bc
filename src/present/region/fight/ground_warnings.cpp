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

}  // namespace

void draw_ground_warning(gfx::DrawList& list, const region::Land& land, const region::Warning& warning,
                         gfx::vec3 hero) {
    constexpr gfx::Color waiting = gfx::faded(gfx::rgb(0xa80838), 0.55f);
    constexpr gfx::Color filled = gfx::faded(gfx::rgb(0xff3828), 0.78f);
    constexpr float line = 0.08f;
    const WarningBrush brush(list.decals, land, warning);
    const float near = warning.passed;
    const float far = warning.blow.reach;
    const float front = core::mix(near, far, warning.share());
    // The edge turns white for just as long as a parry would be in time.
    const gfx::Color edge = warning.ticks_until(hero) <= region::fight::parry ? gfx::Color(1) : gfx::rgb(0xff7a50);

    brush.band(near, front, filled);
    brush.band(front, far, waiting);
    brush.band(std::max(front - line, near), front, gfx::rgb(0xffd890));
    brush.band(far - line, far, edge);
    if (warning.lane() || warning.blow.arc < gfx::pi) {
        brush.side(near, far, -1, line, edge);
        brush.side(near, far, 1, line, edge);
    }
    const float spacing = 2 * warning.half_width;
    const int chevrons = warning.lane() ? static_cast<int>((far - near) / spacing) : 0;
    for (int chevron = 0; chevron < chevrons; ++chevron) {
        brush.chevron(far - spacing * (static_cast<float>(chevron) + 0.2f), gfx::faded(edge, 0.8f));
    }
}

}  // namespace present
