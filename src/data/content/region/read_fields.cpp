#include "data/content/region/read_fields.hpp"

#include <glm/trigonometric.hpp>

namespace content {
namespace {

region::Stack read_stack(const Field& field) {
    region::Stack stack;
    take(field["item"], stack.item);
    take(field["count"], stack.count);
    return stack;
}

}  // namespace

region::Condition read_condition(const Field& field) {
    region::Condition condition;
    take(field["quest"], condition.quest);
    take(field["state"], condition.state);
    take(field["step"], condition.step);
    take(field["item"], condition.item);
    take(field["count"], condition.count);
    take(field["flag"], condition.flag);
    take(field["unless"], condition.unless);
    return condition;
}

void take(const Field& field, region::vec2& target) {
    if (const std::vector<Field> parts = field.items(); parts.size() == 2) {
        take(parts[0], target.x);
        take(parts[1], target.y);
    }
}

void take(const Field& field, std::vector<region::vec2>& target) {
    for (const Field& place : field.items()) {
        take(place, target.emplace_back(0));
    }
}

void take(const Field& field, region::Reward& target) {
    take(field["bits"], target.bits);
    take(field["items"], target.items);
    for (const Field& move : field["moves"].items()) {
        take(move, target.moves.emplace_back());
    }
}

void take(const Field& field, region::Site& target) {
    take(field["spot"], target.spot);
    take(field["offset"], target.offset);
}

void take(const Field& field, region::Conditions& target) {
    take_each(field, read_condition, target);
}

void take(const Field& field, std::vector<region::Stack>& target) {
    take_each(field, read_stack, target);
}

void take(const Field& field, std::vector<region::Id>& target) {
    for (const Field& id : field.items()) {
        target.push_back(id.text());
    }
}

void take_tint(const Field& field, region::Tint& target) {
    if (field.valid()) {
        target = static_cast<region::Tint>(std::stoul(field.text().substr(1), nullptr, 16));
    }
}

void take_tint(const Field& field, std::optional<region::Tint>& target) {
    if (field.valid()) {
        take_tint(field, target.emplace());
    }
}

void take_yaw(const Field& field, float& target) {
    if (field.valid()) {
        target = static_cast<float>(glm::radians(field.number()));
    }
}

}  // namespace content
