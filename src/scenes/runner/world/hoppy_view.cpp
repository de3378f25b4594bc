#include "scenes/runner/world/hoppy_view.hpp"

#include "ui/ease.hpp"

namespace scenes {
namespace {

constexpr double hoppy_stride = 3.8;

}  // namespace

void HoppyView::update(const HoppyMotion& motion, float seconds) {
    const bool landed = motion_.airborne && !motion.airborne;
    motion_ = motion;
    time_ += seconds;
    running_ =
        ui::chase(running_, motion.airborne ? 0 : core::saturate(motion.speed / 3) * (1 - motion.fallen), 20, seconds);
    flying_ = ui::chase(flying_, motion.airborne ? 1.0f : 0.0f, 20, seconds);
    cheering_ = ui::chase(cheering_, motion.cheering ? 1.0f : 0.0f, 10, seconds);
    lean_ = ui::chase(lean_, motion.lean, 22, seconds);
    squash_ = landed ? 1 : ui::chase(squash_, 0.0f, 12, seconds);
}

float HoppyView::stride_angle() const {
    return gfx::turn * static_cast<float>(std::fmod(motion_.distance / hoppy_stride, 1.0));
}

gfx::Transform HoppyView::hips() const {
    const float bound = 0.13f * running_ * std::abs(std::sin(stride_angle()));
    const float stretch = 1 + 0.015f * std::max(motion_.rise, 0.0f) - 0.24f * squash_ + 0.012f * std::sin(time_ * 2.4f);
    const float girth = 1 / std::sqrt(stretch);
    const float pitch = -0.24f * running_ - 0.6f * motion_.hurt + 0.2f * motion_.fallen;
    return motion_.feet.rolled(-0.4f * lean_)
        .yawed(-0.45f * lean_)
        .scaled({girth, stretch, girth})
        .moved({0, art::hoppy_hip_height + bound - 0.2f * motion_.fallen, 0})
        .pitched(pitch);
}

void HoppyView::draw(gfx::DrawList& list) const {
    const gfx::Finish finish{.flash = gfx::faded(art::failing, 0.75f * motion_.hurt)};
    const gfx::vec3 feet = motion_.feet.origin();
    list.pool(feet, gfx::vec2(0.85, 1.05) / (1 + 0.15f * feet.y), gfx::covering({0, 0, 0.04, 0.85}));
    if (motion_.rolling) {
        const gfx::Transform centre = motion_.feet.moved({0, art::hoppy_ball_radius, 0});
        list.add(pieces_.ball, centre.rolled(-0.4f * lean_).pitched(-stride_angle()), finish);
        return;
    }
    const gfx::Transform body = hips();
    list.add(pieces_.body, body, finish);
    draw_head(list, body.moved(art::hoppy_neck), finish);
    draw_limbs(list, body, finish);

    gfx::Transform link = body.moved(art::hoppy_neck).moved({0.1, 0, 0.22}).yawed(0.55f + 0.6f * lean_);
    link = link.pitched(1.0f - 0.62f * std::max(running_, flying_));
    for (const float delay : {0.0f, 1.1f, 2.2f}) {
        link = link.pitched((0.06f + 0.3f * std::max(running_, flying_)) * std::sin(time_ * 15 - delay));
        list.add(pieces_.scarf, link, finish);
        link = link.moved({0, 0, art::hoppy_scarf_link});
    }
}

void HoppyView::draw_head(gfx::DrawList& list, const gfx::Transform& neck, const gfx::Finish& finish) const {
    const gfx::Transform head =
        neck.pitched(0.22f * running_ - 0.4f * motion_.fallen).rolled(0.06f * std::sin(time_ * 1.3f));
    const bool blinking = std::fmod(time_, 3.1f) > 2.98f || motion_.hurt > 0.3f;
    list.add(pieces_.head, head, finish);
    list.add(pieces_.eyes, head.moved(art::hoppy_eye_line).scaled({1, blinking ? 0.15 : 1, 1}));
    for (const float side : {-1.0f, 1.0f}) {
        const float flap =
            running_ * (0.3f + 0.2f * std::sin(2 * stride_angle() - 1 + 0.4f * side)) + 0.05f * motion_.rise;
        const float splay = 0.2f + 0.05f * std::sin(time_ * 2 + side) + 0.2f * flying_ + 1.3f * motion_.fallen;
        list.add(pieces_.ear, head.moved({0.12f * side, 0.43, 0.02}).rolled(0.5f * lean_ - side * splay).pitched(flap),
                 finish);
    }
}

void HoppyView::draw_limbs(gfx::DrawList& list, const gfx::Transform& body, const gfx::Finish& finish) const {
    for (const float side : {-1.0f, 1.0f}) {
        const float swing = running_ * side * std::sin(stride_angle());
        const float kick = swing + flying_ * (0.3f * side - 0.07f * motion_.rise) + 1.1f * motion_.fallen;
        list.add(pieces_.leg, body.moved({0.2f * side, 0, 0.02}).pitched(kick), finish);

        const float wave = side > 0 ? cheering_ * (1.9f + 0.3f * std::sin(time_ * 9)) : 0;
        const float lift = 0.5f + 1.1f * flying_ + wave;
        list.add(pieces_.arm, body.moved({0.24f * side, 0.42, -0.05}).rolled(side * lift).pitched(0.3f - swing),
                 finish);
    }
}

}  // namespace scenes
