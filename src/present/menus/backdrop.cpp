#include "present/menus/backdrop.hpp"

#include "present/common/worn_scarf.hpp"
#include "present/menus/framing.hpp"
#include "present/runner/post_view.hpp"

namespace present {
namespace {

constexpr float full_title_height = 200;
constexpr int fleeing_stage = 5;

const runner::PlaceDef& backdrop_place(const runner::Catalog& catalog, Backdrop::Pose pose) {
    const int stage = pose == Backdrop::Pose::shipping ? runner::stage_place_count(catalog) : fleeing_stage;
    return runner::stage_place(catalog, pose == Backdrop::Pose::greeting ? 1 : std::max(stage, 1));
}

}  // namespace

ui::Rect take_title(ui::Rect& column, const ui::Grid& grid) {
    if (grid.is_short()) {
        return column.take_top(0.7f * full_title_height, 12);
    }
    column.take_top(grid.upright() ? 8 : 28);
    return column.take_top(grid.upright() ? 0.84f * full_title_height : full_title_height, 12);
}

ui::Rect backdrop_window(const ui::Grid& grid, ui::Rect title, ui::Rect buttons) {
    ui::Rect window = grid.edges();
    if (grid.upright()) {
        return {window.x, title.bottom(), window.width, buttons.y - title.bottom()};
    }
    window.take_left(buttons.right() - window.x);
    window.take_bottom(window.height / 5);
    window.take_top(16);
    return window;
}

void draw_menu_title(const ui::Canvas& canvas, ui::Rect place, std::string_view above, std::string_view title,
                     std::string_view tagline) {
    constexpr ui::Color shadow = gfx::rgb(0x8a2f3c);
    const float scale = place.height / full_title_height;
    const bool upright = canvas.grid().upright();
    const ui::Align align = upright ? ui::Align::centre : ui::Align::left;
    const float across = upright ? 0.5f : 0;
    gfx::TextStyle face = ui::display(100 * scale, ui::accent, align);
    face.outline = shadow;
    canvas.text(place.at(across, 0.14f), above, ui::outlined(ui::display(54 * scale, ui::white, align)));
    canvas.text(place.at(across, 0.53f) + scale * ui::vec2(2, 5), title,
                ui::outlined(ui::display(face.size, shadow, align)));
    canvas.text(place.at(across, 0.53f) - scale * ui::vec2(2, 0), title, face);
    canvas.text(place.at(across, 0.9f), tagline, ui::outlined(ui::body(scale < 1 ? 20 : 22, ui::white, align)));
}

Backdrop::Backdrop(const Services& services, Pose pose)
    : grid_(&services.grid),
      pose_(pose),
      speed_(pose == Pose::greeting ? 0 : 8),
      place_(&backdrop_place(services.rules.catalog, pose)),
      corridor_(2, *place_),
      hoppy_(worn_scarf(services.story)) {
    update(0);
}

void Backdrop::wear(const art::Scarf& scarf) {
    hoppy_.wear(scarf);
}

void Backdrop::move_to(const runner::PlaceDef& place) {
    if (std::exchange(place_, &place) != &place) {
        corridor_.cut_to({&place});
    }
}

void Backdrop::update(float seconds, bool calm) {
    calm_ = calm;
    time_ += seconds;
    corridor_.update(time_ * speed_, seconds);
    if (pose_ == Pose::greeting) {
        greet(seconds);
    } else {
        flee(seconds);
    }
}

/// Hoppy waves, and then passes the time.
void Backdrop::greet(float seconds) {
    constexpr float turn_seconds = 6;
    constexpr float dance_seconds = 4;
    constexpr std::array repertoire{"wave", "groove", "stretch", "disco", "think", "twist", "bow", "hula"};
    if (time_ >= turn_seconds * static_cast<float>(emotes_shown_)) {
        hoppy_.emotes().play(anim::emote_named(repertoire[emotes_shown_++ % repertoire.size()]));
    } else if (std::fmod(time_, turn_seconds) > dance_seconds) {
        hoppy_.emotes().stop();
    }
    hoppy_.update({.footing = {.yaw = gfx::pi - 0.4f}, .look_at = eye()}, seconds);
}

void Backdrop::flee(float seconds) {
    const double scrolled = time_ * speed_;
    const gfx::vec3 hound{0.55 + 0.2 * std::sin(time_), 0, 3.2 + 0.4 * std::sin(0.7 * time_)};
    hoppy_.update({.footing = {.scrolled = scrolled, .speed = speed_}}, seconds);
    deadline_.update({.footing = {.position = hound, .scrolled = scrolled, .speed = speed_}}, seconds);
}

/// Upright, the window is a small part of the picture, so a near camera would need a very wide lens.
gfx::vec3 Backdrop::eye() const {
    if (pose_ == Pose::greeting) {
        return grid_->upright() ? gfx::vec3(-0.9, 1.3, 5.2) : gfx::vec3(-0.9, 1.1, 3.5);
    }
    return grid_->upright() ? gfx::vec3(1.5, 1.2, -5) : gfx::vec3(1, 1, -3.7);
}

void Backdrop::draw(gfx::DrawList& list, ui::Rect window) const {
    draw_set(list, window);
    hoppy_.draw(list);
    if (pose_ != Pose::greeting) {
        deadline_.draw(list);
    }
}

void Backdrop::draw_set(gfx::DrawList& list, ui::Rect window) const {
    const auto time = static_cast<float>(time_);
    const gfx::vec3 drift =
        calm_ ? gfx::vec3(0) : gfx::vec3(0.12f * std::sin(0.4f * time), 0.05f * std::sin(0.55f * time), 0);
    const Subject cast = pose_ == Pose::greeting ? Subject{{0, 1.05, 0}, 2.4f} : Subject{{0.3, 1.1, 0}, 2.8f};
    list.camera = framing(*grid_, window, cast, eye() + drift);
    list.post = corridor_post(time);
    corridor_.draw(list);
}

}  // namespace present
