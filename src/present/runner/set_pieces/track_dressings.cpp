// The set pieces that change the track itself: a merge, rails and an outage.
#include "engine/core/blend.hpp"
#include "present/art/hazards/hazard_model.hpp"
#include "present/art/set_pieces/set_piece_models.hpp"
#include "present/runner/set_pieces/dressing.hpp"

namespace present {
namespace {

constexpr gfx::Material road_material{.clarity = 2, .casts_shadow = false};

/// The last is pressed up to the far end.
void draw_bays(gfx::DrawList& list, const SetPieceMoment& moment, const gfx::Mesh& bay, float y = 0) {
    moment.for_each_slot(art::set_piece_bay, [&](const DressingSlot& slot) {
        list.add(bay, gfx::at({0, y, slot.z}).scaled({1, 1, slot.length / art::set_piece_bay}), road_material);
    });
}

class MergeDressing final : public Dressing {
public:
    MergeDressing(float lane_width, gfx::Color color)
        : road_(art::merge_road(lane_width, color)),
          funnel_(art::merge_funnel(lane_width, color)),
          arch_(art::merge_arch(lane_width, color)) {}

    void draw_scenery(gfx::DrawList& list, const SetPieceMoment& moment) const override {
        between_funnels(moment).for_each_slot(1.5f * art::set_piece_bay, [&](const DressingSlot& slot) {
            list.add(arch_, gfx::at({0, 0, slot.z}).scaled({1, slot.grown, 1}), {.casts_shadow = false});
        });
    }

    void draw_guides(gfx::DrawList& list, const SetPieceMoment& moment) const override {
        const SetPieceMoment narrow = between_funnels(moment);
        list.add(funnel_, gfx::at({0, 0, moment.near_z}), road_material);
        draw_bays(list, narrow, road_);
        if (narrow.far_z > farthest_dressing_z) {
            list.add(funnel_, gfx::at({0, 0, narrow.far_z - art::set_piece_bay}).yawed(gfx::pi), road_material);
        }
    }

private:
    /// The lanes fan out across the far end, and are three again before the rules forget the set piece.
    static SetPieceMoment between_funnels(SetPieceMoment moment) {
        moment.near_z -= art::set_piece_bay;
        moment.far_z += 0.6f * art::set_piece_bay;
        return moment;
    }

    gfx::Mesh road_;
    gfx::Mesh funnel_;
    gfx::Mesh arch_;
};

class RailsDressing final : public Dressing {
public:
    RailsDressing(float lane_width, gfx::Color color)
        : lane_width_(lane_width),
          color_(color),
          bed_(art::rail_bed(lane_width)),
          trestles_(art::rail_trestles(lane_width, color)) {}

    void draw_scenery(gfx::DrawList& list, const SetPieceMoment& moment) const override {
        draw_bays(list, moment, bed_, -moment.sunk);
        draw_bays(list, moment, trestles_);
    }

    void draw_guides(gfx::DrawList& list, const SetPieceMoment& moment) const override {
        const float end = std::max(moment.far_z, farthest_dressing_z);
        for (int lane = 0; lane < runner::lane_count; ++lane) {
            float from = std::min(moment.near_z, nearest_dressing_z);
            for (const gfx::vec2 pit : pits_in_lane(*moment.playhead, lane)) {
                draw_rail(list, moment, lane, {from, std::max(pit.x, end)});
                from = std::min(from, pit.y);
            }
            draw_rail(list, moment, lane, {from, end});
        }
    }

private:
    /// `span` is its near and far z. Glints run along it, away from Hoppy.
    void draw_rail(gfx::DrawList& list, const SetPieceMoment& moment, int lane, gfx::vec2 span) const {
        constexpr float glint_spacing = 22;
        constexpr float glint_length = 2.2f;
        if (span.x <= span.y) {
            return;
        }
        const auto x = static_cast<float>(runner::lane_x(lane_width_, lane));
        list.add(rail_, gfx::at({x, 0, span.x}).scaled({1, 1, span.x - span.y}), {.clarity = 4, .casts_shadow = false});
        for (int glint = 0; glint < 3; ++glint) {
            const float z = -glint_spacing * (static_cast<float>(glint) +
                                              glm::fract(0.8f * moment.time + 0.37f * static_cast<float>(lane)));
            if (z + glint_length < span.x && z - glint_length > span.y) {
                list.decals.blob({x, 0.03, z}, {0.5, 0, 0}, {0, 0, glint_length},
                                 gfx::shining(gfx::faded(color_, 0.6f)));
            }
        }
    }

