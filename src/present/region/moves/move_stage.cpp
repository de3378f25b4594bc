#include "present/region/moves/move_stage.hpp"

#include "sim/lab/moves/playground.hpp"

namespace present {
namespace {

region::Site stage_site(gfx::vec2 place) {
    const region::Spot& start = lab::playground::record().spots.front();
    return {start.id, place - start.at};
}

region::ScriptDef stage_script() {
    using region::Use;
    const auto thing = [](const char* id, Use use, gfx::vec2 place, float radius, float height) {
        return region::ThingDef{.id = id, .home = {stage_site(place)}, .use = use, .radius = radius, .height = height};
    };
    const auto ride = [&](const char* id, gfx::vec2 place, float speed) {
        region::ThingDef made = thing(id, Use::ride, place, 0.6f, 0.3f);
        made.route = {{stage_site(place - gfx::vec2(0, 12))}};
        made.speed = speed;
        return made;
    };
    region::ThingDef hole = thing("hole", Use::hole, lab::playground::holes.front(), 0.5f, 0.02f);
    hole.to = "exit";
    region::ThingDef exit = thing("exit", Use::hole, lab::playground::holes.back(), 0.5f, 0.02f);
    exit.to = "hole";
    const gfx::vec2 far_shore = lab::playground::pond - gfx::vec2(0, 16);
    return {.id = "stage",
            .site = stage_site(MoveStage::bell),
            .things = {thing("parcel", Use::carry, MoveStage::parcel, 0.35f, 0.5f),
                       thing("crate", Use::push, MoveStage::crate, 0.6f, 1.2f),
                       thing("bell", Use::ring, MoveStage::bell, 0.15f, 1.2f),
                       thing("starter", Use::touch, MoveStage::starter + gfx::vec2(-1, 0), 0.15f, 1),
                       ride("cart", MoveStage::cart, 4), ride("board", MoveStage::board, 10), hole, exit},
            .triggers = {{.target = "starter", .then = {{.kind = region::EffectKind::race}}}},
            .race = region::RaceDef{.seconds = 12,
                                    .gates = {{{stage_site(lab::playground::pond + gfx::vec2(1, 11)), -0.7f}},
                                              {{stage_site(lab::playground::pond), -0.7f}},
                                              {{stage_site(far_shore)}},
                                              {{stage_site(far_shore - gfx::vec2(0, 14)), 8}}}}};
}

region::WorldContent stage_content() {
    using region::Move;
    region::WorldContent content;
    region::RegionDef land = lab::playground::record();
    land.props.clear();
    content.regions[land.id] = land;
    content.scripts["stage"] = stage_script();
    content.items["present"] = {.id = "present", .color = 0xe04858, .caches = {{"one", stage_site(MoveStage::cache)}}};
    content.quests["moves"] = {.id = "moves",
                               .steps = {{.id = "learn"}},
                               .reward = {.moves = {Move::glide, Move::swim, Move::climb, Move::burrow}}};
    content.quests["swap"] = {
        .id = "swap",
        .steps = {{.id = "bring", .kind = region::StepKind::deliver, .target = "giver", .item = "present"}},
        .reward = {.moves = {Move::glide}}};
    content.villagers["giver"] = {
        .id = "giver", .pace = 0.001f, .routine = {{.site = stage_site(MoveStage::giver)}}, .dialogue = "giver"};
    content.dialogues["giver"] = {
        .id = "giver",
        .openings = {{.when = {{.item = "present"}}, .line = "take"}, {.line = "give"}},
        .lines = {{.id = "give", .outcome = {.give = {{"present"}}}}, {.id = "take", .outcome = {.advance = "swap"}}}};
    return content;
}

}  // namespace

MoveStage::MoveStage()
    : content_(stage_content()),
      land_(content_.regions.begin()->second),
      block_(
          gfx::MeshBuilder().add(gfx::box(gfx::vec3(1), 0.06f), {gfx::rgb(0xb8834c)}, gfx::at({0, 0.5, 0})).build()) {
    progress_.quests["moves"].done = true;
    region::RaceRun& best = progress_.races["stage"];
    for (best.ticks = 0; best.ticks < core::to_ticks(8); best.ticks += region::ghost_period) {
        const gfx::vec2 place = starter + gfx::vec2(-1.4f, 1 - 0.07f * static_cast<float>(best.ticks));
        best.places.push_back(glm::max(land_.on_ground(place), land_.afloat(place) - anim::up * 0.75f));
    }
    scenery_.update(1, 11, false);
    put_at(land_.start());
}

void MoveStage::put_at(gfx::vec2 place) {
    region::Events events;
    progress_.visits[land_.record().id] = {.at = place, .hour = 11};
    frame_.region = &region_.emplace(land_, story_, events);
    cast_.emplace(frame_, bus_, false);
    action_.emplace(frame_, bus_);
}

void MoveStage::play(double seconds, region::Controls controls) {
    for (core::Ticks left = core::to_ticks(seconds); left > 0; --left) {
        region::Events events;
        region_->step(controls, events);
        controls = {.move = controls.move, .sprint = controls.sprint, .glide = controls.glide};
        for (const region::Event& event : events) {
            std::visit([this](const auto& one) { bus_.publish(one); }, event);
        }
        cast_->update(region::fight::tick);
        action_->update(region::fight::tick);
    }
}

void MoveStage::look_from(float yaw, float distance, float elevation) {
    view_ = anim::yaw(yaw) * anim::pitch(-elevation) * gfx::vec3(0, 0, distance);
}

void MoveStage::draw_world(gfx::DrawList& list) const {
    const gfx::vec3 target = region_->hero().body().position + anim::up;
    list.camera = {target + view_, target, 45};
    scenery_.draw(list);
    cast_->draw(list);
    action_->draw(list);
    for (const region::Thing& thing : region_->scripts().things().all()) {
        const float width = 1.8f * thing.record->radius;
        list.add(block_, gfx::at(thing.position).yawed(thing.yaw).scaled({width, thing.record->height, width}));
    }
}

}  // namespace present
