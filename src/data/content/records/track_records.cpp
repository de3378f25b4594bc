#include "data/content/records/track_records.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "data/content/records/looks.hpp"
#include "data/content/records/ship_chunks.hpp"
#include "sim/runner/geometry.hpp"

namespace content {
namespace {

/// A shorter beam leaves the spawner no safe moment to time its arrival by.
constexpr double min_beam_seconds = 0.5;

template <class Solid>
void read_height(const Field& owner, Solid& solid) {
    const Field bottom = owner["bottom"];
    const Field top = owner["top"];
    solid.bottom = bottom.number();
    solid.top = top.number();
    if (bottom.valid() && solid.top <= solid.bottom) {
        top.reject(fmt::format("above the bottom, which is {}", solid.bottom));
    }
}

runner::BeamState read_beam_state(const Field& field, const Field& hazard) {
    runner::BeamState state{.name = field["name"].text(), .length = core::Duration(field["seconds"].number())};
    const Field beam = field["beam"];
    state.on = beam.given();
    read_height(beam, state);
    if (const double lowest = hazard["bottom"].number(state.bottom); state.bottom < lowest) {
        beam["bottom"].reject(fmt::format("no lower than the hazard's own bottom, which is {}", lowest));
    }
    if (const double highest = hazard["top"].number(state.top); state.top > highest) {
        beam["top"].reject(fmt::format("no higher than the hazard's own top, which is {}", highest));
    }
    return state;
}

/// A state that the schema has rejected gets the benefit of the doubt.
bool may_be_lasting_beam(const Field& state) {
    return !state.valid() || (state["beam"].given() && state["seconds"].number(min_beam_seconds) >= min_beam_seconds);
}

runner::HazardDef read_hazard(const Field& record, runner::Mode mode) {
    const std::string id = record["id"].text();
    const std::size_t slash = id.find('/');
    runner::HazardDef hazard{
        .kind = id.substr(0, slash),
        .variant = slash == std::string::npos ? "" : id.substr(slash + 1),
        .name = record["name"].text(),
        .story = record["story"].text(),
        .lane_span = record["lanes"].whole(),
        .width = record["width"].number(),
        .depth = record["depth"].number(),
        .hint = record["dodge_hint"].value_or(runner::DodgeHint::jump),
    };
    read_height(record, hazard);
    hazard.speed = ship_field(record, "speed", mode).number();
    hazard.sudden = ship_field(record, "sudden", mode).flag();
    hazard.returnable = ship_field(record, "returnable", mode).flag();
    if (hazard.kind != projectile_kind) {
        record["returnable"].reject("left out, since only a projectile can be sent back");
    }

    const Field cycle = record["cycle"];
    for (const Field& state : cycle.items()) {
        hazard.cycle.push_back(read_beam_state(state, record));
    }
    if (hazard.kind == projectile_kind) {
        cycle.reject("left out, since a projectile cannot be timed");
    } else if (mode == runner::Mode::ship) {
        cycle.reject("left out, since Ship It has no timed hazards");
    } else if (!hazard.cycle.empty() && std::ranges::none_of(cycle.items(), may_be_lasting_beam)) {
        cycle.reject(fmt::format("a cycle with a beam that lasts {} s or more", min_beam_seconds));
    }
    return hazard;
}

runner::PowerUpDef read_power_up(const Field& record, runner::Mode mode) {
    const auto kind = record["id"].value_or(runner::PowerUp::approve_shield);
    if (mode == runner::Mode::ship && (kind == runner::PowerUp::nitro || kind == runner::PowerUp::super_jump)) {
        record["id"].reject("another in Ship It, where a change of speed or of the jump would put trails out of reach");
    }
    return {
        .kind = kind,
        .name = record["name"].text(),
        .story = record["story"].text(),
        .weight = record["weight"].number(),
        .look = read_pickup_look(record),
    };
}

runner::RowHazard read_placement(const Field& field, const RecordIndex& records, const runner::Catalog& catalog) {
    const Field reference = field["hazard"];
    const Field lane = field["lane"];
    const runner::RowHazard placed{.hazard = records.find(RecordType::hazard, reference), .first_lane = lane.whole()};
    if (placed.hazard < 0) {
        return placed;
    }
    const runner::HazardDef& hazard = catalog.hazards.at(placed.hazard);
    if (hazard.kind == projectile_kind) {
        reference.reject("a hazard that stands on the track, since only bosses fire projectiles");
    }
    if (hazard.lane_span == 0) {
        return placed;  // The hazard's own record is at fault, and has been reported.
    }
    const int last_lane = runner::lane_count - hazard.lane_span;
    if (placed.first_lane > last_lane) {
        lane.reject(fmt::format("at most {}, since {} covers {} lanes", last_lane, reference.text(), hazard.lane_span));
    } else if (!lane.given() && last_lane > 0) {
        lane.complain(fmt::format("missing; must be the leftmost lane that it covers, 0 to {}", last_lane));
    }
    return placed;
}

runner::ChunkDef read_chunk(const Field& record, const RecordIndex& records, const runner::Catalog& catalog) {
    runner::ChunkDef chunk{
        .id = record["id"].text(),
        .tier = record["tier"].whole(1),
        .weight = record["weight"].number(1),
    };
    for (const Field& field : record["rows"].items()) {
        runner::ChunkRow row{.at = core::Duration(field["at"].number())};
        if (!chunk.rows.empty() && row.at.ticks <= chunk.rows.back().at.ticks) {
            field["at"].reject(fmt::format("later than the row before, which is at {}", chunk.rows.back().at.seconds));
        }
        for (const Field& placement : field["hazards"].items()) {
            row.hazards.push_back(read_placement(placement, records, catalog));
        }
        chunk.rows.push_back(row);
    }
    if (records.mode() == runner::Mode::ship) {
        read_ship_chunk(record, records, catalog, chunk);
        return chunk;
    }
    if (!chunk.breather() && !record["tier"].given()) {
        record["tier"].complain(fmt::format("missing; a chunk with rows must have one, 1 to {}", runner::tier_count));
    }
    for (const Field& slot : record["pickups"].items()) {
        chunk.pickups.push_back({core::Duration(slot["at"].number()), slot["lane"].whole(), slot["raised"].flag()});
    }
    return chunk;
}

}  // namespace

Field ship_field(const Field& owner, std::string_view name, runner::Mode mode) {
    Field field = owner[name];
    if (mode != runner::Mode::ship) {
        field.reject("left out unless the mode is ship");
    }
    return field;
}

void read_track_records(const RecordIndex& records, runner::Catalog& catalog) {
    for (const Field& record : records.fields(RecordType::hazard)) {
        catalog.hazards.push_back(read_hazard(record, records.mode()));
    }
    read_hazard_looks(records.fields(RecordType::hazard), catalog.hazards);
    for (const Field& record : records.fields(RecordType::power_up)) {
        catalog.power_ups.push_back(read_power_up(record, records.mode()));
    }
    for (const Field& record : records.fields(RecordType::chunk)) {
        catalog.chunks.push_back(read_chunk(record, records, catalog));
    }
}

}  // namespace content