    float lane_width_;
    gfx::Color color_;
    gfx::Mesh rail_ = art::grind_rail();
    gfx::Mesh bed_;
    gfx::Mesh trestles_;
};

class OutageDressing final : public Dressing {
public:
    OutageDressing(float lane_width, gfx::Color color)
        : color_(color),
          lamps_(art::emergency_lamps(color)),
          portals_(art::wrap_portals(lane_width * runner::lane_count / 2)) {}

    /// A slow swell of light runs down the row of lamps.
    void draw_scenery(gfx::DrawList& list, const SetPieceMoment& moment) const override {
        constexpr float swells_a_second = 0.7f;
        const bool steady = moment.playhead->comfort.no_flashes;
        moment.for_each_slot(art::set_piece_bay, [&](const DressingSlot& slot) {
            if (slot.number == 0) {
                return;
            }
            list.add(lamps_, gfx::at({0, 0, slot.z}).scaled({1, slot.grown, 1}), {.clarity = 4, .casts_shadow = false});
            const float swell =
                steady ? 0 : std::sin(gfx::turn * swells_a_second * moment.time - static_cast<float>(slot.number));
            // Close to, the glow would fill the picture.
            const float strength = (0.7f + 0.25f * swell) * slot.grown * core::ramp(-slot.z, -2.0f, 6.0f);
            for (const float side : {-1.0f, 1.0f}) {
                if (strength > 0) {
                    const gfx::vec3 lamp{art::emergency_lamp_place * gfx::vec2(side, 1), slot.z + 0.3f};
                    list.glow(lamp, gfx::vec2(1.25f), gfx::faded(color_, strength));
                    list.pool(lamp * gfx::vec3(0.7, 0, 1), {1.6, 3}, gfx::shining(gfx::faded(color_, 0.3f * strength)));
                }
            }
        });
    }

    void draw_guides(gfx::DrawList& list, const SetPieceMoment& moment) const override {
        moment.for_each_slot(art::set_piece_bay, [&](const DressingSlot& slot) {
            if (slot.length > art::set_piece_bay / 2) {
                list.add(portals_, gfx::at({0, 0, slot.z}).scaled({1, slot.grown, 1}), {.casts_shadow = false});
            }
        });
    }

private:
    gfx::Color color_;
    gfx::Mesh lamps_;
    gfx::Mesh portals_;
};

}  // namespace

std::vector<gfx::vec2> pits_in_lane(const Playhead& playhead, int lane) {
    std::vector<gfx::vec2> pits;
    for (const runner::Hazard& hazard : playhead.run.track().hazards) {
        if (hazard.shown() && art::is_pit(hazard.shape->look) && runner::has_lane(hazard.lanes, lane)) {
            const auto half = static_cast<float>(hazard.depth() / 2);
            pits.push_back(playhead.place_of(hazard).z + gfx::vec2(half, -half));
        }
    }
    std::ranges::sort(pits, [](gfx::vec2 first, gfx::vec2 second) { return first.x > second.x; });
    return pits;
}

std::unique_ptr<Dressing> make_merge_dressing(const runner::Tuning& tuning, gfx::Color color) {
    return std::make_unique<MergeDressing>(static_cast<float>(tuning.lane_width), color);
}

std::unique_ptr<Dressing> make_rails_dressing(const runner::Tuning& tuning, gfx::Color color) {
    return std::make_unique<RailsDressing>(static_cast<float>(tuning.lane_width), color);
}

std::unique_ptr<Dressing> make_outage_dressing(const runner::Tuning& tuning, gfx::Color color) {
    return std::make_unique<OutageDressing>(static_cast<float>(tuning.lane_width), color);
}

}  // namespace present
