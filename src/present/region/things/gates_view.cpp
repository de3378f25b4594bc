#include "present/region/things/gates_view.hpp"

#include "engine/core/blend.hpp"
#include "engine/ui/ease.hpp"
#include "present/region/hud/colors.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

/// With darts round it that point at its middle.
gfx::Mesh gate_hoop() {
    constexpr int darts = 8;
    gfx::MeshBuilder builder;
    builder.add(gfx::torus(1, 0.075f, 24), gfx::glowing(gfx::Color(1), 0.7f), gfx::Transform{}.pitched(gfx::pi / 2));
    for (int dart = 0; dart < darts; ++dart) {
        builder.add(gfx::faceted(gfx::cone(0.11f, 0.27f, 4)), gfx::glowing({1, 0.55f, 0.3f, 1}, 0.6f),
                    gfx::Transform{}.rolled(gfx::turn * gfx::share(dart, darts)).moved({0, -0.98f, 0}));
    }
    return builder.build();
}

gfx::Mesh finish_hoop() {
    constexpr int squares = 36;
    const auto chequer = [](int count) {
        return gfx::glowing(count % 2 == 0 ? colors::cream : gfx::rgb(0x24202c), 0.7f);
    };
    gfx::MeshBuilder builder;
    for (int square = 0; square < 2 * squares; ++square) {
        const float out = square < squares ? 1 : 1.15f;
        builder.add(gfx::box({out * gfx::turn / squares, 0.15f, 0.06f}), chequer(square + square / squares),
                    gfx::Transform{}.rolled(gfx::turn * gfx::share(square, squares)).moved({0, out, 0}));
    }
    for (const float side : {-1.0f, 1.0f}) {
        const gfx::Transform pole = gfx::Transform{}.rolled(-0.5f * side).moved({0, 1.45f, 0});
        builder.add(gfx::cylinder(0.018f, 0.56f, 5), gfx::glowing(colors::gold, 0.6f), pole);
        for (int square = 0; square < 12; ++square) {
            const gfx::vec2 cell(square % 4, square / 4);
            builder.add(gfx::box({0.1f, 0.1f, 0.015f}), chequer(square + square / 4),
                        pole.moved({side * (0.06f + 0.1f * cell.x), 0.22f - 0.1f * cell.y, 0}));
        }
    }
    return builder.build();
}

}  // namespace

GatesView::GatesView(const region::Region& region, core::EventBus& bus)
    : region_(&region), hoop_(gate_hoop()), finish_(finish_hoop()), listeners_(bus) {
    listeners_.on<region::RaceCounted>([this](const auto&) {
        const std::optional<region::Race>& race = region_->scripts().race();
        if (!race) {
            return;
        }
        const std::span gates = race->gates();
        hoops_.clear();
        passed_ = 0;
        for (std::size_t gate = 0; gate < gates.size(); ++gate) {
            const gfx::vec3 from = gate > 0 ? gates[gate - 1] : region_->hero().body().position;
            hoops_.push_back({gfx::at(gates[gate] + gfx::vec3(0, 0.3f, 0))
                                  .yawed(region::yaw_of(region::plan_of(gates[gate] - from)))
                                  .scaled(race->record().gates[gate].radius),
                              gate + 1 == gates.size()});
        }
    });
    listeners_.on<region::GatePassed>([this](const region::GatePassed& passed) {
        passed_ = passed.gate + 1;
        since_passed_ = 0;
        sparkles_.confetti(passed.position + gfx::vec3(0, 1.5f, 0), passed_ == std::ssize(hoops_) ? 70 : 14);
    });
}

void GatesView::update(float seconds) {
    clock_ += seconds;
    since_passed_ += seconds;
    sparkles_.update(seconds);
}

/// It is seen over hills and trees, and gives way as the gate comes near.
void GatesView::draw_shaft(gfx::DrawList& list, const Hoop& hoop) {
    const gfx::vec3 foot = hoop.place * gfx::vec3(0, 1.1f, 0);
    const float distance = glm::distance(foot, list.camera.position);
    const gfx::Ink bright = gfx::covering(gfx::faded(colors::gold, 0.7f * core::ramp(distance, 9.0f, 20.0f)));
    const gfx::Ink clear = gfx::covering(gfx::Color(0));
    const gfx::vec3 top = foot + gfx::vec3(0, 34, 0);
    for (const float side : {-1.0f, 1.0f}) {
        const gfx::vec3 out = list.camera.right() * side * (0.4f + 0.008f * distance);
        list.sprites.quad({{{foot, bright}, {foot + out, clear}, {top + out, clear}, {top, clear}}});
    }
}

void GatesView::draw(gfx::DrawList& list) const {
    constexpr float bursting = 0.35f;
    const bool racing = region_->scripts().race().has_value();
    for (int gate = std::max(passed_ - 1, 0); gate < std::ssize(hoops_); ++gate) {
        const Hoop& hoop = hoops_[gate];
        const gfx::Mesh& mesh = hoop.finish ? finish_ : hoop_;
        gfx::Material material{.tint = hoop.finish ? gfx::Color(1) : colors::gold, .casts_shadow = false, .haze = 0.3f};
        if (gate < passed_ && since_passed_ < bursting) {
            material.tint.a = 0.9f * (1 - since_passed_ / bursting);
            list.add(mesh, hoop.place.scaled(1 + 0.5f * ui::ease_out(since_passed_ / bursting)), material);
        } else if (racing && gate == passed_) {
            const float size = 0.8f + 0.2f * ui::ease_out_back(since_passed_ / bursting) + 0.02f * std::sin(6 * clock_);
            list.add(mesh, hoop.place.rolled(hoop.finish ? 0 : 0.7f * clock_).scaled(size), material);
            draw_shaft(list, hoop);
        } else if (racing && gate > passed_ && gate <= passed_ + 2) {
            material.tint = gfx::faded(colors::cream, gate == passed_ + 1 ? 0.45f : 0.2f);
            list.add(mesh, hoop.place.scaled(0.8f), material);
        }
    }
    sparkles_.draw(list);
}

}  // namespace present
