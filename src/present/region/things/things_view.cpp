#include "present/region/things/things_view.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"
#include "present/region/hud/colors.hpp"
#include "present/region/things/updraft_view.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr float plate_travel = 0.05f;
/// Between a thing and a plate under it, and so how high a plate's top is taken to be at most.
constexpr float thickest_plate = 1.4f;

/// Swings a few times and dies away.
float ringing_after(float seconds, float hertz) {
    return seconds < 2 ? std::sin(gfx::turn * hertz * seconds) * std::exp(-3.5f * seconds) : 0;
}

gfx::Color light_of_thing(const region::Thing& thing, gfx::Color before) {
    return thing.color ? gfx::rgb(*thing.color) : gfx::faded(before, 0);
}

gfx::Transform pose_of_thing(const ShownThing& shown, gfx::vec3 place) {
    // What is as big as a house only trembles.
    const float give = 1 / std::max(shown.tall / 1.5f, 1.0f);
    const float swing = give * ringing_after(shown.since_rung, 3);
    const float shake = give * ringing_after(2 * shown.since_refused, 3);
    const float sway = shown.thing.record->use == region::Use::ring ? 0.3f : 0.03f;
    const float squash = 0.14f * swing;
    const float size = shown.thing.present ? ui::ease_out_back(shown.grown) : core::smoothstep(shown.grown);
    return gfx::at(place)
        .yawed(shown.yaw + 0.3f * shake)
        .rolled(sway * swing)
        .scaled(gfx::vec3(1 + squash / 2, 1 - squash, 1 + squash / 2) * std::max(size, 0.01f) *
                shown.thing.record->prop->scale);
}

}  // namespace

ThingsView::ThingsView(const region::Land& land, std::span<const region::Thing> things)
    : land_(&land),
      ring_(gfx::MeshBuilder()
                .add(gfx::lathe({{1.06f, 0}, {1, 0.05f}, {0.92f, 0}}, 20), gfx::glowing(gfx::Color(1)))
                .build()),
      pointer_(gfx::MeshBuilder()
                   .add(gfx::faceted(gfx::lathe({{0, 0}, {0.2f, 0.32f}, {0, 0.4f}}, 4)), gfx::glowing(ui::accent, 0.6f))
                   .build()) {
    for (const region::Thing& thing : things) {
        const std::optional<region::Prop>& prop = thing.record->prop;
        const art::PropModel* model = prop ? &models_.of(*prop, land.record().look) : nullptr;
        shown_.push_back({.thing = thing,
                          .model = model,
                          .tall = model != nullptr ? model->bounds().high.y * prop->scale : thing.record->height,
                          .place = thing.position,
                          .yaw = thing.yaw,
                          .grown = thing.present ? 1.0f : 0.0f,
                          .light = light_of_thing(thing, gfx::Color(0))});
    }
    update(things, {}, 1, 0);
}

void ThingsView::hear(const region::ThingHandled& handled) {
    using enum region::Handling;
    ShownThing& shown = shown_.at(handled.thing);
    const gfx::vec3 middle = shown.place + gfx::vec3(0, std::min(shown.tall, 2.0f) / 2, 0);
    if (handled.how == refused) {
        shown.since_refused = 0;
    } else if (handled.how == sent_home) {
        sparkles_.puff(middle, colors::cream);
        shown.grown = 0;
    } else {
        shown.since_rung = 0;
    }
    if (handled.how == placed || (handled.how == used && shown.thing.record->use == region::Use::ring)) {
        sparkles_.ripple(handled.how == placed ? handled.position + gfx::vec3(0, 0.15f, 0) : middle,
                         shown.thing.color ? gfx::rgb(*shown.thing.color) : colors::gold);
    }
}

void ThingsView::hear(const region::PuzzleJudged& judged, gfx::vec3 hero) {
    constexpr float in_sight = 25;
    for (ShownThing& shown : shown_) {
        const bool part_of_it = shown.thing.script->id == judged.script && shown.thing.present &&
                                shown.model != nullptr && glm::distance(shown.place, hero) < in_sight;
        if (part_of_it && judged.success) {
            shown.since_rung = 0;
            sparkles_.confetti(shown.place + gfx::vec3(0, shown.tall, 0), 10);
        } else if (part_of_it) {
            shown.since_refused = 0;
        }
    }
    if (judged.success) {
        sparkles_.confetti(hero + gfx::vec3(0, 1.4f, 0), 46);
        sparkles_.ripple(hero + gfx::vec3(0, 0.2f, 0), colors::gold, 6);
    } else {
        sparkles_.puff(hero + gfx::vec3(0, 1.7f, 0), gfx::rgb(0x6a6478));
    }
}

