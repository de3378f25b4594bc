#include "data/content/records/boss_records.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "data/content/records/looks.hpp"
#include "data/content/records/track_records.hpp"

namespace content {
namespace {

using runner::Signature;

/// The fields of an attack that only one signature uses.
struct SignatureField {
    std::string_view name;
    Signature signature;
    bool required = true;
};

constexpr std::array signature_fields{
    SignatureField{"split_seconds", Signature::scatter},   SignatureField{"heads", Signature::branching},
    SignatureField{"stagger", Signature::branching},       SignatureField{"finisher", Signature::branching, false},
    SignatureField{"settle_z", Signature::sweep},          SignatureField{"shift_from", Signature::legacy_wall},
    SignatureField{"shift_until", Signature::legacy_wall}, SignatureField{"pieces", Signature::debris},
    SignatureField{"drop_height", Signature::debris},      SignatureField{"land_at", Signature::debris},
};

bool is_one_aimed_shot(Signature signature) {
    return signature == Signature::plain || signature == Signature::force_push || signature == Signature::quake;
}

Signature signature_of(const Field& attack) {
    return attack["signature"].value_or(Signature::plain);
}

void check_signature_fields(const Field& record, Signature signature) {
    if (record["signature"].given() && !record["signature"].valid()) {
        return;
    }
    for (const SignatureField& rule : signature_fields) {
        const Field field = record[rule.name];
        if (rule.signature != signature) {
            field.reject(fmt::format("left out unless the signature is {}", core::name_of(rule.signature)));
        } else if (rule.required && !field.given()) {
            field.complain(fmt::format("missing; a {} attack must have it", core::name_of(signature)));
        }
    }
}

int read_projectile(const Field& reference, Signature signature, const RecordIndex& records,
                    const runner::Catalog& catalog) {
    const int index = records.find(RecordType::hazard, reference);
    if (index < 0) {
        return index;
    }
    const runner::HazardDef& shape = catalog.hazards.at(index);
    if (shape.kind != projectile_kind) {
        reference.reject(fmt::format("a hazard whose id starts with {}/", projectile_kind));
    } else if (shape.lane_span > 1 && !is_one_aimed_shot(signature)) {
        reference.reject(fmt::format("a projectile one lane wide, for a {} attack", core::name_of(signature)));
    }
    return index;
}

int read_finisher(const Field& reference, const RecordIndex& records) {
    const int index = records.find(RecordType::attack, reference);
    if (index >= 0 && !is_one_aimed_shot(signature_of(records.fields(RecordType::attack).at(index)))) {
        reference.reject("an attack of one shot: with no signature, or force_push or quake");
    }
    return index;
}

runner::AttackDef read_attack(const Field& record, const RecordIndex& records, const runner::Catalog& catalog) {
    const Signature signature = signature_of(record);
    check_signature_fields(record, signature);
    runner::AttackDef attack{
        .id = record["id"].text(),
        .signature = signature,
        .projectile = read_projectile(record["projectile"], signature, records, catalog),
        .speed_scale = record["speed_scale"].number(1),
        .telegraph_scale = record["telegraph_scale"].number(1),
        .count = record[signature == Signature::debris ? "pieces" : "heads"].whole(1),
        .stagger = core::Duration(record["stagger"].number()),
        .finisher = read_finisher(record["finisher"], records),
        .split_seconds = record["split_seconds"].number(),
        .settle_z = record["settle_z"].number(),
        .shift_from = record["shift_from"].number(),
        .shift_until = record["shift_until"].number(),
        .land_at = record["land_at"].number(),
        .drop_height = record["drop_height"].number(),
    };
    if (signature == Signature::legacy_wall && attack.shift_until <= attack.shift_from) {
        record["shift_until"].reject(fmt::format("later than shift_from, which is {}", attack.shift_from));
    }
    return attack;
}

runner::ToolDef read_tool(const Field& record) {
    return {
        .kind = record["id"].text(),
        .name = record["name"].text(),
        .damage = record["damage"].whole(),
        .weight = record["weight"].number(),
        .height = record["height"].number(),
        .look = read_pickup_look(record),
    };
}

runner::BossPhaseDef read_phase(const Field& field, const RecordIndex& records) {
    runner::BossPhaseDef phase{
        .telegraph = field["telegraph"].number(),
        .attack_interval = field["attack_interval"].number(),
        .taunt = field["taunt"].text(),
    };
    const bool ship = records.mode() == runner::Mode::ship;
    phase.rule = ship_field(field, "rule", records.mode()).value_or(ship ? runner::FightRule::aim : phase.rule);
    phase.station = ship_field(field, "station", records.mode()).value_or(phase.station);
    if (ship) {
        field["accepted_tools"].reject("left out in Ship It, where it is aim that counts");
    }
    for (const Field& beat : field["beats"].items()) {
        phase.beats.push_back(records.find(RecordType::attack, beat));
    }
    for (const Field& reference : field["accepted_tools"].items()) {
        const int tool = records.find(RecordType::tool, reference);
        if (tool >= 0 && std::ranges::count(phase.accepted_tools, tool) > 0) {
            reference.reject("listed only once");
        }
        phase.accepted_tools.push_back(tool);
    }
    if (phase.accepted_tools.empty()) {
        phase.accepted_tools.resize(records.records(RecordType::tool).size());
        std::iota(phase.accepted_tools.begin(), phase.accepted_tools.end(), 0);
    }
    return phase;
}

runner::BossDef read_boss(const Field& record, const RecordIndex& records) {
    runner::BossDef boss{
        .kind = record["id"].text(),
        .name = record["name"].text(),
        .taunt = record["taunt"].text(),
        .hp = record["hp"].whole(),
        .projectile_speed = record["projectile_speed"].number(),
        .tool_interval = record["tool_interval"].number(),
        .look = read_boss_look(record),
        .from_stage = ship_field(record, "from_stage", records.mode()).whole(1),
        .finale = ship_field(record, "finale", records.mode()).flag(),
    };
    for (const Field& phase : record["phases"].items()) {
        boss.phases.push_back(read_phase(phase, records));
    }
    return boss;
}

}  // namespace

void read_boss_records(const RecordIndex& records, runner::Catalog& catalog) {
    for (const Field& record : records.fields(RecordType::tool)) {
        catalog.tools.push_back(read_tool(record));
    }
    for (const Field& record : records.fields(RecordType::attack)) {
        catalog.attacks.push_back(read_attack(record, records, catalog));
    }
    std::multimap<int, runner::BossDef> in_order;
    for (const Field& record : records.fields(RecordType::boss)) {
        in_order.emplace(record["order"].whole(), read_boss(record, records));
    }
    for (auto& [order, boss] : in_order) {
        catalog.bosses.push_back(std::move(boss));
    }
}

}  // namespace content
