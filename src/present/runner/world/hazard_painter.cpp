#include "present/runner/world/hazard_painter.hpp"

#include <numeric>

#include "engine/core/blend.hpp"
#include "engine/ui/theme.hpp"
#include "present/runner/ship/surface.hpp"
#include "present/runner/world/hazard_marks.hpp"

namespace present {
namespace {

constexpr float idle_charge = 0.3f;
constexpr float running_camera_z = 6.5f;
constexpr float farthest_caption_z = -45;

/// The beam of a timed hazard that is lit at `tick`, or else the one that lights next.
const runner::BeamState* beam_from(const runner::HazardDef& shape, core::Ticks tick) {
    const runner::BeamPhase phase = runner::beam_phase(shape, tick);
    return phase.state->on ? phase.state : phase.next;
}

void write_captions(gfx::DrawList& list, const std::vector<art::Caption>& captions, const gfx::Transform& place,
                    float opacity) {
    for (const art::Caption& caption : captions) {
        list.label(caption.text, ui::mono(caption.size, gfx::faded(caption.color, opacity), ui::Align::centre),
                   {place.matrix * caption.plane.matrix});
    }
}

/// Something that hangs folds away upward; everything else sinks into the floor.
gfx::Transform folded_place(const HazardAppearance& appearance, gfx::vec3 foot, float size) {
    const bool hangs = appearance.answer == Answer::roll;
    const float anchor = hangs ? hitbox_of(*appearance.shape, appearance.beam).top : 0;
    return gfx::at(foot + gfx::vec3(0, anchor, 0)).scaled({1, size, hangs ? size : 1}).moved({0, -anchor, 0});
}

}  // namespace

double running_speed(const runner::Run& run) {
    return std::max(run.pace().speed(), 1.0);
}

float remaining_size(const runner::HazardDef& shape, float middle_z, const Playhead& playhead) {
    const float behind = middle_z - static_cast<float>(shape.depth) / 2;
    const float gone_by = core::mix(3.0f, 1.5f, core::ramp(static_cast<float>(shape.top), 0.5f, 2.0f));
    return (1 - core::smoothstep(core::ramp(behind, 0.2f, gone_by))) * left_after_catch(playhead);
}

void HazardPainter::draw(gfx::DrawList& list, const HazardAppearance& appearance) const {
    if (appearance.foot.z < farthest_hazard_z) {
        return;
    }
    if (appearance.stretch > 0 && !art::is_pit(appearance.shape->look)) {
        draw_copies(list, appearance);
    }
    if (appearance.size < 0.02f) {
        return;
    }
    if (appearance.shape->cycle.empty()) {
        draw_one(list, appearance);
    } else {
        draw_timed(list, appearance);
    }
}

/// The rest of a long one, behind its first. Each copy arrives, and folds away, in its turn.
void HazardPainter::draw_copies(gfx::DrawList& list, const HazardAppearance& appearance) const {
    constexpr float least_pitch = 2.4f;
    constexpr float filled = 0.85f;
    constexpr float arrival_speed = 150;  // m/s, away from Hoppy.
    const runner::HazardDef& shape = *appearance.shape;
    const art::HazardModel* model = model_of(appearance);
    const auto depth = static_cast<float>(shape.depth);
    const auto count = static_cast<int>(std::ceil(appearance.stretch / std::max(depth, least_pitch)));
    const float pitch = appearance.stretch * gfx::share(1, count);
    // Several panes lie one behind another, so each is clearer than the first.
    const float opacity = appearance.opacity * std::sqrt(appearance.opacity);
    for (int copy = 1; copy <= count; ++copy) {
        const float behind = depth / 2 + pitch * (static_cast<float>(copy) - filled / 2);
        const gfx::vec3 foot = appearance.foot - gfx::vec3(0, 0, behind);
        const float size = appearance.folding * remaining_size(shape, foot.z, *playhead_);
        const float age = appearance.since_shown - behind / arrival_speed;
        if (size < 0.02f || foot.z < farthest_hazard_z || age < 0) {
            continue;
        }
        const gfx::Transform place = folded_place(appearance, foot, size).scaled({1, 1, filled * pitch / depth});
        if (model == nullptr) {
            const art::Hitbox box = hitbox_of(shape, nullptr);
            boxes_.draw(list, place * box.centre(), {box.width, box.height() * size, filled * pitch},
                        gfx::faded(color_of(appearance.answer, models_->high_contrast()), opacity), "");
        } else {
            list.add(models_->still(*model), {place.matrix * model->arrival.pose_at(age, appearance.side()).matrix},
                     {.tint = {1, 1, 1, opacity}, .flash = appearance.flash, .clarity = hazard_clarity});
        }
    }
}

/// A beam that is off stays as a ghost, which brightens before it fires. The chevrons are on the beam that Hoppy will
/// meet, which from afar is often not the one that is lit.
void HazardPainter::draw_timed(gfx::DrawList& list, HazardAppearance appearance) const {
    const runner::Run& run = playhead_->run;
    const runner::HazardDef& shape = *appearance.shape;
    const runner::BeamPhase phase = runner::beam_phase(shape, run.elapsed());
    const double gap = std::max(-appearance.foot.z - shape.depth / 2, 0.0);
    const runner::BeamState* met = beam_from(shape, run.elapsed() + core::to_ticks(gap / running_speed(run)));
    const runner::BeamState* coming = beam_from(shape, run.elapsed() + phase.left);
    const float warning = phase.state->on ? 0.5f * static_cast<float>(phase.telegraph()) : 1;
    const bool answers = appearance.shows_answer;
    for (const runner::BeamState& beam : shape.cycle) {
        if (beam.on) {
            appearance.beam = &beam;
            appearance.answer = answer_to(beam, run.tuning());
            appearance.charge = &beam == phase.state ? 1 : core::mix(idle_charge, 0.9f, &beam == coming ? warning : 0);
            appearance.shows_answer = answers && &beam == met;
            draw_one(list, appearance);
        }
    }
}

void HazardPainter::draw_one(gfx::DrawList& list, const HazardAppearance& appearance) const {
    const art::Hitbox box = hitbox_of(*appearance.shape, appearance.beam);
    const gfx::Color color = color_of(appearance.answer, models_->high_contrast());
    if (appearance.surface) {
        const gfx::vec2 shown = appearance.shown;
        // From afar, a bright floor with a dark gap above it is what says that a thing hangs.
        const float brightness = appearance.answer == Answer::roll ? 0.65f : 0.4f;
        spill_light(list, *playhead_,
                    {appearance.foot.x + std::midpoint(shown.x, shown.y), *appearance.surface, appearance.foot.z},
                    {shown.y - shown.x, box.depth},
                    gfx::faded(color, brightness * appearance.size * appearance.charge * appearance.charge));
    }
    if (const art::HazardModel* model = model_of(appearance)) {
        draw_model(list, appearance, *model);
    } else if (appearance.charge == 1) {
        const float longer = art::is_pit(appearance.shape->look) ? appearance.stretch : 0;
        const gfx::vec3 size{box.width, box.height() * appearance.size, box.depth + longer};
        const std::string label = appearance.shape->name + " · " + std::string(core::name_of(appearance.shape->hint));
        boxes_.draw(list, appearance.foot + gfx::vec3(0, box.bottom + size.y / 2, -longer / 2), size,
                    gfx::faded(color, appearance.opacity), appearance.size > 0.9f ? label : "");
    }
}

const art::HazardModel* HazardPainter::model_of(const HazardAppearance& appearance) const {
    const art::HazardModel* whole = models_->find(
        {appearance.shape, appearance.beam, appearance.answer, appearance.pit_style, appearance.added_depth()});
    const bool cut = appearance.shown.y - appearance.shown.x < static_cast<float>(appearance.shape->width) - 0.01f;
    return whole != nullptr && cut ? &models_->cut(*whole, appearance.shown) : whole;
}

int HazardAppearance::added_depth() const {
    return art::is_pit(shape->look) ? static_cast<int>(std::lround(stretch)) : 0;
}

/// From afar the middle chevrons give way to one badge; a whole row would merge into a zigzag that points neither way.
/// It grows upward, to leave the gap beneath clear, and is gone long before it matters what touches what.
void HazardPainter::draw_signs(gfx::DrawList& list, const HazardAppearance& appearance, const art::HazardModel& model,
                               const gfx::Transform& place) const {
    constexpr float middle_reach = 1.2f;
    std::vector<art::SignPlace> signs = model.signs;
    std::erase_if(signs, [&](const art::SignPlace& sign) {
        const auto lane = static_cast<int>(std::lround((place * sign.centre).x / playhead_->run.tuning().lane_width));
        return runner::has_lane(appearance.walled, std::clamp(lane + runner::middle_lane, 0, runner::lane_count - 1));
    });
    if (signs.empty()) {
        return;
    }
    const float middle = std::midpoint(signs.front().centre.x, signs.back().centre.x);
    const float turn = chevron_turn(appearance.answer);
    const float swelling = appearance.swelling;
    const art::SignPlace* replaced = nullptr;
    for (const art::SignPlace& sign : signs) {
        const bool gives_way = swelling > 0 && std::abs(sign.centre.x - middle) < middle_reach;
        replaced = gives_way ? &sign : replaced;
        if (const float size = sign.size * (gives_way ? 1 - swelling * swelling : 1); size > 0) {
            const gfx::Transform posed{place.moved(sign.centre).matrix * sign.pose.matrix};
            list.add(sign_, posed.rolled(turn).scaled({size, size, 0.4f}), {.clarity = hazard_clarity});
        }
    }
    if (replaced != nullptr) {
        // In step with distance, which keeps it the same size in the picture, until it would pass for another lane's.
        const float largest = std::clamp(0.34f * (appearance.shown.y - appearance.shown.x), 0.9f, 1.2f);
        const float full_size = std::min(0.018f * glm::distance(appearance.foot.z, running_camera_z), largest);
        const float size = full_size * swelling * (2 - swelling);
        const float lift = 1.1f * std::max(size - replaced->size, 0.0f);
        const gfx::vec3 centre{middle, replaced->centre.y + lift, replaced->centre.z + 0.3f * swelling};
        list.add(badge_, place.moved(centre).rolled(turn).scaled({size, size, swelling}),
                 {.tint = glm::mix(color_of(appearance.answer, models_->high_contrast()), art::paper, 0.12f),
                  .clarity = hazard_clarity,
                  .casts_shadow = false});
    }
}

void HazardPainter::draw_model(gfx::DrawList& list, const HazardAppearance& appearance,
                               const art::HazardModel& model) const {
    gfx::Transform standing = folded_place(appearance, appearance.foot, appearance.size);
    if (appearance.stretch > 0 && art::is_pit(appearance.shape->look)) {
        const auto depth = static_cast<float>(appearance.shape->depth);
        standing =
            standing.moved({0, 0, -appearance.stretch / 2})
                .scaled({1, 1, (depth + appearance.stretch) / (depth + static_cast<float>(appearance.added_depth()))});
    }
    const gfx::Transform place{
        standing.matrix * model.arrival.pose_at(appearance.since_shown, appearance.side()).matrix * model.fit.matrix};
    if (model.light) {
        list.add(model.light, place, {.tint = {1, 1, 1, appearance.charge}, .clarity = hazard_clarity, .shine = true});
    }
    if (appearance.shows_answer) {
        draw_signs(list, appearance, model, {standing.matrix * model.fit.matrix});
    }
    if (appearance.charge < 1) {
        return;
    }
    // Lettering would smear over what shows through, so it is gone by the time that the frame is solid.
    const float glassy = core::ramp(1 - appearance.opacity, 0.0f, 0.25f);
    if (const gfx::Mesh frame = glassy > 0 ? models_->frame(*appearance.shape, appearance.answer) : nullptr) {
        list.add(frame, standing, {.tint = {1, 1, 1, glassy}, .clarity = hazard_clarity, .casts_shadow = false});
    }
    const auto draw_piece = [&](const gfx::Mesh& mesh, const std::vector<art::Caption>& captions,
                                const gfx::Transform& piece) {
        if (mesh) {
            list.add(mesh, piece,
                     {.tint = {1, 1, 1, appearance.opacity}, .flash = appearance.flash, .clarity = hazard_clarity});
        }
        if (appearance.foot.z > farthest_caption_z && glassy < 1) {
            write_captions(list, captions, piece, 1 - glassy);
        }
    };
    draw_piece(model.body, model.captions, place);
    for (const art::MovingPart& part : model.parts) {
        if (!part.arrival.gone_at(appearance.since_shown)) {
            const gfx::Transform arriving = part.arrival.pose_at(appearance.since_shown, appearance.side());
            draw_piece(part.mesh, part.captions,
                       {place.matrix * part.place_at(appearance.time).matrix * arriving.matrix});
        }
    }
}

}  // namespace present