void ThingsView::follow(ShownThing& shown, const region::Thing& thing, float blend, float seconds) {
    constexpr auto tick = static_cast<float>(core::tick_seconds);
    // Farther than this in a frame it has been sent, and nearer it has been handled.
    constexpr float arms_length = 3.5f;
    const float leap = glm::distance(thing.position, shown.thing.position);
    if (leap > glm::length(thing.velocity) * (seconds + 2 * tick) + 0.3f) {
        shown.lag = leap < arms_length && shown.grown > 0 ? shown.place - thing.position : gfx::vec3(0);
    }
    if (thing.present != shown.thing.present && shown.model != nullptr) {
        sparkles_.puff(thing.position + gfx::vec3(0, std::min(shown.tall, 2.0f) / 2, 0), colors::cream);
    }
    if (thing.color != shown.thing.color || thing.label != shown.thing.label) {
        shown.since_changed = 0;
    }
    shown.thing = thing;
    shown.lag *= core::decay(0.045f, seconds);
    shown.place = thing.position - thing.velocity * ((1 - blend) * tick) + shown.lag;
    shown.yaw += region::turn_between(shown.yaw, thing.yaw) * (1 - core::decay(0.04f, seconds));
    shown.grown = core::approach(shown.grown, thing.present ? 1.0f : 0.0f, seconds / 0.4f);
    shown.light = core::damp(shown.light, light_of_thing(thing, shown.light), 0.06f, seconds);
    for (float* age : {&shown.since_rung, &shown.since_refused, &shown.since_changed}) {
        *age += seconds;
    }
}

void ThingsView::update(std::span<const region::Thing> things, ThingFocus focus, float blend, float seconds) {
    clock_ += seconds;
    sparkles_.update(seconds);
    const auto index_of = [](const region::Thing* thing) {
        return thing != nullptr ? std::optional(thing->index) : std::nullopt;
    };
    within_reach_ = index_of(focus.within_reach);
    plate_ahead_ = index_of(focus.plate_ahead);
    for (const region::Thing& thing : things) {
        ShownThing& shown = shown_.at(thing.index);
        follow(shown, thing, blend, seconds);
        const auto weighs = [&](const region::Thing& load) { return load.present && load.on == thing.index; };
        const bool plate = thing.record->use == region::Use::plate;
        const bool pressed = plate ? std::ranges::any_of(things, weighs) : thing.on.has_value();
        shown.sunk = core::approach(shown.sunk, pressed ? 1.0f : 0.0f, seconds > 0 ? 6 * seconds : 1);
        if (plate) {
            shown.place.y -= std::min(plate_travel, shown.tall / 2) * shown.sunk;
        }
    }
    // The rules put a load at its plate's base, where a plinth would swallow it.
    for (ShownThing& shown : shown_) {
        if (const ShownThing* plate = shown.thing.on ? &shown_.at(*shown.thing.on) : nullptr) {
            const float top = plate->model != nullptr && plate->tall < thickest_plate ? plate->tall : 0;
            shown.place.y += std::max(top - plate_travel, 0.0f) * shown.sunk;
        }
    }
}

gfx::Transform ThingsView::floor_under(const ShownThing& shown) const {
    const gfx::vec2 plan = region::plan_of(shown.place);
    gfx::Transform floor = gfx::at(shown.place + gfx::vec3(0, 0.06f, 0));
    if (std::abs(land_->height_at(plan) - shown.place.y) < 0.15f) {
        const gfx::vec3 normal = ground_normal(*land_, plan, 0.8f);
        floor.matrix[0].y = -normal.x / normal.y;
        floor.matrix[2].y = -normal.z / normal.y;
    }
    return floor;
}

