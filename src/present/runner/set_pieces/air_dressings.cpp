// The set pieces that fill the air: low gravity, a falling stack and flight.
#include "engine/core/blend.hpp"
#include "engine/ui/theme.hpp"
#include "present/art/outdoors/noise.hpp"
#include "present/art/set_pieces/set_piece_models.hpp"
#include "present/runner/set_pieces/dressing.hpp"
#include "present/runner/set_pieces/set_piece_mood.hpp"

namespace present {
namespace {

float side_of_slot(const DressingSlot& slot) {
    return slot.number % 2 == 0 ? -1 : 1;
}

/// Each turns about its own axes, at up to `rate` radians a second.
gfx::Transform tumbling(gfx::vec3 place, int number, float time, float rate) {
    const auto angle = [&](int axis) { return art::wobble(number, axis) * (gfx::pi + rate * time); };
    return gfx::at(place).rolled(angle(11)).yawed(angle(12)).pitched(angle(13));
}

class LowGravityDressing final : public Dressing {
public:
    explicit LowGravityDressing(gfx::Color color)
        : debris_(art::space_debris(color)), pylons_(art::lift_pylons(color)) {}

    /// Debris rises as it comes, beside the track and high over it.
    void draw_scenery(gfx::DrawList& list, const SetPieceMoment& moment) const override {
        constexpr float clear_of_track = 5.6f;
        moment.for_each_slot(3.2f, [&](const DressingSlot& slot) {
            const float out = art::speckle(slot.number, 1);
            const float height = art::speckle(slot.number, 2);
            const float risen = moment.calm() ? 1 : 1.6f * core::ramp(slot.z, -70.0f, 10.0f);
            const float inward = height > 0.8f ? 4 : 0;
            const gfx::vec3 place{side_of_slot(slot) * (clear_of_track + 8 * out * out - inward),
                                  0.8f + 9 * height + risen, slot.z};
            const float size = (0.6f + 0.9f * out) * slot.grown;
            list.add(debris_[slot.number % debris_.size()],
                     tumbling(place, slot.number, moment.time, 1.1f).scaled(size), {.casts_shadow = false});
        });
        moment.for_each_slot(1.5f * art::set_piece_bay, [&](const DressingSlot& slot) {
            const float breath = 1 + 0.08f * std::sin(2 * moment.time + static_cast<float>(slot.number));
            if (slot.number > 0) {
                list.add(pylons_, gfx::at({0, 0, slot.z}).scaled({1, breath * slot.grown, 1}), {.casts_shadow = false});
            }
        });
    }

    /// The stars in a pit keep still as it goes by, as stars that were far beneath it would.
    void draw_guides(gfx::DrawList& list, const SetPieceMoment& moment) const override {
        constexpr int stars = 70;
        constexpr float eye_z = 7;
        constexpr float rim = 0.7f;
        const double lane_width = moment.playhead->run.tuning().lane_width;
        for (int lane = 0; lane < runner::lane_count; ++lane) {
            const std::vector<gfx::vec2> pits = pits_in_lane(*moment.playhead, lane);
            for (int star = 0; star < stars && !pits.empty(); ++star) {
                // Evenly up the picture.
                const float away = 5 / core::mix(0.07f, 1.0f, std::pow(gfx::share(star, stars), 1.6f));
                const gfx::vec3 place{runner::lane_x(lane_width, lane) + 0.66 * art::wobble(star, lane), 0.1,
                                      eye_z - away};
                const auto holds = [&](gfx::vec2 pit) {
                    return place.z < std::min(pit.x, moment.near_z) - rim &&
                           place.z > std::max(pit.y, moment.far_z) + 3 * rim;
                };
                if (std::ranges::any_of(pits, holds)) {
                    const float size = away * (0.003f + 0.004f * art::speckle(star, lane + 5));
                    list.sprites.blob(place, list.camera.right() * size, list.camera.up() * size,
                                      gfx::shining(art::paper));
                }
            }
        }
    }

private:
    std::vector<gfx::Mesh> debris_;
    gfx::Mesh pylons_;
};

class StackDressing final : public Dressing {
public:
    explicit StackDressing(gfx::Color color) : color_(color), frame_(art::call_frame(color)) {}

    void draw_scenery(gfx::DrawList& list, const SetPieceMoment& moment) const override {
        moment.for_each_slot(13, [&](const DressingSlot& slot) {
            if (slot.number > 0) {
                draw_tower(list, moment, slot);
            }
        });
        // Cards come down faster than they come near, so Hoppy seems to be going up.
        moment.for_each_slot(4.5f, [&](const DressingSlot& slot) {
            const float fall = moment.calm() ? 0 : -0.3f * slot.z;
            const gfx::vec3 place{side_of_slot(slot) * (4.5f + 4 * art::speckle(slot.number, 1)),
                                  5 * art::speckle(slot.number, 2) + fall, slot.z};
            if (slot.z > -60) {
                list.add(
                    card_,
                    tumbling(place, slot.number, moment.time, 4).scaled(0.75f * core::ramp(slot.z, -60.0f, -50.0f)),
                    {.casts_shadow = false});
            }
        });
    }

