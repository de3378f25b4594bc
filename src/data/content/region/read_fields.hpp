// Copies a record's fields into the members of the same names. Private to content.
// A field that was left out, or that the schema rejected, leaves its member at the default that `region` gives it.
#pragma once

#include "data/content/json/json.hpp"
#include "sim/region/records/story_records.hpp"

namespace content {

template <class Plain>
void take(const Field& field, Plain& target) {
    field.read(target);
}

void take(const Field& field, region::vec2& target);
void take(const Field& field, std::vector<region::vec2>& target);
void take(const Field& field, region::Reward& target);
void take(const Field& field, region::Site& target);
void take(const Field& field, region::Conditions& target);
void take(const Field& field, std::vector<region::Stack>& target);
void take(const Field& field, std::vector<region::Id>& target);
void take_tint(const Field& field, region::Tint& target);
void take_tint(const Field& field, std::optional<region::Tint>& target);
region::Condition read_condition(const Field& field);
/// From degrees to radians.
void take_yaw(const Field& field, float& target);

template <class Part>
void take_each(const Field& list, Part (*read)(const Field&), std::vector<Part>& target) {
    for (const Field& field : list.items()) {
        target.push_back(read(field));
    }
}

}  // namespace content
