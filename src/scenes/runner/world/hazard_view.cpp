#include "scenes/runner/world/hazard_view.hpp"

#include "core/blend.hpp"
#include "referee/sight.hpp"
#include "ui/theme.hpp"

namespace scenes {
namespace {

constexpr float hazard_clarity = 6;
constexpr float idle_charge = 0.2f;
constexpr float farthest_hazard_z = -96;
constexpr float farthest_caption_z = -45;

art::Hitbox hitbox_of(const runner::HazardDef& shape, const runner::BeamState* beam) {
    const gfx::vec4 box(shape.width, beam != nullptr ? beam->bottom : shape.bottom,
                        beam != nullptr ? beam->top : shape.top, shape.depth);
    return {box.x, box.y, box.z, box.w};
}

/// Once it is behind Hoppy a hazard would only hide the way ahead, and after a catch it would hide the scene.
float remaining_size(const runner::Hazard& hazard, gfx::vec3 foot, const Playhead& playhead) {
    const float behind = foot.z - static_cast<float>(hazard.shape->depth) / 2;
    const float passed = core::smoothstep(core::ramp(behind, 0.4f, 3.0f));
    const float dismissed = core::smoothstep(core::ramp(playhead.seconds_since_caught(), 0.35f, 0.8f));
    return (1 - passed) * (1 - dismissed);
}

/// From the camera's height a tall hazard hides the row behind it, so it turns to glass once it is too close to need
/// reading. One that has hit stays solid, to show what went wrong.
float opacity_of(const runner::Hazard& hazard, gfx::vec3 foot, const runner::Run& run) {
    if (hazard.shot || hazard.spent || !referee::screens_the_view(*hazard.shape)) {
        return 1;
    }
    const float seconds_away = -foot.z / static_cast<float>(std::max(run.pace().speed(), 1.0));
    constexpr auto glass_by = static_cast<float>(referee::see_through_seconds);
    return core::mix(0.3f, 1.0f, core::ramp(seconds_away, glass_by, 2 * glass_by));
}

bool hidden_twin(const runner::Hazard& hazard) {
    return hazard.shot && hazard.shot->twin && core::to_seconds(hazard.age) < hazard.shot->slide_from;
}

/// A shot's chevron answers where it will land. A lone slab learns of its neighbour from the others fired with it.
Answer answer_for(const runner::Hazard& hazard, const runner::Run& run) {
    if (!hazard.shot) {
        const int lane = runner::has_lane(hazard.lanes, 0) ? 0 : runner::lane_count - 1;
        return answer_to(*hazard.shape, hazard.lanes, hazard.lanes == runner::lane_bits(1) ? 1 : lane);
    }
    runner::LaneMask blocked = 0;
    for (const runner::Hazard& other : run.track().hazards) {
        if (other.shot && other.age == hazard.age) {
            blocked |= other.shot->impact_lane_mask(run.tuning());
        }
    }
    const auto lane = static_cast<int>(std::lround(hazard.shot->to_x / run.tuning().lane_width)) + runner::middle_lane;
    return answer_to(*hazard.shape, blocked, std::clamp(lane, 0, runner::lane_count - 1));
}

void write_captions(gfx::DrawList& list, const std::vector<art::Caption>& captions, const gfx::Transform& place,
                    float opacity) {
    for (const art::Caption& caption : captions) {
        list.label(caption.text, ui::mono(caption.size, gfx::faded(caption.color, opacity), ui::Align::centre),
                   {place.matrix * caption.plane.matrix});
    }
}

}  // namespace

HazardView::HazardView(const runner::Rulebook& rules, bool graybox) {
    const auto build = [&](const runner::HazardDef& shape, const runner::BeamState* beam, Answer answer) {
        auto model = art::hazard_model(shape.kind, shape.variant, hitbox_of(shape, beam), color_of(answer));
        if (model && !graybox) {
            models_.emplace(std::pair(&shape, beam), std::move(*model));
        }
    };
    for (const runner::HazardDef& shape : rules.catalog.hazards) {
        if (shape.cycle.empty()) {
            build(shape, nullptr, answer_to(shape, 0, 0));
        }
        for (const runner::BeamState& beam : shape.cycle) {
            if (beam.on) {
                build(shape, &beam, answer_to(beam, rules.tuning));
            }
        }
    }
}

void HazardView::draw(gfx::DrawList& list, const Playhead& playhead, float time) const {
    for (const runner::Hazard& hazard : playhead.run.track().hazards) {
        draw_hazard(list, playhead, hazard, time);
    }
}

void HazardView::draw_hazard(gfx::DrawList& list, const Playhead& playhead, const runner::Hazard& hazard,
                             float time) const {
    const gfx::vec3 foot = playhead.place_of(hazard);
    const Sighting sighting{.shape = hazard.shape,
                            .answer = answer_for(hazard, playhead.run),
                            .foot = foot,
                            .size = remaining_size(hazard, foot, playhead),
                            .opacity = opacity_of(hazard, foot, playhead.run),
                            .time = time + static_cast<float>(hazard.id % 16),
                            .spent = hazard.spent};
    if (sighting.size < 0.02f || foot.z < farthest_hazard_z || hidden_twin(hazard)) {
        return;
    }
    if (hazard.shape->cycle.empty()) {
        draw_one(list, sighting);
    } else {
        draw_timed(list, sighting, playhead.run);
    }
}

void HazardView::draw_timed(gfx::DrawList& list, Sighting sighting, const runner::Run& run) const {
    const runner::BeamPhase phase = runner::beam_phase(*sighting.shape, run.elapsed());
    for (const runner::BeamState& beam : sighting.shape->cycle) {
        if (!beam.on) {
            continue;
        }
        // A beam that is off stays as a ghost, which brightens and grows its chevrons just before it fires.
        const float warning = &beam == phase.next ? static_cast<float>(phase.telegraph()) : 0;
        sighting.beam = &beam;
        sighting.answer = answer_to(beam, run.tuning());
        sighting.charge = &beam == phase.state ? 1 : core::mix(idle_charge, 0.9f, warning);
        draw_one(list, sighting);
    }
}

void HazardView::draw_one(gfx::DrawList& list, const Sighting& sighting) const {
    const art::Hitbox box = hitbox_of(*sighting.shape, sighting.beam);
    const gfx::Color color = color_of(sighting.answer);
    const gfx::vec2 spill{box.width * 0.62f + 0.5f, box.depth + 2.6f};
    // From afar, a bright floor with a dark gap above it is what says that a thing hangs.
    const float brightness = sighting.answer == Answer::roll ? 0.8f : 0.4f;
    list.pool(sighting.foot, spill,
              gfx::shining(gfx::faded(color, brightness * sighting.size * sighting.charge * sighting.charge)));

    if (const auto model = models_.find({sighting.shape, sighting.beam}); model != models_.end()) {
        draw_model(list, sighting, model->second);
    } else if (sighting.charge == 1) {
        const gfx::vec3 size{box.width, box.height() * sighting.size, box.depth};
        const std::string label = sighting.shape->name + " · " + std::string(runner::name_of(sighting.shape->hint));
        boxes_.draw(list, sighting.foot + gfx::vec3(0, box.bottom + size.y / 2, 0), size,
                    gfx::faded(color, sighting.opacity), sighting.size > 0.9f ? label : "");
    }
}

void HazardView::draw_model(gfx::DrawList& list, const Sighting& sighting, const art::HazardModel& model) const {
    // Something that hangs folds away upward; everything else sinks into the floor.
    const float anchor = sighting.answer == Answer::roll ? hitbox_of(*sighting.shape, sighting.beam).top : 0;
    const float narrowing = sighting.answer == Answer::roll ? sighting.size : 1;
    const gfx::Transform place =
        gfx::at(sighting.foot + gfx::vec3(0, anchor, 0)).scaled({1, sighting.size, narrowing}).moved({0, -anchor, 0});
    if (model.light) {
        list.add(model.light, place, {.tint = {1, 1, 1, sighting.charge}, .clarity = hazard_clarity, .shine = true});
    }
    for (const art::SignPlace& sign : model.signs) {
        if (const float size = sign.size * core::ramp(sighting.charge, idle_charge, 0.6f); size > 0) {
            list.add(sign_, place.moved(sign.centre).rolled(chevron_turn(sighting.answer)).scaled({size, size, 0.4f}),
                     {.clarity = hazard_clarity});
        }
    }
    if (sighting.charge < 1) {
        return;
    }
    const auto draw_piece = [&](const gfx::Mesh& mesh, const std::vector<art::Caption>& captions,
                                const gfx::Transform& piece) {
        if (mesh) {
            list.add(mesh, piece,
                     {.tint = {1, 1, 1, sighting.opacity},
                      .flash = gfx::faded(art::failing, sighting.spent ? 0.55f : 0),
                      .clarity = hazard_clarity});
        }
        if (sighting.foot.z > farthest_caption_z) {
            write_captions(list, captions, piece, sighting.opacity);
        }
    };
    draw_piece(model.body, model.captions, place);
    for (const art::MovingPart& part : model.parts) {
        draw_piece(part.mesh, part.captions, {place.matrix * part.place_at(sighting.time).matrix});
    }
}

}  // namespace scenes