void ThingsView::draw_body(gfx::DrawList& list, const ShownThing& shown) const {
    const art::PropModel& model = *shown.model;
    const float distance = glm::distance(shown.place, list.camera.position) / std::max(shown.tall / 3, 1.0f);
    const art::Detail distant = distance < 45 ? art::Detail::middling : art::Detail::coarse;
    gfx::Transform place = pose_of_thing(shown, shown.place);
    if (model.hugs_ground) {
        place = {floor_under(shown).matrix * pose_of_thing(shown, {0, -0.06f, 0}).matrix};
    }
    const float wash = (0.3f + 0.35f * std::exp(-4 * shown.since_changed)) / std::max(shown.tall / 3, 1.0f);
    const gfx::Material style{.flash = gfx::faded(shown.light, wash)};
    art::draw_prop_model(list, model, place, style, clock_ + 0.7 * shown.thing.index,
                         distance < 22 ? art::Detail::fine : distant);
    if (model.panes) {
        list.add(model.panes, place, style);
    }
    for (const art::NightLight& lamp : model.lights) {
        const gfx::Color color = gfx::faded(lamp.color, shown.grown * (0.3f + 0.7f * list.atmosphere.lamplight));
        const gfx::vec3 centre = place * lamp.position;
        list.lamps.push_back({centre, lamp.reach, color});
        list.sprites.blob(centre + 0.45f * glm::normalize(list.camera.position - centre),
                          list.camera.right() * lamp.halo, list.camera.up() * lamp.halo,
                          gfx::shining(gfx::faded(color, 0.5f)));
    }
}

/// A band round its foot, and motes that rise from it, so that being lit is a shape as well as a colour.
void ThingsView::draw_light(gfx::DrawList& list, const ShownThing& shown) const {
    constexpr int motes = 5;
    const float strength = shown.light.a * shown.grown;
    const float radius = std::min(shown.thing.record->radius, 2.5f) + 0.12f;
    const gfx::Color color{gfx::vec3(shown.light), 1};
    list.add(ring_, floor_under(shown).scaled({radius * strength, 1, radius * strength}),
             {.tint = color, .casts_shadow = false});
    for (int mote = 0; mote < motes; ++mote) {
        const float age = glm::fract(clock_ / 2.4f + gfx::share(mote, motes));
        const gfx::vec2 out = radius * gfx::around(2.4f * static_cast<float>(mote + shown.thing.index) + age);
        const float size = 0.11f * std::sin(gfx::pi * age);
        list.sprites.blob(shown.place + gfx::vec3(out.x, age * std::clamp(shown.tall, 0.8f, 2.5f), out.y),
                          list.camera.right() * size, list.camera.up() * size,
                          gfx::shining(gfx::faded(glm::mix(color, gfx::Color(1), 0.3f), strength)));
    }
}

void ThingsView::draw_focus(gfx::DrawList& list) const {
    const auto circle = [&](const ShownThing& shown, gfx::Color color, float opacity) {
        const float radius = std::min(shown.thing.record->radius, 2.5f) + 0.34f + 0.04f * std::sin(5 * clock_);
        list.add(ring_, floor_under(shown).scaled({radius, 1, radius}),
                 {.tint = gfx::faded(color, opacity), .casts_shadow = false});
    };
    if (plate_ahead_) {
        const ShownThing& plate = shown_.at(*plate_ahead_);
        circle(plate, ui::accent, 1);
        const float height = std::min(plate.tall, thickest_plate) + 0.3f + 0.1f * std::sin(5 * clock_);
        list.add(pointer_, gfx::at(plate.place + gfx::vec3(0, height, 0)).yawed(2 * clock_), {.casts_shadow = false});
    } else if (within_reach_) {
        circle(shown_.at(*within_reach_), colors::gold, 0.75f);
    }
}

void ThingsView::draw(gfx::DrawList& list, const Fader& fader) const {
    for (const ShownThing& shown : shown_) {
        const float distance = glm::distance(shown.place, list.camera.position);
        if (shown.grown == 0) {
            continue;
        }
        if (shown.thing.record->use == region::Use::updraft) {
            draw_updraft(list, shown.thing, shown.grown, clock_);
        }
        // Each is a draw or more, so one that is only a few pixels tall is left out.
        const bool landmark = shown.model != nullptr && shown.model->landmark;
        if (!landmark && distance > 45 + 22 * std::max(shown.tall, shown.thing.record->radius)) {
            continue;
        }
        if (shown.model != nullptr) {
            const std::size_t first = list.meshes.size();
            draw_body(list, shown);
            // What Hoppy holds or sits on is always in the line of sight, and what is low hides only the feet.
            const region::Use use = shown.thing.record->use;
            if (shown.tall > 1.3f && use != region::Use::carry && use != region::Use::ride) {
                fader.fade_props(list, first);
            }
        }
        if (shown.light.a > 0.02f && shown.thing.record->use != region::Use::updraft) {
            draw_light(list, shown);
        }
    }
    draw_focus(list);
    sparkles_.draw(list);
}

}  // namespace present
