#include "present/editor/preview/way_ribbon.hpp"

#include <algorithm>

#include "engine/ui/theme.hpp"
#include "present/runner/world/answer.hpp"

namespace present {
namespace {

constexpr float ribbon_lift = 0.1f;
constexpr float ribbon_half_width = 0.13f;

class RibbonPainter {
public:
    RibbonPainter(gfx::DrawList& list, const StillTrack& still, const referee::Judgement& judgement)
        : list_(&list), still_(&still), judgement_(&judgement) {}

    /// From that tick to the next.
    void draw_step(core::Ticks tick) const {
        const gfx::vec3 from = point_at(tick);
        const gfx::vec3 to = point_at(tick + 1);
        // A wrap takes no time, and crosses nothing.
        if (std::abs(to.x - from.x) > 0.9f * still_->lane_width() || in_a_fight(tick)) {
            return;
        }
        const runner::Footing footing = still_->playhead().run.track().footing_at(from.z);
        const auto ground = static_cast<float>(footing.height[runner::nearest_lane(still_->lane_width(), from.x)]);
        const bool aloft = from.y - ribbon_lift > ground + 0.15f;
        const bool rolling = judgement_->way[tick].rolling;
        const bool high_contrast = still_->playhead().comfort.high_contrast;
        const gfx::Color color = aloft && !footing.handling->flying ? color_of(Answer::jump, high_contrast) : ui::white;
        if (const float tightness = tightness_at(tick); tightness > 0) {
            draw_teeth(from, to, tick, tightness);
        }
        if (aloft) {
            draw_curtain(from, to, ground + ribbon_lift, color);
        }
        if (rolling && tick % 3 == 0) {
            add_strip(from, glm::mix(from, to, 1.5f), 4 * ribbon_half_width, color_of(Answer::roll, high_contrast));
        }
        add_strip(from, to, 1.7f * ribbon_half_width, gfx::faded(ui::night, 0.45f));
        add_strip(from, to, ribbon_half_width, rolling ? color_of(Answer::roll, high_contrast) : color);
    }

private:
    gfx::vec3 point_at(core::Ticks tick) const {
        const referee::WayPoint& point = judgement_->way[tick];
        return {point.x, point.y + ribbon_lift, still_->z_at(tick)};
    }

    bool in_a_fight(core::Ticks tick) const {
        const runner::TrackLayout& layout = still_->layout();
        return std::ranges::any_of(layout.items_of(runner::ItemKind::boss), [&](int boss) {
            return tick >= layout.timing(boss).from && tick < layout.timing(boss).until;
        });
    }

    /// 0 away from any press that is tight, and up to 1 over the ticks on which one may land.
    float tightness_at(core::Ticks tick) const {
        constexpr core::Ticks reach = 9;
        constexpr float told_from = 0.45f;
        float tightness = 0;
        for (auto press = std::ranges::lower_bound(judgement_->presses, tick - reach, {}, &referee::WayPress::at);
             press != judgement_->presses.end() && press->at <= tick + reach; ++press) {
            tightness = std::max(tightness, core::ramp(press->tightness, told_from, 1.0f));
        }
        return tightness;
    }

    /// It fades out behind the cursor.
    gfx::FlatVertex corner(gfx::vec3 point, gfx::Color color) const {
        const float behind = core::ramp(point.z - still_->cursor_z(), 0.0f, 6.0f);
        return {point, gfx::covering(gfx::faded(color, 1 - behind))};
    }

    void add_strip(gfx::vec3 from, gfx::vec3 to, float half_width, gfx::Color color) const {
        const gfx::vec3 across{half_width * (1 + core::ramp(-from.z, 20.0f, 90.0f)), 0, 0};
        list_->decals.quad({corner(from - across, color), corner(from + across, color), corner(to + across, color),
                            corner(to - across, color)});
    }

    /// From the ribbon down to its shadow, which says what lane it is over.
    void draw_curtain(gfx::vec3 from, gfx::vec3 to, float ground, gfx::Color color) const {
        const gfx::vec3 under_from{from.x, ground, from.z};
        const gfx::vec3 under_to{to.x, ground, to.z};
        const gfx::Color top = gfx::faded(color, 0.3f);
        const gfx::Color foot = gfx::faded(color, 0.04f);
        add_strip(under_from, under_to, 0.4f * ribbon_half_width, gfx::faded(color, 0.4f));
        list_->decals.quad({corner(from, top), corner(to, top), corner(under_to, foot), corner(under_from, foot)});
    }

    /// They are longer where it is tighter.
    void draw_teeth(gfx::vec3 from, gfx::vec3 to, core::Ticks tick, float tightness) const {
        constexpr int ticks_a_tooth = 4;
        const float length = core::mix(0.3f, 0.6f, tightness);
        const auto edge = [&](int step) {
            return gfx::vec3(2 * ribbon_half_width + length * gfx::share(ticks_a_tooth - step, ticks_a_tooth), 0, 0);
        };
        const gfx::vec3 near = edge(tick % ticks_a_tooth);
        const gfx::vec3 far = edge(tick % ticks_a_tooth + 1);
        const gfx::Color color = gfx::faded(ui::danger, core::mix(0.55f, 0.95f, tightness));
        list_->decals.quad(
            {corner(from - near, color), corner(from + near, color), corner(to + far, color), corner(to - far, color)});
    }

    gfx::DrawList* list_;
    const StillTrack* still_;
    const referee::Judgement* judgement_;
};

}  // namespace

void draw_way_ribbon(gfx::DrawList& list, const StillTrack& still, const referee::Judgement& judgement) {
    const RibbonPainter painter(list, still, judgement);
    const core::Ticks last =
        std::min({still.last_tick(), still.layout().length(), static_cast<core::Ticks>(judgement.way.size()) - 1});
    // Nothing here writes depth, so it is drawn from far to near.
    for (core::Ticks tick = last - 1; tick >= std::max(still.first_tick(), 0); --tick) {
        painter.draw_step(tick);
    }
}

}  // namespace present
