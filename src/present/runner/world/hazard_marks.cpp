#include "present/runner/world/hazard_marks.hpp"

#include "engine/core/blend.hpp"
#include "engine/ui/theme.hpp"
#include "present/art/hazards/roll_tag.hpp"
#include "present/runner/set_pieces/set_piece_mood.hpp"
#include "present/runner/ship/surface.hpp"
#include "present/runner/world/answer.hpp"

namespace present {
namespace {

/// A notch in each of the guide's lines at its level, and its shadow far beneath.
void draw_level_cue(gfx::DrawList& list, const runner::Tuning& tuning, const runner::HazardDef& shape,
                    const HazardMarks::Subject& subject) {
    constexpr float notch = 0.3f;
    const gfx::vec3 middle = subject.foot + gfx::vec3(0, (shape.top + shape.bottom) / 2, 0);
    const auto add_notch = [&](float side, float margin, gfx::Color color) {
        const gfx::vec3 tip{side * (flight_guide_x(tuning) - notch - 2 * margin), middle.y, middle.z};
        const gfx::vec3 base{side * (2 * notch + 3 * margin), 0, 0};
        const gfx::vec3 half{0, notch + 1.6f * margin, 0};
        const gfx::Ink ink = gfx::covering(gfx::faded(color, subject.size));
        list.sprites.triangle({{{tip, ink}, {tip + base + half, ink}, {tip + base - half, ink}}});
    };
    for (const float side : {-1.0f, 1.0f}) {
        add_notch(side, 0.06f, art::ink);
        add_notch(side, 0, subject.color);
    }
    list.pool(middle, {0.6 * shape.width, shape.depth + 0.6}, gfx::covering(gfx::faded(art::ink, 0.3f * subject.size)));
}

}  // namespace

void spill_light(gfx::DrawList& list, const Playhead& playhead, gfx::vec3 centre, gfx::vec2 size, gfx::Color color) {
    const gfx::vec2 radii{0.62f * size.x + 0.5f, size.y + 1.9f};
    if (centre.y == 0) {
        list.pool(centre, radii, gfx::shining(color));
    } else {
        // No wider than the deck.
        pool_on_surface(list, playhead, centre, {size.x / 2 + 0.2f, radii.y}, gfx::shining(color));
    }
}

void draw_question_mark(gfx::DrawList& list, gfx::vec3 top, float opacity) {
    const float size = core::mix(0.9f, 1.8f, core::ramp(-top.z, 25.0f, 70.0f));
    list.label("?", ui::outlined(ui::display(size, gfx::faded(art::paper, opacity), ui::Align::centre)),
               gfx::at(top + gfx::vec3(0, 0.55f * size, 0)));
}

HazardMarks::HazardMarks()
    : return_tag_(art::roll_tag(art::RollEffect::sends_back)), squash_tag_(art::roll_tag(art::RollEffect::squashes)) {}

void HazardMarks::draw(gfx::DrawList& list, const Playhead& playhead, const runner::Hazard& hazard,
                       const Subject& subject) const {
    const runner::Run& run = playhead.run;
    if (!run.ship() || subject.size <= 0) {
        return;
    }
    const runner::HazardDef& shape = *hazard.shape;
    if (met_in_flight(hazard, run.track())) {
        draw_level_cue(list, run.tuning(), shape, subject);
    } else if (!hazard.spent && runner::rolls_through(shape, run.ship()->traits())) {
        draw_invitation(list, playhead, shape, subject);
    }
    if (const auto& zone = run.track().set_piece; zone && zone->piece->dark && zone->covers(hazard.near_z())) {
        const gfx::vec3 behind = subject.foot + gfx::vec3(0, (shape.top + shape.bottom) / 2, -shape.depth / 2);
        list.glow(behind, {shape.width / 2 + 1.3, (shape.top - shape.bottom) / 2 + 1.3},
                  gfx::faded(subject.color, 0.6f * subject.size * core::ramp(-subject.foot.z, 3.0f, 12.0f)));
    }
}

/// A squash is only an offer, so its tag is small, and waits until the usual answer has been read.
void HazardMarks::draw_invitation(gfx::DrawList& list, const Playhead& playhead, const runner::HazardDef& shape,
                                  const Subject& subject) const {
    const float away = -subject.foot.z;
    const float full_size = shape.returnable ? core::mix(0.8f, 1.25f, core::ramp(away, 10.0f, 40.0f))
                                             : 0.6f * (1 - core::ramp(away, 28.0f, 32.0f));
    const float size = full_size * core::ramp(away, 1.0f, 4.0f) * subject.size;
    if (size <= 0) {
        return;
    }
    const float bob = playhead.comfort.reduced_motion ? 0 : 0.08f * std::abs(std::sin(5 * subject.time));
    const gfx::Transform place = gfx::at(subject.foot + gfx::vec3(0, shape.top + 0.1 + bob, 0)).scaled(size);
    list.add(shape.returnable ? return_tag_ : squash_tag_, place,
             {.tint = color_of(Answer::roll, playhead.comfort.high_contrast), .clarity = 6, .casts_shadow = false});
    list.label("ROLL", ui::display(0.46f, art::ink, ui::Align::centre), place.moved(art::roll_tag_word));
}

}  // namespace present
