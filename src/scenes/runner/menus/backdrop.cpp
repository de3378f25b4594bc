#include "scenes/runner/menus/backdrop.hpp"

namespace scenes {

void shade_left_side(const ui::Canvas& canvas) {
    const ui::Rect screen = canvas.bounds();
    canvas.fade_across({screen.x, screen.y, 640 - screen.x, screen.height}, gfx::faded(ui::night, 0.95f), ui::Color(0));
}

void draw_menu_title(const ui::Canvas& canvas, std::string_view above, std::string_view title,
                     std::string_view tagline) {
    shade_left_side(canvas);
    canvas.text({title_x, 142}, above, ui::display(54));
    canvas.text({title_x + 2, 225}, title, ui::display(100, gfx::rgb(0x8a2f3c)));
    canvas.text({title_x - 2, 220}, title, ui::display(100, ui::accent));
    canvas.text({title_x, 298}, tagline, ui::outlined(ui::body(22)));
}

Backdrop::Backdrop(Pose pose)
    : pose_(pose),
      speed_(pose == Pose::fleeing ? 8 : 0),
      corridor_(2, pose == Pose::fleeing ? art::ember : art::passing) {}

void Backdrop::update(float seconds) {
    constexpr double greeting_period = 6;
    time_ += seconds;
    corridor_.update(time_ * speed_, seconds);
    const bool greeting = pose_ == Pose::greeting;
    hoppy_.update({.feet = gfx::Transform{}.yawed(greeting ? gfx::pi - 0.5f : 0),
                   .distance = time_ * speed_,
                   .speed = speed_,
                   .cheering = greeting && std::fmod(time_, greeting_period) < greeting_period / 2},
                  seconds);
}

void Backdrop::draw(gfx::DrawList& list) const {
    const auto time = static_cast<float>(time_);
    const gfx::vec3 drift{0.12f * std::sin(0.4f * time), 0.05f * std::sin(0.55f * time), 0};
    if (pose_ == Pose::greeting) {
        list.camera = {gfx::vec3(-0.9, 1.1, 3.5) + drift, {-1.25, 1.1, 0}, 46};
    } else {
        list.camera = {gfx::vec3(1, 1, -3.7) + drift, {1.15, 1.15, 0}, 48};
        deadline_.draw(list, {.position = {-0.2f + 0.25f * std::sin(time), 0, 6.5},
                              .distance = time_ * speed_,
                              .speed = speed_,
                              .time = time});
    }
    corridor_.draw(list);
    hoppy_.draw(list);
}

}  // namespace scenes
