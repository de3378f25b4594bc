#include "content/json/schema.hpp"

#include <fmt/format.h>

#include <set>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "core/suggestion.hpp"

namespace content {
namespace {

using Adapter = valijson::adapters::NlohmannJsonAdapter;
using Route = std::vector<std::string>;

std::string span_of(const Json& rule, const char* least, const char* most) {
    return fmt::format("{} to {}", rule.value(least, Json(0)).dump(), rule.at(most).dump());
}

/// Puts the definition that each `$ref` names in its place.
void inline_definitions(Json& rule, const Json& schema) {
    if (rule.contains("$ref")) {
        rule = schema.at(Json::json_pointer(rule.at("$ref").get<std::string>().substr(1)));
    }
    if (rule.is_object()) {
        for (Json& part : rule) {
            inline_definitions(part, schema);
        }
    }
}

std::string allowed_by(const Json& rule) {
    if (rule.contains("enum")) {
        return fmt::format("one of {}", fmt::join(rule.at("enum").get<std::vector<std::string>>(), ", "));
    }
    if (rule.contains("pattern")) {
        return rule.at("title");
    }
    const std::string type = rule.at("type");
    if (type == "number" || type == "integer") {
        return (type == "number" ? "a number from " : "a whole number from ") + span_of(rule, "minimum", "maximum");
    }
    if (type == "string") {
        return "text of " + span_of(rule, "minLength", "maxLength") + " characters";
    }
    if (type == "array") {
        const bool fixed = rule.value("minItems", 0) == rule.at("maxItems");
        return "a list of " + (fixed ? rule.at("maxItems").dump() : span_of(rule, "minItems", "maxItems"));
    }
    return type == "boolean" ? "true or false" : "an object";
}

void explain_members(const Json& rule, const Json& object, const Json::json_pointer& where,
                     std::vector<Violation>& violations) {
    const Json& members = rule.at("properties");
    std::vector<std::string> known;
    for (const auto& member : members.items()) {
        if (!member.key().starts_with('$')) {
            known.push_back(member.key());
        }
    }
    for (const auto& member : object.items()) {
        if (!members.contains(member.key())) {
            const std::string cause = "unknown field " + shown(member.key()) + core::choices(member.key(), known);
            violations.push_back({where.to_string(), cause});
        }
    }
    for (const std::string name : rule.value("required", Json::array())) {
        if (!object.contains(name)) {
            violations.push_back({(where / name).to_string(), "missing; must be " + allowed_by(members.at(name))});
        }
    }
}

/// The validator reports a failure again for every parent of the place where it lies. This keeps only the places.
std::set<Route> failing_routes(valijson::Validator& validator, const valijson::Schema& schema, const Json& document) {
    valijson::ValidationResults results;
    validator.validate(schema, Adapter(document), &results);
    std::set<Route> routes;
    for (const auto& error : results) {
        if (error.description.starts_with("Failed to validate")) {
            continue;
        }
        // The context reads "<root>", "[rows]", "[0]".
        Route route;
        for (const std::string& step : std::span(error.context).subspan(1)) {
            route.push_back(step.substr(1, step.size() - 2));
        }
        routes.insert(route);
    }
    return routes;
}

}  // namespace

struct Schema::Parsed {
    explicit Parsed(std::string_view text) : rules(Json::parse(text)) {
        inline_definitions(rules, Json::parse(text));
        valijson::SchemaParser().populateSchema(Adapter(rules), schema);
    }

    Json rules;
    valijson::Schema schema;
    valijson::Validator validator;  // Kept for its patterns, which are slow to compile.
};

Schema::Schema(std::string_view text) : parsed_(std::make_shared<Parsed>(text)) {}

std::vector<Violation> Schema::enforce(Json& document) const {
    std::vector<Violation> violations;
    for (const Route& route : failing_routes(parsed_->validator, parsed_->schema, document)) {
        const Json* rule = &parsed_->rules;
        Json::json_pointer where;
        for (const std::string& step : route) {
            rule = rule->contains("items") ? &rule->at("items") : &rule->at("properties").at(step);
            where /= step;
        }
        Json& value = document.at(where);
        if (value.is_object() && rule->contains("properties")) {
            explain_members(*rule, value, where, violations);
            continue;
        }
        violations.push_back({where.to_string(), fmt::format("found {}; must be {}", shown(value), allowed_by(*rule))});
        if (!value.is_array() || !rule->contains("items")) {
            value = nullptr;
        }
    }
    return violations;
}

}  // namespace content