    /// The decks that are its frames say it all.
    void draw_guides(gfx::DrawList& /*list*/, const SetPieceMoment& /*moment*/) const override {}

private:
    /// It bows away from the track as Hoppy comes, and its top frames slide off.
    void draw_tower(gfx::DrawList& list, const SetPieceMoment& moment, const DressingSlot& slot) const {
        constexpr int frames = 8;
        constexpr float tower_x = 5.9f;
        constexpr float legible_z = -42;
        constexpr std::array calls{"main()", "run()", "hop()", "hop()", "hop()", "hop()", "hop()", "OVERFLOW"};
        const float side = side_of_slot(slot);
        const float toppled = moment.calm() ? 0.3f : core::ramp(slot.z, -48.0f, 8.0f);
        gfx::Transform place = gfx::at({side * tower_x, 0.5f - toppled * toppled, slot.z}).scaled({1, slot.grown, 1});
        for (int frame = 0; frame < frames; ++frame) {
            const float height = gfx::share(frame, frames - 1);
            const float loose = toppled * toppled * height * height;
            const float untidy = art::wobble(slot.number, frame);
            const gfx::Transform posed =
                place.moved({0.3f * untidy, 0, 0}).rolled(0.9f * untidy * loose).yawed(-0.25f * side + 0.15f * untidy);
            const bool last = frame == frames - 1;
            list.add(frame_, posed,
                     {.tint = last ? gfx::Color(1.3, 0.45, 0.6, 1) : gfx::Color(1), .casts_shadow = false});
            if (slot.z > legible_z) {
                list.label(calls[frame],
                           ui::mono(0.56f, gfx::faded(color_, 0.85f * core::ramp(slot.z, legible_z, legible_z + 8)),
                                    ui::Align::centre),
                           posed.moved({0, 0, art::call_frame_size.z / 2 + 0.04f}));
            }
            place = place.rolled(-side * 0.17f * toppled).moved({0, art::call_frame_size.y + 0.06f + 1.3f * loose, 0});
        }
    }

    gfx::Color color_;
    gfx::Mesh frame_;
    gfx::Mesh card_ = art::punched_card();
};

class FlightDressing final : public Dressing {
public:
    FlightDressing(const runner::Tuning& tuning, gfx::Color color)
        : color_(color), buoy_(art::level_buoy(static_cast<float>(tuning.level_height))) {}

    /// A bank of cloud rises beneath Hoppy as the floor drops away, and wisps of it stream by on both sides.
    void draw_scenery(gfx::DrawList& list, const SetPieceMoment& moment) const override {
        constexpr int streaks = 18;
        moment.for_each_slot(6, [&](const DressingSlot& slot) {
            const float size = (2.4f + 1.2f * art::speckle(slot.number, 1)) * slot.grown * moment.presence;
            const float out = 1.6f + 5 * art::speckle(slot.number, 2);
            const gfx::vec3 place{side_of_slot(slot) * out, 0.34f * out - 0.6f - moment.sunk, slot.z};
            if (size > 0.05f) {
                list.add(puff_, gfx::at(place).scaled({size, size, 1.3f * size}), {.casts_shadow = false});
            }
        });
        for (int streak = 0; streak < streaks && !moment.calm(); ++streak) {
            const float flown = glm::fract(1.3f * moment.time + art::speckle(streak, 3));
            const gfx::vec3 place{(streak % 2 == 0 ? -1.0f : 1.0f) * (4.2f + 4 * art::speckle(streak, 4)),
                                  7 * art::speckle(streak, 5), 60 * flown - 56};
            list.sprites.blob(place, {0, 0, 4}, {0, 0.05, 0}, gfx::covering({1, 1, 1, 0.9f * moment.presence * flown}));
        }
    }

    /// A line on each side for each level, of which Hoppy's is the boldest.
    void draw_guides(gfx::DrawList& list, const SetPieceMoment& moment) const override {
        const runner::Tuning& tuning = moment.playhead->run.tuning();
        const float x = flight_guide_x(tuning);
        const auto line_y = [&](int level) {
            return static_cast<float>(runner::level_y(tuning, level) + tuning.rolling_height / 2);
        };
        const float hero_y = moment.playhead->hero().y + static_cast<float>(tuning.rolling_height / 2);
        moment.for_each_slot(art::set_piece_bay / 2, [&](const DressingSlot& slot) {
            for (const float side : {-1.0f, 1.0f}) {
                if (slot.number % 3 == 2) {
                    list.add(buoy_, gfx::at({side * x, line_y(runner::middle_level), slot.z}).scaled(slot.grown),
                             {.tint = color_, .casts_shadow = false});
                }
                for (int level = 0; level < runner::level_count; ++level) {
                    const float own =
                        1 - core::saturate(std::abs(hero_y - line_y(level)) / static_cast<float>(tuning.level_height));
                    const gfx::Color color =
                        gfx::faded(glm::mix(gfx::dimmed(color_, 0.7f), color_, own), (0.55f + 0.3f * own) * slot.grown);
                    list.sprites.patch({side * x, line_y(level), slot.z - slot.length / 2}, {0, 0, slot.length / 2},
                                       {0, 0.028f + 0.02f * own, 0}, gfx::covering(color));
                }
            }
        });
    }

private:
    gfx::Color color_;
    gfx::Mesh buoy_;
    gfx::Mesh puff_ = art::cloud_puff();
};

}  // namespace

std::unique_ptr<Dressing> make_low_gravity_dressing(const runner::Tuning& /*tuning*/, gfx::Color color) {
    return std::make_unique<LowGravityDressing>(color);
}

std::unique_ptr<Dressing> make_stack_dressing(const runner::Tuning& /*tuning*/, gfx::Color color) {
    return std::make_unique<StackDressing>(color);
}

std::unique_ptr<Dressing> make_flight_dressing(const runner::Tuning& tuning, gfx::Color color) {
    return std::make_unique<FlightDressing>(tuning, color);
}

}  // namespace present
