#include "data/content/records/route_records.hpp"

#include <iterator>

#include "data/content/records/looks.hpp"

namespace content {
namespace {

runner::SetPieceDef read_set_piece(const Field& record) {
    const Field handling = record["handling"];
    return {.id = record["id"].text(),
            .name = record["name"].text(),
            .story = record["story"].text(),
            .place = record["place"].text(),
            .order = record["order"].whole(),
            .length = core::Duration(record["seconds"].number()),
            .handling = {.gravity = handling["gravity"].number(1),
                         .jump = handling["jump"].number(1),
                         .air_jumps = handling["air_jumps"].whole(),
                         .steering = handling["steering"].value_or(runner::Steering::slide),
                         .flying = handling["flying"].flag()},
            .dark = record["dark"].flag(),
            .look = read_set_piece_look(record)};
}

runner::ModifierDef read_modifier(const Field& record) {
    runner::ModifierDef modifier{.id = record["id"].text(),
                                 .name = record["name"].text(),
                                 .story = record["story"].text(),
                                 .rank = record["rank"].whole(1),
                                 .severity = record["severity"].whole(),
                                 .look = read_pickup_look(record)};
    for (const runner::Trait trait : core::all_values<runner::Trait>()) {
        modifier.traits.add(trait, record["traits"][core::name_of(trait)].number());
    }
    for (const Field& effect : record["effects"].items()) {
        modifier.effects.push_back({effect["when"].value_or(runner::Trigger::commit), effect["every"].whole(1),
                                    effect["then"].value_or(runner::Outcome::commits), effect["amount"].number(1)});
    }
    if (!record["traits"].given() && !record["effects"].given()) {
        record["effects"].complain("missing; it must have traits, effects or both");
    }
    return modifier;
}

}  // namespace

void read_route_records(const RecordIndex& records, runner::Catalog& catalog) {
    std::ranges::transform(records.fields(RecordType::set_piece), std::back_inserter(catalog.set_pieces),
                           read_set_piece);
    std::ranges::transform(records.fields(RecordType::perk), std::back_inserter(catalog.perks), read_modifier);
    std::ranges::transform(records.fields(RecordType::debt), std::back_inserter(catalog.debts), read_modifier);
}

}  // namespace content
