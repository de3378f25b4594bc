#include "present/menus/backdrop.hpp"

#include "present/runner/post_view.hpp"

namespace present {
namespace {

constexpr gfx::vec3 greeting_eye{-0.9, 1.1, 3.5};

}  // namespace

void draw_menu_title(const ui::Canvas& canvas, std::string_view above, std::string_view title,
                     std::string_view tagline) {
    gfx::TextStyle face = ui::display(100, ui::accent);
    face.outline = gfx::rgb(0x8a2f3c);
    canvas.text({title_x, 102}, above, ui::outlined(ui::display(54)));
    canvas.text({title_x + 2, 185}, title, ui::outlined(ui::display(100, gfx::rgb(0x8a2f3c))));
    canvas.text({title_x - 2, 180}, title, face);
    canvas.text({title_x, 256}, tagline, ui::outlined(ui::body(22)));
}

Backdrop::Backdrop(Pose pose, const art::Scarf& scarf)
    : pose_(pose),
      speed_(pose == Pose::fleeing ? 8 : 0),
      corridor_(2, pose == Pose::fleeing ? art::Theme::archive : art::Theme::test_lab),
      hoppy_(scarf) {
    update(0);
}

void Backdrop::wear(const art::Scarf& scarf) {
    hoppy_.wear(scarf);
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
    hoppy_.update({.footing = {.yaw = gfx::pi - 0.4f}, .look_at = greeting_eye}, seconds);
}

void Backdrop::flee(float seconds) {
    const double scrolled = time_ * speed_;
    const gfx::vec3 hound{0.55 + 0.2 * std::sin(time_), 0, 4.3 + 0.4 * std::sin(0.7 * time_)};
    hoppy_.update({.footing = {.scrolled = scrolled, .speed = speed_}}, seconds);
    deadline_.update({.footing = {.position = hound, .scrolled = scrolled, .speed = speed_}}, seconds);
}

void Backdrop::draw(gfx::DrawList& list) const {
    draw_set(list);
    hoppy_.draw(list);
    if (pose_ == Pose::fleeing) {
        deadline_.draw(list);
    }
}

void Backdrop::draw_set(gfx::DrawList& list) const {
    const auto time = static_cast<float>(time_);
    const gfx::vec3 drift =
        calm_ ? gfx::vec3(0) : gfx::vec3(0.12f * std::sin(0.4f * time), 0.05f * std::sin(0.55f * time), 0);
    if (pose_ == Pose::greeting) {
        list.camera = {greeting_eye + drift, {-1.25, 1.1, 0}, 46};
    } else {
        list.camera = {gfx::vec3(1, 1, -3.7) + drift, {1.15, 1.15, 0}, 48};
    }
    list.post = corridor_post(time);
    corridor_.draw(list);
}

}  // namespace present
