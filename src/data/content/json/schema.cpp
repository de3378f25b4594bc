#include "data/content/json/schema.hpp"

#include <fmt/format.h>

#include <map>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "data/content/records/record_type.hpp"
#include "engine/core/suggestion.hpp"

namespace content {
namespace {

using Adapter = valijson::adapters::NlohmannJsonAdapter;

std::string span_of(const Json& rule, const char* least, const char* most) {
    return fmt::format("{} to {}", rule.value(least, Json(0)).dump(), rule.at(most).dump());
}

/// One of the schemas that others borrow from, by its file's name.
const Json& lending_schema(const std::string& file) {
    static const std::map<std::string, Json> schemas{{"dialogue.schema.json", Json::parse(dialogue_schema())},
                                                     {"place.schema.json", Json::parse(place_schema())},
                                                     {"region.schema.json", Json::parse(region_schema())}};
    return schemas.at(file);
}

/// Puts the definition that each `$ref` names in its place.
void inline_definitions(Json& rule, const Json& schema) {
    const Json* source = &schema;
    while (rule.contains("$ref")) {
        const auto reference = rule.at("$ref").get<std::string>();
        const std::size_t hash = reference.find('#');
        source = hash > 0 ? &lending_schema(reference.substr(0, hash)) : source;
        rule = source->at(Json::json_pointer(reference.substr(hash + 1)));
    }
    if (rule.is_object()) {
        for (Json& part : rule) {
            inline_definitions(part, *source);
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

std::vector<std::string> names_of(const Json& members) {
    std::vector<std::string> names;
    for (const auto& member : members.items()) {
        if (!member.key().starts_with('$')) {
            names.push_back(member.key());
        }
    }
    return names;
}

void explain_members(const Json& rule, const Json& object, const Json::json_pointer& where,
                     std::vector<Violation>& violations) {
    const Json& members = rule.at("properties");
    for (const auto& member : object.items()) {
        if (!members.contains(member.key())) {
            const std::string cause =
                "unknown field " + shown(member.key()) + core::choices(member.key(), names_of(members));
            violations.push_back({where.to_string(), cause});
        }
    }
    for (const std::string name : rule.value("required", Json::array())) {
        if (!object.contains(name)) {
            violations.push_back({(where / name).to_string(), "missing; must be " + allowed_by(members.at(name))});
        }
    }
}

Json with_definitions_inlined(const Json& schema) {
    Json rules = schema;
    inline_definitions(rules, schema);
    return rules;
}

}  // namespace

/// The rule for one place in a document, and those for the places inside it.
class SchemaRule {
public:
    /// `written` must outlive it.
    explicit SchemaRule(const Json& written) : written_(&written) {
        Json own = Json::object();
        for (const auto& [keyword, value] : written.items()) {
            if (keyword == "items") {
                items_ = std::make_unique<SchemaRule>(value);
            } else if (keyword == "properties") {
                for (const auto& member : value.items()) {
                    members_.emplace(member.key(), std::make_unique<SchemaRule>(member.value()));
                }
            } else if (keyword != "required" && keyword != "additionalProperties" && keyword != "definitions") {
                own[keyword] = value;
            }
        }
        valijson::SchemaParser().populateSchema(Adapter(own), own_);
    }

    void enforce(valijson::Validator& validator, Json& value, const Json::json_pointer& where,
                 std::vector<Violation>& violations) const {
        const bool has_items = value.is_array() && items_;
        if (!validator.validate(own_, Adapter(value), nullptr)) {
            violations.push_back(
                {where.to_string(), fmt::format("found {}; must be {}", shown(value), allowed_by(*written_))});
            if (!has_items) {
                value = nullptr;
            }
        }
        for (std::size_t index = 0; has_items && index < value.size(); ++index) {
            items_->enforce(validator, value[index], where / index, violations);
        }
        if (!value.is_object() || !written_->contains("properties")) {
            return;
        }
        explain_members(*written_, value, where, violations);
        for (const auto& [name, rule] : members_) {
            if (value.contains(name)) {
                rule->enforce(validator, value[name], where / name, violations);
            }
        }
    }

private:
    const Json* written_;
    valijson::Schema own_;  // Of the value itself: its type, range, length or pattern.
    std::unique_ptr<SchemaRule> items_;
    std::map<std::string, std::unique_ptr<SchemaRule>> members_;
};

struct Schema::Parsed {
    explicit Parsed(std::string_view text) : written(with_definitions_inlined(Json::parse(text))), top(written) {}

    Json written;
    SchemaRule top;
    valijson::Validator validator;  // Kept for its patterns, which are slow to compile.
};

Schema::Schema(std::string_view text) : parsed_(std::make_shared<Parsed>(text)) {}

std::vector<Violation> Schema::enforce(Json& document) const {
    std::vector<Violation> violations;
    parsed_->top.enforce(parsed_->validator, document, Json::json_pointer(), violations);
    return violations;
}

}  // namespace content
