#include "present/runner/world/hazard_view.hpp"

#include <numeric>
#include <utility>

#include "engine/core/blend.hpp"
#include "engine/ui/theme.hpp"
#include "present/runner/world/hazard_neighbours.hpp"
#include "sim/referee/sight.hpp"

namespace present {
namespace {

constexpr float hazard_clarity = 6;
constexpr float idle_charge = 0.3f;
constexpr float folding_seconds = 0.3f;
constexpr float running_camera_z = 6.5f;
constexpr float farthest_hazard_z = -96;
constexpr float farthest_caption_z = -45;

art::Hitbox hitbox_of(const runner::HazardDef& shape, const runner::BeamState* beam) {
    return {.width = static_cast<float>(shape.width),
            .bottom = static_cast<float>(beam != nullptr ? beam->bottom : shape.bottom),
            .top = static_cast<float>(beam != nullptr ? beam->top : shape.top),
            .depth = static_cast<float>(shape.depth)};
}

double running_speed(const runner::Run& run) {
    return std::max(run.pace().speed(), 1.0);
}

/// The beam of a timed hazard that is lit at `tick`, or else the one that lights next.
const runner::BeamState* beam_from(const runner::HazardDef& shape, core::Ticks tick) {
    const runner::BeamPhase phase = runner::beam_phase(shape, tick);
    return phase.state->on ? phase.state : phase.next;
}

/// After a catch, hazards would hide the scene.
float size_left_by_catch(const Playhead& playhead) {
    return 1 - core::smoothstep(core::ramp(playhead.seconds_since_caught(), 0.35f, 0.8f));
}

/// Once it is behind Hoppy a hazard would only hide the way ahead. The taller it is, the sooner it does.
float remaining_size(const runner::Hazard& hazard, gfx::vec3 foot, const Playhead& playhead) {
    const float behind = foot.z - static_cast<float>(hazard.shape->depth) / 2;
    const float gone_by = core::mix(3.0f, 1.5f, core::ramp(static_cast<float>(hazard.shape->top), 0.5f, 2.0f));
    return (1 - core::smoothstep(core::ramp(behind, 0.2f, gone_by))) * size_left_by_catch(playhead);
}

/// From the camera's height a tall hazard hides the row behind it, so it turns to glass once it is too close to need
/// reading. One that has hit stays solid, to show what went wrong.
float opacity_of(const runner::Hazard& hazard, gfx::vec3 foot, const runner::Run& run) {
    if (hazard.shot || hazard.spent || !referee::screens_the_view(*hazard.shape)) {
        return 1;
    }
    const float seconds_away = -foot.z / static_cast<float>(running_speed(run));
    constexpr auto glass_by = static_cast<float>(referee::see_through_seconds);
    return core::mix(0.3f, 1.0f, core::ramp(seconds_away, glass_by, 2 * glass_by));
}

/// The id of the first hazard that Hoppy ran into on the latest tick. Any others met the safety that follows a hit.
std::optional<int> first_struck(const Playhead& playhead) {
    const auto& earlier = playhead.before.track().hazards;
    for (const runner::Hazard& hazard : playhead.run.track().hazards) {
        const runner::Hazard* was = std::ranges::find(earlier, hazard.id, &runner::Hazard::id);
        if (hazard.spent && (was == earlier.end() || !was->spent)) {
            return hazard.id;
        }
    }
    return std::nullopt;
}

/// The second half of a shot that splits, until it does.
bool hidden_twin(const runner::Hazard& hazard) {
    return hazard.shot && hazard.shot->twin && core::to_seconds(hazard.age) < hazard.shot->slide_from;
}

void write_captions(gfx::DrawList& list, const std::vector<art::Caption>& captions, const gfx::Transform& place,
                    float opacity) {
    for (const art::Caption& caption : captions) {
        list.label(caption.text, ui::mono(caption.size, gfx::faded(caption.color, opacity), ui::Align::centre),
                   {place.matrix * caption.plane.matrix});
    }
}

}  // namespace

HazardView::HazardView(const Playhead& playhead, core::EventBus& bus, bool graybox)
    : playhead_(&playhead), graybox_(graybox), listeners_(bus) {
    listeners_.on<runner::DamageTaken>([this](const auto&) { harmful_ = first_struck(*playhead_); });
    listeners_.on<PlayheadCut>([this](const auto&) { harmful_.reset(); });
    listeners_.on<runner::HazardCleared>([this](const auto& cleared) { keep_fixed(cleared.hazard); });
    build_models();
}

void HazardView::build_models() {
    const runner::Rulebook& rules = playhead_->run.rules();
    high_contrast_ = playhead_->comfort.high_contrast;
    models_.clear();
    cut_models_.clear();
    frames_.clear();
    stands_.clear();
    for (const runner::HazardDef& shape : rules.catalog.hazards) {
        std::vector<art::StandLoad> loads;
        const auto build = [&](const runner::BeamState* beam, Answer answer) {
            const art::StandLoad load{hitbox_of(shape, beam), color_of(answer, high_contrast_)};
            if (auto model = art::hazard_model(shape.look, load.box, load.color); model && !graybox_) {
                models_.emplace(std::pair(&shape, beam), std::move(*model));
                loads.push_back(load);
            }
        };
        if (shape.cycle.empty()) {
            build(nullptr, answer_to(shape, 0, 0));
        }
        for (const runner::BeamState& beam : shape.cycle) {
            if (beam.on) {
                build(&beam, answer_to(beam, rules.tuning));
            }
        }
        build_stands(shape, loads);
        if (referee::screens_the_view(shape) && shape.cycle.empty() && !loads.empty()) {
            frames_.emplace(&shape, art::hazard_frame(loads.front().box, loads.front().color));
        }
    }
}

/// One for each set of lanes that it can be placed in.
void HazardView::build_stands(const runner::HazardDef& shape, const std::vector<art::StandLoad>& loads) {
    const double lane_width = playhead_->run.tuning().lane_width;
    const auto lanes_edge = static_cast<float>(std::max(lane_width * runner::lane_count, shape.width) / 2);
    for (int first = 0; first + shape.lane_span <= runner::lane_count; ++first) {
        runner::LaneMask lanes = 0;
        for (int lane = first; lane < first + shape.lane_span; ++lane) {
            lanes |= runner::lane_bits(lane);
        }
        const auto x = static_cast<float>(runner::lane_x(lane_width, first) + lane_width * (shape.lane_span - 1) / 2);
        if (gfx::Mesh stand = art::hazard_stand(shape.look, loads, x, lanes_edge)) {
            stands_.emplace(std::pair(&shape, lanes), std::move(stand));
        }
    }
}

void HazardView::keep_fixed(int hazard_id) {
    const auto& hazards = playhead_->before.track().hazards;
    if (const auto* hazard = std::ranges::find(hazards, hazard_id, &runner::Hazard::id); hazard != hazards.end()) {
        fixed_.push_back({*hazard});
    }
}

void HazardView::update(float seconds) {
    if (high_contrast_ != playhead_->comfort.high_contrast) {
        build_models();
    }
    for (Fixed& fixed : fixed_) {
        fixed.age += seconds;
        fixed.hazard.foot.z += playhead_->run.pace().speed() * seconds;
    }
    std::erase_if(fixed_, [](const Fixed& fixed) { return fixed.age >= folding_seconds; });
}

void HazardView::draw(gfx::DrawList& list, float time) const {
    for (const runner::Hazard& hazard : playhead_->run.track().hazards) {
        draw_hazard(list, hazard, time);
        draw_stand(list, hazard);
    }
    for (const Fixed& fixed : fixed_) {
        Appearance appearance = appearance_of(fixed.hazard, to_vec(fixed.hazard.foot), time);
        const float folded = fixed.age / folding_seconds;
        appearance.size *= 1 - folded * folded;
        appearance.flash = gfx::faded(art::passing, 0.85f);
        appearance.shows_answer = false;
        draw_appearance(list, appearance);
        place_stand(list, fixed.hazard, appearance.foot.z, 1 - folded * folded);
    }
}

/// Posts hide no lane, so they stay up as they go by, and help speed to be felt.
void HazardView::draw_stand(gfx::DrawList& list, const runner::Hazard& hazard) const {
    place_stand(list, hazard, playhead_->place_of(hazard).z, size_left_by_catch(*playhead_));
}

void HazardView::place_stand(gfx::DrawList& list, const runner::Hazard& hazard, float z, float size) const {
    const auto stand = stands_.find({hazard.shape, hazard.lanes});
    if (stand != stands_.end() && !hazard.shot && size > 0.02f && z >= farthest_hazard_z) {
        list.add(stand->second, gfx::at({0, 0, z}).scaled({1, size, 1}), {.clarity = hazard_clarity});
    }
}

void HazardView::draw_hazard(gfx::DrawList& list, const runner::Hazard& hazard, float time) const {
    if (!hidden_twin(hazard)) {
        draw_appearance(list, appearance_of(hazard, playhead_->place_of(hazard), time));
    }
}

HazardView::Appearance HazardView::appearance_of(const runner::Hazard& hazard, gfx::vec3 foot, float time) const {
    const Answer answer = answer_for(hazard, playhead_->run);
    return {.shape = hazard.shape,
            .answer = answer,
            .foot = foot,
            .size = remaining_size(hazard, foot, *playhead_),
            .opacity = opacity_of(hazard, foot, playhead_->run),
            .swelling = swelling_of(hazard, answer, foot, *playhead_),
            .time = time * static_cast<float>(hazard.shape->look.tempo) + static_cast<float>(hazard.id % 16),
            .flash = gfx::faded(hazard.id == harmful_ ? art::failing : art::steel, hazard.spent ? 0.6f : 0),
            .walled = lanes_filled_by_walls(hazard, playhead_->run.track()),
            .shown = span_outside_walls(hazard, playhead_->run.track())};
}

void HazardView::draw_appearance(gfx::DrawList& list, const Appearance& appearance) const {
    if (appearance.size < 0.02f || appearance.foot.z < farthest_hazard_z) {
        return;
    }
    if (appearance.shape->cycle.empty()) {
        draw_one(list, appearance);
    } else {
        draw_timed(list, appearance);
    }
}

/// A beam that is off stays as a ghost, which brightens before it fires. The chevrons are on the beam that Hoppy will
/// meet, which from afar is often not the one that is lit.
void HazardView::draw_timed(gfx::DrawList& list, Appearance appearance) const {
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

void HazardView::draw_one(gfx::DrawList& list, const Appearance& appearance) const {
    const art::Hitbox box = hitbox_of(*appearance.shape, appearance.beam);
    const gfx::Color color = color_of(appearance.answer, high_contrast_);
    const gfx::vec2 spill{(appearance.shown.y - appearance.shown.x) * 0.62f + 0.5f, box.depth + 1.9f};
    // From afar, a bright floor with a dark gap above it is what says that a thing hangs.
    const float brightness = appearance.answer == Answer::roll ? 0.65f : 0.4f;
    list.pool(appearance.foot + gfx::vec3(std::midpoint(appearance.shown.x, appearance.shown.y), 0, 0), spill,
              gfx::shining(gfx::faded(color, brightness * appearance.size * appearance.charge * appearance.charge)));

    if (models_.contains({appearance.shape, appearance.beam})) {
        draw_model(list, appearance, shown_part(appearance));
    } else if (appearance.charge == 1) {
        const gfx::vec3 size{box.width, box.height() * appearance.size, box.depth};
        const std::string label = appearance.shape->name + " · " + std::string(core::name_of(appearance.shape->hint));
        boxes_.draw(list, appearance.foot + gfx::vec3(0, box.bottom + size.y / 2, 0), size,
                    gfx::faded(color, appearance.opacity), appearance.size > 0.9f ? label : "");
    }
}

const art::HazardModel& HazardView::shown_part(const Appearance& appearance) const {
    const art::HazardModel& model = models_.at({appearance.shape, appearance.beam});
    const gfx::vec2 shown = appearance.shown;
    if (shown.y - shown.x > static_cast<float>(appearance.shape->width) - 0.01f) {
        return model;
    }
    const auto [cut, is_new] = cut_models_.try_emplace({&model, shown.x, shown.y});
    if (is_new) {
        cut->second = art::cut_to(model, shown.x, shown.y);
    }
    return cut->second;
}

/// From afar the middle chevrons give way to one badge; a whole row would merge into a zigzag that points neither way.
/// It grows upward, to leave the gap beneath clear, and is gone long before it matters what touches what.
void HazardView::draw_signs(gfx::DrawList& list, const Appearance& appearance, const art::HazardModel& model,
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
                 {.tint = glm::mix(color_of(appearance.answer, high_contrast_), art::paper, 0.12f),
                  .clarity = hazard_clarity,
                  .casts_shadow = false});
    }
}

