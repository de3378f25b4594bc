#include "present/region/fight/fight_effects.hpp"

#include "engine/core/blend.hpp"
#include "present/art/gear/item_models.hpp"
#include "present/region/cast/fight_signs.hpp"
#include "present/region/cast/signs.hpp"
#include "present/region/hud/floating_words.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr gfx::Color blow_yellow = gfx::rgb(0xffd23c);

gfx::Color kicked_dust(const RegionFrame& frame) {
    return gfx::rgb(frame.region->land().record().look.dust.value_or(0xe6d6b0));
}

gfx::vec3 raised_by(gfx::vec3 place, float height) {
    return place + gfx::vec3(0, height, 0);
}

gfx::vec3 ahead_by(gfx::vec3 place, float yaw, float distance) {
    const gfx::vec2 way = region::heading(yaw) * distance;
    return place + gfx::vec3(way.x, 0, way.y);
}

}  // namespace

template <class... Events>
void FightEffects::listen() {
    (listeners_.on<Events>([this](const Events& event) { on(event); }), ...);
}

FightEffects::FightEffects(const RegionFrame& frame, core::EventBus& bus)
    : frame_(&frame), bus_(&bus), listeners_(bus) {
    listen<region::HeroSwung, region::HeroStruck, region::HeroDodged, region::HeroJumped, region::HeroHealed,
           region::MonsterStruck, region::MonsterHurt, region::MonsterCrashed, region::MonsterEnraged,
           region::MonsterLoosed, region::ArmourHeld, region::ArmourCracked, region::MonsterDefeated,
           region::PickedUp>();
    for (const region::Monster& monster : frame.region->monster_system().monsters()) {
        newest_monster_ = std::max(newest_monster_, monster.id);
    }
}

void FightEffects::on(const region::HeroSwung& swung) {
    if (swung.combo == region::fight::finisher) {
        const gfx::vec3 tip = ahead_by(swung.blow.origin, swung.blow.yaw, 1.3f);
        const gfx::vec3 ground = frame_->region->land().on_ground(region::plan_of(tip));
        particles_.ripple(raised_by(ground, 0.15f), blow_yellow, 3.2f);
        puff(ground, kicked_dust(*frame_), 1, 0.13f, 8);
    }
}

void FightEffects::on(const region::HeroStruck& struck) {
    const gfx::vec3 lid = raised_by(ahead_by(hero().position, hero().yaw, 0.55f), 0.85f);
    const gfx::vec3 overhead = raised_by(hero().position, 1.7f);
    if (struck.defence == region::Defence::parried) {
        star(lid, art::cyan, 0.8f);
        particles_.halo(lid, gfx::rgb(0x8080ff), 3.6f);
        particles_.burst({.centre = lid, .color = art::paper, .count = 16, .speed = 6});
        say(raised_by(overhead, 0.6f), "Parry!", art::cyan, 0.36f);
    } else if (struck.defence == region::Defence::blocked) {
        star(lid, art::paper, 0.45f);
        particles_.burst({.centre = lid, .color = blow_yellow, .count = 8, .speed = 4});
    } else if (struck.defence == region::Defence::broken) {
        star(lid, art::paper, 0.8f);
        particles_.shatter({.centre = lid, .color = art::cyan, .count = 16, .speed = 5, .size = 0.07f});
        say(raised_by(overhead, 0.6f), "Guard broken!", art::paper, 0.36f);
    } else if (!struck.touched()) {
        say(raised_by(hero().position, 1.1f), struck.defence == region::Defence::jumped ? "Cleared!" : "Dodged!",
            art::paper, 0.3f);
    } else {
        star(lid, art::failing, 0.6f);
        particles_.shatter({.centre = lid, .color = art::paper, .count = 8, .speed = 3, .size = 0.05f});
    }
    if (struck.damage > 0) {
        say(overhead, "-" + std::to_string(struck.damage), art::failing, 0.5f);
    }
}

void FightEffects::on(const region::HeroDodged& /*dodged*/) {
    puff(hero().position, kicked_dust(*frame_), 0.5f, 0.14f, 5);
}

void FightEffects::on(const region::HeroJumped& /*jumped*/) {
    puff(hero().position, kicked_dust(*frame_), 0.45f, 0.09f, 5);
}

void FightEffects::on(const region::HeroHealed& healed) {
    const gfx::vec3 middle = raised_by(hero().position, 0.8f);
    particles_.ripple(raised_by(hero().position, 0.15f), art::passing, 2.6f);
    particles_.burst({.centre = middle, .color = art::passing, .count = 18, .speed = 2.5f, .scatter = gfx::vec3(0.4f)});
    say(raised_by(middle, 0.9f), "+" + std::to_string(healed.health), art::passing, 0.5f);
}

