// Reads creatures and villagers.
#include "data/content/region/read_fields.hpp"
#include "data/content/region/readers.hpp"

namespace content {
namespace {

region::Looks read_looks(const Field& field) {
    region::Looks looks;
    take(field["figure"], looks.figure);
    take(field["height"], looks.height);
    take(field["girth"], looks.girth);
    take(field["bearing"], looks.bearing);
    take(field["hair"], looks.hair);
    take(field["hat"], looks.hat);
    take(field["garment"], looks.garment);
    take(field["load"], looks.load);
    take(field["beard"], looks.beard);
    take(field["glasses"], looks.glasses);
    take(field["goggles"], looks.goggles);
    take_tint(field["skin"], looks.skin);
    take_tint(field["hair_color"], looks.hair_color);
    take_tint(field["cloth"], looks.cloth);
    take_tint(field["trim"], looks.trim);
    return looks;
}

region::Errand read_errand(const Field& field) {
    region::Errand errand;
    take(field["hour"], errand.hour);
    take(field["site"], errand.site);
    take(field["emote"], errand.emote);
    return errand;
}

region::Answer read_answer(const Field& field) {
    region::Answer answer;
    take(field["to"], answer.to);
    take(field["emote"], answer.emote);
    take(field["text"], answer.text);
    return answer;
}

region::Notice read_notice(const Field& field) {
    region::Notice notice;
    take(field["of"], notice.of);
    take(field["when"], notice.when);
    take(field["emote"], notice.emote);
    take(field["text"], notice.text);
    return notice;
}

region::Drop read_drop(const Field& field) {
    region::Drop drop;
    take(field["item"], drop.item);
    take(field["chance"], drop.chance);
    return drop;
}

region::Den read_den(const Field& field) {
    region::Den den;
    take(field["site"], den.site);
    take(field["count"], den.count);
    take(field["when"], den.when);
    return den;
}

}  // namespace

region::VillagerDef read_villager(const Field& field) {
    region::VillagerDef villager;
    take(field["id"], villager.id);
    take(field["name"], villager.name);
    take(field["title"], villager.title);
    villager.looks = read_looks(field["looks"]);
    take(field["pace"], villager.pace);
    take_each(field["routine"], read_errand, villager.routine);
    take(field["dialogue"], villager.dialogue);
    take_each(field["answers"], read_answer, villager.answers);
    take_each(field["notices"], read_notice, villager.notices);
    take(field["sells"], villager.sells);
    return villager;
}

region::CreatureDef read_creature(const Field& field) {
    region::CreatureDef creature;
    take(field["id"], creature.id);
    take(field["name"], creature.name);
    take(field["tactic"], creature.tactic);
    constexpr auto figure_by_tactic = core::words("gremlin", "nitpicker", "heisenbug", "force_pusher", "unmerged");
    creature.figure = figure_by_tactic[static_cast<std::size_t>(creature.tactic)];
    take(field["figure"], creature.figure);
    take(field["radius"], creature.radius);
    take(field["height"], creature.height);
    take(field["health"], creature.health);
    take(field["damage"], creature.damage);
    take(field["speed"], creature.speed);
    take(field["reach"], creature.reach);
    take(field["windup"], creature.windup);
    take(field["recovery"], creature.recovery);
    take(field["aggro"], creature.aggro);
    take(field["leash"], creature.leash);
    take(field["bits"], creature.bits);
    take_each(field["drops"], read_drop, creature.drops);
    take_each(field["dens"], read_den, creature.dens);
    take_yaw(field["turn_rate"], creature.turn_rate);
    creature.phases = read_phases(field, creature);
    return creature;
}

}  // namespace content
