#include "present/runner/set_pieces/set_piece_view.hpp"

#include "engine/core/blend.hpp"
#include "engine/ui/theme.hpp"
#include "present/art/set_pieces/set_piece_models.hpp"
#include "present/common/looks.hpp"
#include "present/runner/world/lettering.hpp"

namespace present {
namespace {

std::unique_ptr<Dressing> make_dressing(const runner::Look& look, const runner::Tuning& tuning) {
    static const std::map<std::string_view, decltype(&make_merge_dressing)> makers{
        {"merge", make_merge_dressing}, {"outage", make_outage_dressing}, {"low_gravity", make_low_gravity_dressing},
        {"rails", make_rails_dressing}, {"stack", make_stack_dressing},   {"rings", make_flight_dressing}};
    const auto found = makers.find(look.model);
    return found == makers.end() ? nullptr : found->second(tuning, color_of(look));
}

void apply_mood(gfx::DrawList& list, const SetPieceMood& mood) {
    list.atmosphere.fog *= gfx::Color(mood.haze, 1);
    // The floor mirrors only at y = 0.
    list.atmosphere.polish *= 1 - core::ramp(mood.sunk, 0.0f, 0.05f);
    list.bend.by.y += mood.climb;
    // It swells about a line above the track, so that what hangs overhead does not come down into the way.
    constexpr float headroom = 6.5f;
    const float swelling = 1 + mood.sunk / headroom;
    const gfx::Transform lowered = gfx::at({0, -mood.sunk, 0}).scaled({swelling, swelling, 1});
    for (gfx::MeshDraw& drawn : list.meshes) {
        drawn.material.tint *= gfx::Color(drawn.material.sky ? glm::min(mood.light, mood.haze) : mood.light, 1);
        if (!drawn.material.sky) {
            drawn.place.matrix = lowered.matrix * drawn.place.matrix;
        }
        if (drawn.seen_through) {
            for (gfx::Opening& window : *drawn.seen_through) {
                for (gfx::vec3& corner : window) {
                    corner = lowered * corner;
                }
            }
        }
    }
    if (list.portal) {
        for (gfx::vec3& corner : list.portal->opening) {
            corner = lowered * corner;
        }
    }
    for (gfx::PointLight& lamp : list.lamps) {
        lamp.position = lowered * lamp.position;
        lamp.color *= gfx::Color(mood.light, 1);
    }
}

/// Its board lifts out of the camera's way as Hoppy comes under it.
void draw_gantry(gfx::DrawList& list, const gfx::Mesh& gantry, const runner::SetPieceDef& piece, float z) {
    const float risen = core::smoothstep(core::ramp(z, -90.0f, -78.0f));
    if (risen == 0 || z > nearest_dressing_z) {
        return;
    }
    const gfx::Transform place =
        gfx::at({0, 0, z}).scaled({1, risen + 0.5f * core::smoothstep(core::ramp(z, -8.0f, 2.0f)), 1});
    list.add(gantry, place, {.clarity = 4, .casts_shadow = false});
    const gfx::Color ink = glm::mix(color_of(piece.look), art::paper, 0.6f);
    letter_to_fit(list, piece.name, ui::display(1.3f * art::gantry_lettering.y, ink, ui::Align::centre),
                  art::gantry_lettering.x, place.moved(art::gantry_board + gfx::vec3(0, 0, 0.04)));
}

}  // namespace

SetPieceView::SetPieceView(const Playhead& playhead) : playhead_(&playhead) {
    for (const runner::SetPieceDef& piece : playhead.run.rules().catalog.set_pieces) {
        kits_.emplace(&piece, Kit{art::gantry(color_of(piece.look)), make_dressing(piece.look, playhead.run.tuning())});
    }
}

SetPieceMoment SetPieceView::moment_of(const ZoneInView& zone, float time) const {
    return {.playhead = playhead_,
            .near_z = zone.near_z,
            .far_z = zone.far_z,
            .presence = zone.presence(),
            .sunk = set_piece_mood(*playhead_).sunk,
            .time = playhead_->comfort.reduced_motion ? 0 : time};
}

void SetPieceView::draw_scenery(gfx::DrawList& list, float time) const {
    if (playhead_->run.track().set_piece) {
        apply_mood(list, set_piece_mood(*playhead_));
    }
    for (const ZoneInView& zone : zones_in_view(*playhead_)) {
        if (const Kit& kit = kits_.at(zone.piece); kit.dressing) {
            kit.dressing->draw_scenery(list, moment_of(zone, time));
        }
    }
}

void SetPieceView::draw_guides(gfx::DrawList& list, float time) const {
    for (const ZoneInView& zone : zones_in_view(*playhead_)) {
        const Kit& kit = kits_.at(zone.piece);
        const SetPieceMoment moment = moment_of(zone, time);
        draw_gantry(list, kit.gantry, *zone.piece, moment.near_z);
        if (kit.dressing) {
            kit.dressing->draw_guides(list, moment);
        }
    }
}

}  // namespace present
