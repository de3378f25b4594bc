// A place in a record that has been through its schema. Private to content.
// A value that is absent, or that the schema rejected, reads as a default and takes no more complaints. Readers can
// therefore carry on through a faulty record, finding its other faults and repeating none.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "data/content/json/json.hpp"
#include "data/content/problem.hpp"
#include "engine/core/ticks.hpp"

namespace content {

class Field {
public:
    /// The top of a record. All three must outlive it and every field made from it.
    Field(const Json& value, const std::string& file, std::vector<Problem>& problems);

    Field operator[](std::string_view key) const;
    std::vector<Field> items() const;

    /// Whether the author wrote anything here, and whether it passed the schema.
    bool given() const { return value_ != nullptr; }
    bool valid() const;

    double number(double otherwise = 0) const;
    int whole(int otherwise = 0) const;
    core::Duration duration() const { return core::Duration(number()); }
    bool flag() const;
    std::string text() const;

    /// Reports the value, unless it is not sound. `allowed` follows the words "must be".
    void reject(std::string_view allowed) const;
    void complain(std::string cause) const;

private:
    Field child(const Json* value, std::string_view step) const;

    const Json* value_;
    const std::string* file_;
    std::string where_;
    std::vector<Problem>* problems_;
};

}  // namespace content
