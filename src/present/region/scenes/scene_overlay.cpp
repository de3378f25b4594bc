#include "present/region/scenes/scene_overlay.hpp"

#include <algorithm>

#include "engine/ui/ease.hpp"
#include "engine/ui/prompts.hpp"
#include "present/common/formatting.hpp"
#include "present/region/hud/colors.hpp"
#include "present/region/scenes/credit_roll.hpp"
#include "present/region/scenes/scene_shots.hpp"

namespace present {
namespace {

constexpr ui::Color letterbox_ink = gfx::rgb(0x0b0807);
constexpr float skippable_after = 0.7f;
/// Long enough for the rules to begin a scene that follows, so that no play shows between the two.
constexpr float dark_after_scene = 0.28f;
constexpr float back_to_play = 0.35f;

struct Letterbox {
    ui::Rect top;  ///< These two are within the edges.
    ui::Rect bottom;
    ui::Rect picture;  ///< All the way across, between the bars.
};

Letterbox letterbox_for(const ui::Grid& grid) {
    ui::Rect rest = grid.edges();
    const ui::Rect top = rest.take_top(std::max(0.1f * rest.height, grid.target() + 8));
    const ui::Rect bottom = rest.take_bottom(grid.upright() ? 150 : 84);
    return {top, bottom, {grid.bounds().x, rest.y, grid.bounds().width, rest.height}};
}

/// `closed` is 0..1.
void draw_letterbox(const ui::Canvas& canvas, const Letterbox& box, float closed) {
    ui::Rect screen = canvas.bounds();
    const float under = screen.bottom() - box.picture.bottom();
    canvas.fill(screen.take_top((box.picture.y - screen.y) * closed), letterbox_ink);
    canvas.fill(screen.take_bottom(under * closed), letterbox_ink);
}

void draw_shot_caption(const ui::Canvas& canvas, ui::Rect bar, const SceneMoment& moment) {
    const float room = std::min(bar.width - 2 * ui::margin, 1040.0f);
    const auto most_lines = [&](float size) { return static_cast<int>((bar.height - 8) / (1.35f * size)); };
    gfx::TextStyle style = ui::body(22, colors::cream, ui::Align::centre);
    if (std::ssize(canvas.wrapped(moment.shot->text, style, room)) > most_lines(style.size)) {
        style.size = ui::small_text;
    }
    draw_lines(canvas.layer(ui::presence(moment.in_shot, 0.15f, moment.shot->seconds, 0.3f)), bar.centre(),
               canvas.wrapped(moment.shot->text, style, room, most_lines(style.size)), style);
}

/// Low in `area`, on a shadow, over a rule that draws itself out.
void draw_shot_title(const ui::Canvas& canvas, ui::Rect area, const SceneMoment& moment) {
    const float presence = ui::presence(moment.in_shot, 0.35f, moment.shot->seconds, 0.45f);
    gfx::TextStyle style =
        ui::outlined(ui::display(canvas.grid().upright() ? 44 : 58, colors::cream, ui::Align::centre));
    style.tracking = 0.06f;
    const float room = area.width - 2 * ui::margin;
    const std::vector lines = canvas.wrapped(moment.shot->title, style, room, 2);
    const float height = 1.35f * style.size * static_cast<float>(lines.size());
    const ui::vec2 foot = area.at(0.5f, 1) - ui::vec2(0, 34);
    const float shadow = height + 110;
    canvas.layer(presence).fade_down({canvas.bounds().x, area.bottom() - shadow, canvas.bounds().width, shadow},
                                     gfx::faded(letterbox_ink, 0), gfx::faded(letterbox_ink, 0.6f));
    draw_lines(canvas.layer(presence), foot - ui::vec2(0, height / 2 + 8), lines, style);
    const float width = std::min(canvas.width(lines.front(), style) + 60, room);
    draw_flourish(canvas.layer(presence), foot, width * ui::ease_out((moment.in_shot - 0.35f) / 1.2f));
}

void draw_scene_skip(const ui::Canvas& canvas, ui::Rect bar) {
    constexpr input::Actions skips{input::Action::accept};
    bar.take_right(ui::margin);
    ui::draw_prompts(canvas, bar.at(1, 0.5f), {{"Enter", "A", "Skip", {}, skips}}, ui::Align::right);
    if (canvas.device() != input::Device::touch) {
        canvas.add_hotspot(bar.take_right(130), skips);
    }
}

}  // namespace

bool SceneOverlay::skippable() const {
    const std::optional<SceneMoment> moment = scene_moment(*frame_);
    return moment && moment->in_scene >= skippable_after;
}

void SceneOverlay::update(float seconds) {
    until_light_ = playing() ? dark_after_scene + back_to_play : std::max(until_light_ - seconds, 0.0f);
}

void SceneOverlay::draw(const ui::Canvas& canvas) const {
    const std::optional<SceneMoment> moment = scene_moment(*frame_);
    if (!moment) {
        if (until_light_ > 0) {
            canvas.fill(canvas.bounds(), gfx::faded(letterbox_ink, core::smoothstep(until_light_ / back_to_play)));
        }
        return;
    }
    const Letterbox box = letterbox_for(canvas.grid());
    const bool rolling = !moment->scene->credits.empty();
    const float fade = rolling ? 1.2f : 0.35f;
    ui::Rect for_title{box.top.x, box.picture.y, box.top.width, box.picture.height};
    if (rolling) {
        draw_credit_roll(canvas, box.picture, *moment, frame_->region->land().record().name);
        for_title.take_left(credit_column(canvas.grid()).right() - for_title.x);
    }
    // Upright, the credits leave it no room.
    if (!moment->shot->title.empty() && for_title.width > 300) {
        draw_shot_title(canvas, for_title, *moment);
    }
    draw_letterbox(canvas, box, rolling ? 1 : ui::ease_out(moment->in_scene / 0.7f));
    if (!moment->shot->text.empty()) {
        draw_shot_caption(canvas, box.bottom, *moment);
    }
    if (const float lit = ui::presence(moment->in_scene, 0, moment->length, fade); lit < 1) {
        canvas.fill(canvas.bounds(), gfx::faded(letterbox_ink, 1 - lit));
    }
    if (skippable()) {
        draw_scene_skip(canvas.layer(0.85f * ui::ease_out((moment->in_scene - skippable_after) / 0.3f)), box.top);
    }
}

}  // namespace present
