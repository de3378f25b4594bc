#include "data/content/places/place_records.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/trigonometric.hpp>

#include "data/content/places/kit_reader.hpp"
#include "engine/core/hasher.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace content {
namespace {

runner::PlaceLight read_light(const Field& field, const KitReader& kit) {
    runner::PlaceLight light;
    take_vector(field["toward"], light.toward);
    if (light.toward == glm::vec3(0)) {
        field["toward"].reject("a direction, and so not all 0");
    }
    kit.take_color(field["key"], light.key);
    kit.take_color(field["above"], light.above);
    kit.take_color(field["below"], light.below);
    kit.take_color(field["rim"], light.rim);
    kit.take_color(field["fog"], light.fog);
    kit.take_color(field["lanes"], light.lanes);
    field["fog_from"].read(light.fog_from);
    field["fog_to"].read(light.fog_to);
    field["polish"].read(light.polish);
    return light;
}

runner::PlaceSky read_sky(const Field& field, const KitReader& kit) {
    runner::PlaceSky sky{.stars = field["stars"].whole(),
                         .model = kit.model(field["model"]),
                         .through_windows = field["through_windows"].flag()};
    for (const Field& each : field["gradient"].items()) {
        runner::PlaceSky::Stop stop{.elevation = glm::radians(each["elevation"].value_or(0.0f))};
        kit.take_color(each["color"], stop.color);
        sky.stops.push_back(stop);
    }
    std::ranges::stable_sort(sky.stops, {}, &runner::PlaceSky::Stop::elevation);
    if (field["nebula"].valid()) {
        kit.take_color(field["nebula"], sky.nebula.emplace(1));
    }
    if (sky.stops.empty() && (sky.nebula || sky.stars > 0)) {
        field.complain("must have a gradient to put its stars or nebula on");
    }
    return sky;
}

runner::SceneryRow read_scenery_row(const Field& field, const KitReader& kit) {
    runner::SceneryRow row{.vary = read_variation(field["vary"])};
    for (const Field& model : field["models"].items()) {
        row.models.push_back(model.text() == "none" ? std::nullopt : kit.model(model));
    }
    field["shuffled"].read(row.shuffled);
    field["every"].read(row.every);
    take_vector(field["at"], row.at);
    field["sides"].read(row.sides);
    field["speed"].read(row.speed);
    field["until"].read(row.until);
    field["haze"].read(row.haze);
    field["shadows"].read(row.shadows);
    return row;
}

runner::Landmark read_landmark(const Field& field, const KitReader& kit, const IdList& rows) {
    runner::Landmark landmark{.model = kit.model(field["model"]).value_or(0)};
    field["share"].read(landmark.share);
    take_vector(field["at"], landmark.at);
    field["until"].read(landmark.until);
    field["haze"].read(landmark.haze);
    for (const Field& row : field["clears"].items()) {
        landmark.clears.push_back(rows.find(row).value_or(0));
    }
    field["length"].read(landmark.length);
    if (!landmark.clears.empty() && !field["length"].given()) {
        field.complain("must have a length for which it clears those rows");
    }
    return landmark;
}

runner::Motes read_motes(const Field& field, const KitReader& kit) {
    runner::Motes motes{.count = field["count"].whole()};
    kit.take_color(field["color"], motes.color);
    take_vector(field["size"], motes.size);
    field["rise"].read(motes.rise);
    field["spread"].read(motes.spread);
    field["height"].read(motes.height);
    return motes;
}

/// Counts each row as its heaviest model, all the way out.
void check_rows_in_view(const Field& field, const runner::PlaceDef& place) {
    constexpr double most_in_view = 500'000;
    constexpr double most_pieces = 2'000;
    const std::vector<parts::Weight> weights = parts::weights_of(place.kit.models);
    double vertices = 0;
    double pieces = 0;
    for (const runner::SceneryRow& row : place.rows) {
        parts::Weight heaviest;
        for (const std::optional<std::size_t> model : row.models) {
            const parts::Weight weight = model ? weights[*model] : parts::Weight();
            heaviest = {std::max(heaviest.vertices, weight.vertices),
                        std::max(heaviest.moving_parts, weight.moving_parts)};
        }
        const double copies = std::ceil(row.until / row.every) * (row.sides == runner::RowSides::both ? 2 : 1);
        vertices += copies * heaviest.vertices;
        pieces += copies * (1 + heaviest.moving_parts);
    }
    if (vertices > most_in_view) {
        field.complain(fmt::format("put about {:.0f} vertices in view; the most is {}", vertices, most_in_view));
    }
    if (pieces > most_pieces) {
        field.complain(fmt::format("put {:.0f} models and moving parts in view; the most is {}", pieces, most_pieces));
    }
}

runner::PlaceDef read_place(const Field& record) {
    const KitReader kit(record);
    core::Hasher hasher;
    hasher.add(record.dump());
    runner::PlaceDef place{.id = record["id"].text(),
                           .digest = hasher.digest(),
                           .name = record["name"].text(),
                           .music = record["music"].text(),
                           .light = read_light(record["light"], kit),
                           .kit = kit.kit(),
                           .sky = read_sky(record["sky"], kit),
                           .doorway = kit.model(record["doorway"]),
                           .motes = read_motes(record["motes"], kit)};
    if (record["order"].valid()) {
        place.order = record["order"].whole();
    }
    record["winding"].read(place.winding);
    record["climb"].read(place.climb);
    IdList rows("row");
    for (const Field& row : record["rows"].items()) {
        place.rows.push_back(read_scenery_row(row, kit));
        rows.add(row["id"]);
    }
    for (const Field& landmark : record["landmarks"].items()) {
        place.landmarks.push_back(read_landmark(landmark, kit, rows));
    }
    check_rows_in_view(record["rows"], place);
    return place;
}

}  // namespace

Places read_places(const RecordIndex& records) {
    Places places;
    for (const Field& record : records.fields(RecordType::place)) {
        places.push_back(std::make_shared<const runner::PlaceDef>(read_place(record)));
    }
    std::ranges::stable_sort(places, {}, [](const auto& place) { return std::pair(!place->order, place->order); });
    return places;
}

void check_place_references(const RecordIndex& records) {
    for (const Field& boss : records.fields(RecordType::boss)) {
        records.find(RecordType::place, boss["look"]["arena"]);
    }
    for (const RecordType type : {RecordType::set_piece, RecordType::chunk}) {
        for (const Field& record : records.fields(type)) {
            records.find(RecordType::place, record["place"]);
        }
    }
}

}  // namespace content