void FightEffects::on(const region::MonsterStruck& struck) {
    const region::Blow& blow = struck.blow;
    const region::Monster* monster = frame_->region->monster_system().find(struck.monster);
    if (struck.thrown) {
        particles_.shatter({.centre = raised_by(blow.origin, 0.3f), .color = art::lilac, .speed = 4, .size = 0.08f});
    } else if (struck.charged) {
        return;
    } else if (monster != nullptr && monster->attack.kind == region::AttackKind::eruption) {
        erupt(blow);
    }
    const bool all_round = blow.arc >= gfx::pi;
    const gfx::vec3 middle = ahead_by(blow.origin, blow.yaw, all_round ? 0 : 0.6f * blow.reach);
    const float radius = blow.reach * (all_round ? 1 : 0.4f);
    const gfx::vec3 ground = frame_->region->land().on_ground(region::plan_of(middle));
    particles_.ripple(raised_by(ground, 0.15f), art::ember, 2 * radius);
    puff(ground, kicked_dust(*frame_), radius, 0.08f + 0.06f * radius, all_round ? 12 : 7);
}

void FightEffects::on(const region::MonsterHurt& hurt) {
    const float height = height_of(hurt.monster);
    const region::Monster* monster = frame_->region->monster_system().find(hurt.monster);
    const float toward_hero = region::yaw_of(region::plan_of(hero().position - hurt.position));
    const gfx::vec3 hide = ahead_by(hurt.position, toward_hero, monster != nullptr ? monster->record->radius : 0);
    const gfx::vec3 wound = raised_by(hide, std::min(0.6f * height, 1.1f));
    const bool heavy = hurt.by_hero && frame_->region->hero().combo() == region::fight::finisher;
    const float hero_weight = heavy ? 1.4f : 1;
    const float weight = hurt.by_hero ? hero_weight : 0.6f;
    star(wound, blow_yellow, 0.45f * weight);
    particles_.shatter({.centre = wound, .color = blow_yellow, .count = 7, .speed = 3.5f * weight, .size = 0.045f});
    // Above a small monster's health bar, and on the chest of one whose head may be out of the picture.
    const gfx::vec3 figure = raised_by(hide, std::min(height + 0.65f, 2.6f));
    say(figure, std::to_string(hurt.damage), heavy ? blow_yellow : art::paper, 0.45f * weight);
}

void FightEffects::on(const region::MonsterLoosed& loosed) {
    const region::Monster* monster = frame_->region->monster_system().find(loosed.monster);
    if (monster != nullptr && monster->attack.kind != region::AttackKind::missile) {
        const float radius = monster->record->radius;
        puff(loosed.position, kicked_dust(*frame_), 1.8f * radius, 0.05f + 0.17f * radius, 8);
    }
}

void FightEffects::on(const region::ArmourHeld& held) {
    if (!held.by_hero) {
        return;
    }
    const gfx::vec3 place = flank_of(held.monster, held.position);
    if (held.elusive) {
        particles_.shatter({.centre = place, .color = art::magenta, .count = 5, .speed = 2, .size = 0.04f});
    } else {
        star(place, armour_steel, 0.35f);
        particles_.burst({.centre = place, .color = art::paper, .count = 9, .speed = 6, .size = 0.08f});
    }
    say(raised_by(place, 0.8f), held.elusive ? "Not there" : "Clang", armour_steel, 0.3f);
}

void FightEffects::on(const region::ArmourCracked& cracked) {
    const gfx::vec3 place = flank_of(cracked.monster, cracked.position);
    const float size = std::min(0.04f + 0.025f * height_of(cracked.monster), 0.12f);
    particles_.shatter(
        {.centre = place, .color = armour_steel, .count = cracked.down ? 22 : 8, .speed = 5, .size = size});
    say(raised_by(place, 1.2f), cracked.down ? "Open!" : "Cracked!", blow_yellow, 0.36f);
}

void FightEffects::on(const region::MonsterCrashed& crashed) {
    const gfx::vec3 brow = raised_by(crashed.position, 0.7f * height_of(crashed.monster));
    star(brow, art::paper, 1.1f);
    particles_.shatter({.centre = brow, .color = kicked_dust(*frame_), .count = 14, .speed = 5, .size = 0.09f});
    puff(crashed.position, kicked_dust(*frame_), 1.6f, 0.25f, 8);
}

void FightEffects::on(const region::MonsterEnraged& enraged) {
    const gfx::vec3 chest = raised_by(enraged.position, 0.6f * height_of(enraged.monster));
    particles_.halo(chest, art::magenta, 12);
    particles_.burst({.centre = chest, .color = art::magenta, .count = 40, .speed = 9, .size = 0.3f});
    puff(enraged.position, kicked_dust(*frame_), 4, 0.35f, 12);
}

void FightEffects::on(const region::MonsterDefeated& defeated) {
    const float height = height_of(defeated.monster);
    const gfx::vec3 middle = raised_by(defeated.position, height / 2);
    particles_.halo(middle, art::paper, 2 + height);
    particles_.shatter({.centre = middle, .color = art::passing, .count = 14, .speed = 3 + height, .size = 0.06f});
    // It goes up in smoke once it has had time to topple.
    const gfx::vec3 feet = raised_by(defeated.position, 0.15f * height);
    for (Particle ball : dust_ring(feet, art::paper, 0.3f + 0.45f * height, 0.14f + 0.13f * height, 9)) {
        ball.age = -0.6f * region::fight::dying * region::fight::tick;
        ball.velocity.y *= 2.5f;
        particles_.add(ball);
    }
}