void HazardView::draw_model(gfx::DrawList& list, const Appearance& appearance, const art::HazardModel& model) const {
    // Something that hangs folds away upward; everything else sinks into the floor.
    const float anchor = appearance.answer == Answer::roll ? hitbox_of(*appearance.shape, appearance.beam).top : 0;
    const float narrowing = appearance.answer == Answer::roll ? appearance.size : 1;
    const gfx::Transform folded = gfx::at(appearance.foot + gfx::vec3(0, anchor, 0))
                                      .scaled({1, appearance.size, narrowing})
                                      .moved({0, -anchor, 0});
    const gfx::Transform place{folded.matrix * model.fit.matrix};
    if (model.light) {
        list.add(model.light, place, {.tint = {1, 1, 1, appearance.charge}, .clarity = hazard_clarity, .shine = true});
    }
    if (appearance.shows_answer) {
        draw_signs(list, appearance, model, place);
    }
    if (appearance.charge < 1) {
        return;
    }
    // Lettering would smear over what shows through, so it is gone by the time that the frame is solid.
    const float glassy = core::ramp(1 - appearance.opacity, 0.0f, 0.25f);
    if (const auto frame = frames_.find(appearance.shape); frame != frames_.end() && glassy > 0) {
        list.add(frame->second, folded, {.tint = {1, 1, 1, glassy}, .clarity = hazard_clarity, .casts_shadow = false});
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
        draw_piece(part.mesh, part.captions, {place.matrix * part.place_at(appearance.time).matrix});
    }
}

}  // namespace present
