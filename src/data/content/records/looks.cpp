#include "data/content/records/looks.hpp"

#include <iterator>
#include <sstream>

#include "data/content/records/track_records.hpp"
#include "data/content/region/read_fields.hpp"
#include "engine/core/hasher.hpp"

namespace content {
namespace {

runner::Look laid_over(runner::Look look, const Field& field) {
    take(field["model"], look.model);
    take_tint(field["color"], look.color);
    take(field["tempo"], look.tempo);
    take(field["sound"], look.sound);
    take(field["words"], look.words);
    take(field["arena"], look.arena);
    take(field["entrance"], look.entrance);
    take(field["defeat"], look.defeat);
    return look;
}

/// The model whose own shape is nearest, among those that show the same answer.
std::string model_to_fit(const runner::HazardDef& shape) {
    const double height = shape.top - shape.bottom;
    const bool hangs = shape.bottom > 0.5;
    const bool tall = height > 1.5;
    if (shape.kind == projectile_kind) {
        const auto by_width = core::words("spiked_orb", "plough", "spiked_roller");
        const std::string_view grounded = tall ? "cabinet" : by_width[std::max(shape.lane_span - 1, 0)];
        return std::string(hangs ? "flying_blade" : grounded);
    }
    if (!shape.cycle.empty() || hangs) {
        return tall && shape.cycle.empty() ? "hanging_cards" : "beams";
    }
    if (shape.top <= 0.25) {
        return "pit";
    }
    if (tall) {
        return "speech_bubbles";
    }
    return height < 0.7 ? "shockwave" : "stacked_cards";
}

/// The same one for the same name.
template <class Choice, std::size_t Count>
Choice drawn_by_name(const Field& record, const std::array<Choice, Count>& choices) {
    core::Hasher hasher;
    hasher.add(record["name"].text());
    return choices[hasher.digest() % Count];
}

constexpr std::array<std::uint32_t, 5> spare_colors{0xff6b8b, 0xffc14d, 0x5ad8ff, 0xc9f25a, 0x8c9bff};

}  // namespace

void read_hazard_looks(std::span<const Field> records, std::vector<runner::HazardDef>& hazards) {
    for (std::size_t index = 0; index < hazards.size(); ++index) {
        hazards[index].look = laid_over({}, records[index]["look"]);
    }
    for (runner::HazardDef& shape : hazards) {
        const auto is_dressed_variant = [&](const runner::HazardDef& other) {
            return other.kind == shape.kind && other.kind != projectile_kind && !other.look.model.empty();
        };
        if (!shape.look.model.empty()) {
            continue;
        }
        if (const auto variant = std::ranges::find_if(hazards, is_dressed_variant); variant != hazards.end()) {
            shape.look.model = variant->look.model;
            continue;
        }
        shape.look.model = model_to_fit(shape);
        if (shape.look.words.empty()) {
            std::istringstream name(shape.name);
            shape.look.words.assign(std::istream_iterator<std::string>(name), {});
        }
    }
}

runner::Look read_pickup_look(const Field& record) {
    return laid_over({.model = "star", .color = drawn_by_name(record, spare_colors)}, record["look"]);
}

runner::Look read_set_piece_look(const Field& record) {
    return laid_over({.color = drawn_by_name(record, spare_colors)}, record["look"]);
}

runner::Look read_boss_look(const Field& record) {
    const std::array<runner::Look, 3> figures{{{.model = "swarm", .sound = "wings", .arena = "test_chamber"},
                                               {.model = "hydra", .sound = "chorus", .arena = "merge_grove"},
                                               {.model = "monolith", .sound = "stone", .arena = "machine_room"}}};
    const auto named = std::ranges::find(figures, record["look"]["model"].text(), &runner::Look::model);
    runner::Look look = named != figures.end() ? *named : drawn_by_name(record, figures);
    look.color = drawn_by_name(record, spare_colors);
    return laid_over(look, record["look"]);
}

}  // namespace content