void FightEffects::on(const region::PickedUp& picked) {
    const gfx::vec3 place = raised_by(picked.position, 0.6f);
    particles_.halo(place, art::bit_gold, 1.5f);
    particles_.burst({.centre = place, .color = art::bit_gold, .count = 8, .speed = 2.5f, .size = 0.1f});
}

float FightEffects::height_of(int monster) const {
    const region::Monster* found = frame_->region->monster_system().find(monster);
    return found != nullptr ? found->record->height : 1;
}

gfx::vec3 FightEffects::flank_of(int monster, gfx::vec3 feet) const {
    const region::Monster* found = frame_->region->monster_system().find(monster);
    const float toward_hero = region::yaw_of(region::plan_of(hero().position - feet));
    const gfx::vec3 hide = ahead_by(feet, toward_hero, found != nullptr ? found->record->radius : 0);
    return raised_by(hide, std::min(0.6f * height_of(monster), 1.1f));
}

/// A column of shards and steam.
void FightEffects::erupt(const region::Blow& blow) {
    for (const float height : {0.2f, 0.9f, 1.6f}) {
        const gfx::vec3 centre = raised_by(blow.origin, height);
        particles_.shatter({.centre = centre, .color = art::paper, .count = 6, .speed = 4, .size = 0.12f});
        puff(centre, art::paper, 0.35f * blow.reach / (1 + height), 0.3f, 4);
    }
}

void FightEffects::star(gfx::vec3 place, gfx::Color color, float size) {
    particles_.add({.kind = Particle::Kind::star, .position = place, .color = color, .size = size, .life = 0.14f});
}

void FightEffects::say(gfx::vec3 place, std::string text, gfx::Color color, float size) {
    constexpr float ordinary_size = 0.45f;
    bus_->publish(WordRaised{place, std::move(text), color, size / ordinary_size});
}

void FightEffects::puff(gfx::vec3 centre, gfx::Color color, float radius, float size, int count) {
    for (const Particle& ball : dust_ring(centre, color, radius, size, count)) {
        particles_.add(ball);
    }
}

std::vector<Particle> FightEffects::dust_ring(gfx::vec3 centre, gfx::Color color, float radius, float size, int count) {
    std::vector<Particle> balls;
    balls.reserve(count);
    const auto any = [this](float low, float high) { return core::mix(low, high, static_cast<float>(random_.unit())); };
    for (int ball = 0; ball < count; ++ball) {
        const gfx::vec2 way = gfx::around(gfx::turn * gfx::share(ball, count) + any(0, 0.6f)) * radius;
        const gfx::vec3 outward{way.x, 0, way.y};
        balls.push_back({.kind = Particle::Kind::dust_ball,
                         .position = raised_by(centre + outward * 0.35f, size / 2),
                         .velocity = raised_by(outward * 4.0f, any(0.3f, 1.6f)),
                         .color = color,
                         .size = size * any(0.7f, 1.2f),
                         .life = any(0.35f, 0.55f)});
    }
    return balls;
}

/// Behind whoever is going very fast.
void FightEffects::raise_dust(float seconds) {
    constexpr float interval = 0.07f;
    constexpr float dusty_speed = 7.5f;
    until_dust_ -= seconds;
    if (until_dust_ > 0) {
        return;
    }
    until_dust_ = interval;
    const auto trail = [&](const physics::CharacterState& body, float size) {
        if (body.grounded && glm::length(region::plan_of(body.velocity)) > dusty_speed) {
            puff(body.position, kicked_dust(*frame_), size, size, 1);
        }
    };
    trail(hero(), 0.1f);
    for (const region::Monster& monster : frame_->region->monster_system().monsters()) {
        trail(monster.body, 0.35f * monster.record->radius);
    }
}

/// So that none comes out of thin air.
void FightEffects::puff_new_monsters() {
    for (const region::Monster& monster : frame_->region->monster_system().monsters()) {
        if (monster.id > newest_monster_) {
            const float height = monster.record->height;
            newest_monster_ = monster.id;
            for (const float share : {0.1f, 0.6f}) {
                puff(raised_by(monster.body.position, share * height), art::lilac, 0.5f * height, 0.3f * height, 6);
            }
        }
    }
}

void FightEffects::update(float seconds) {
    time_ += seconds;
    raise_dust(seconds);
    puff_new_monsters();
    particles_.update(seconds, 0);
}

void FightEffects::draw(gfx::DrawList& list) const {
    for (region::Monster monster : frame_->region->monster_system().monsters()) {
        monster.body = frame_->now(monster.body);
        draw_fight_signs(list, monster, time_ + static_cast<float>(monster.id));
    }
    if (frame_->region->hero().act() == region::Hero::Act::guard_broken) {
        draw_daze(list, raised_by(frame_->now(hero()).position, 1.65f), 0.4f, time_);
    }
    particles_.draw(list);
}

}  // namespace present
