// Reads prop records, and the props that other records place.
#include <fmt/format.h>

#include <glm/trigonometric.hpp>

#include "data/content/places/kit_reader.hpp"
#include "data/content/region/read_fields.hpp"
#include "data/content/region/readers.hpp"
#include "engine/core/suggestion.hpp"
#include "sim/region/records/prop_look.hpp"

namespace content {
namespace {

region::Solid read_solid(const Field& field) {
    region::Solid solid{.round = field["radius"].given()};
    if (solid.round == field["size"].given()) {
        field.reject("a box with a size or a cylinder with a radius, and not both");
    }
    take(field["at"], solid.at);
    take(field["size"], solid.half);
    solid.half = solid.round ? region::vec2(static_cast<float>(field["radius"].number())) : solid.half / 2.0f;
    take(field["height"], solid.height);
    take(field["bottom"], solid.bottom);
    take(field["climb"], solid.climb);
    if (solid.bottom >= solid.height) {
        field["bottom"].reject("less than its height");
    }
    return solid;
}

region::FigureLimb read_limb(const Field& field, const KitReader& kit) {
    region::FigureLimb limb{.model = kit.model(field["model"]).value_or(0)};
    take_vector(field["at"], limb.at);
    take(field["mirror"], limb.mirror);
    take(field["role"], limb.role);
    for (const auto& [name, angles] :
         {std::pair{"wind_up", &limb.wind_up}, {"strike", &limb.strike}, {"stride", &limb.stride}}) {
        take_vector(field[name], *angles);
        *angles = glm::radians(*angles);
    }
    return limb;
}

region::PropLook read_prop_look(const Field& field) {
    const KitReader kit(field);
    region::PropLook look{.kit = kit.kit()};
    take(field["gait"], look.gait);
    for (const Field& limb : field["limbs"].items()) {
        look.limbs.push_back(read_limb(limb, kit));
    }
    take(field["landmark"], look.landmark);
    take(field["hugs_ground"], look.hugs_ground);
    take(field["shade"], look.shade);
    return look;
}

}  // namespace

std::shared_ptr<const region::PropDef> read_prop_record(const Field& field) {
    region::PropDef prop{.look = std::make_shared<const region::PropLook>(read_prop_look(field))};
    take(field["id"], prop.id);
    take_each(field["solids"], read_solid, prop.solids);
    take(field["building"], prop.building);
    return std::make_shared<const region::PropDef>(std::move(prop));
}

region::Prop read_kind(const Field& kind, const MadeProps& made) {
    const std::string name = kind.text();
    if (const auto record = made.find(name); record != made.end()) {
        return {.kind = region::PropKind::made, .made = record->second};
    }
    const std::optional<region::PropKind> own = core::from_name<region::PropKind>(name);
    if (own && own != region::PropKind::made) {
        return {.kind = *own};
    }
    if (kind.valid()) {
        constexpr auto kit = spellings(region::PropKind{});
        std::vector<std::string> known(kit.begin(), kit.end() - 1);
        std::ranges::transform(made, std::back_inserter(known), &MadeProps::value_type::first);
        kind.complain(fmt::format(R"(unknown prop "{}"{})", name, core::choices(name, known)));
    }
    return {};
}

region::Prop read_prop(const Field& field, const MadeProps& made) {
    region::Prop prop = read_kind(field["kind"], made);
    take(field["at"], prop.at);
    take_yaw(field["yaw"], prop.yaw);
    take(field["scale"], prop.scale);
    take(field["variant"], prop.variant);
    return prop;
}

}  // namespace content
