#include "data/content/json/field.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace content {

Field::Field(const Json& value, const std::string& file, std::vector<Problem>& problems)
    : value_(&value), file_(&file), problems_(&problems) {}

Field Field::child(const Json* value, std::string_view step) const {
    Field field = *this;
    field.value_ = value;
    field.where_ = fmt::format("{}/{}", where_, step);
    return field;
}

Field Field::operator[](std::string_view key) const {
    return child(given() && value_->contains(key) ? &value_->at(key) : nullptr, key);
}

std::vector<Field> Field::items() const {
    std::vector<Field> fields;
    if (valid()) {
        for (const Json& item : *value_) {
            fields.push_back(child(&item, std::to_string(fields.size())));
        }
    }
    return fields;
}

bool Field::valid() const {
    return given() && !value_->is_null();
}

double Field::number(double otherwise) const {
    return valid() ? value_->get<double>() : otherwise;
}

int Field::whole(int otherwise) const {
    return valid() ? value_->get<int>() : otherwise;
}

bool Field::flag() const {
    return valid() && value_->get<bool>();
}

std::string Field::text() const {
    return valid() ? value_->get<std::string>() : "";
}

void Field::reject(std::string_view allowed) const {
    if (valid()) {
        complain(fmt::format("found {}; must be {}", shown(*value_), allowed));
    }
}

void Field::complain(std::string cause) const {
    problems_->push_back({*file_, where_, std::move(cause)});
}

}  // namespace content
