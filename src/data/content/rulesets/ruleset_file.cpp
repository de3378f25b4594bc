#include "data/content/rulesets/ruleset_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "data/content/json/schema.hpp"
#include "data/content/tuning_file.hpp"
#include "engine/core/hasher.hpp"
#include "sim/runner/replay/fingerprint.hpp"

namespace content {
namespace {

/// The document must have passed the schema.
RulesetFile decode_ruleset(const std::string& file, const Json& document) {
    const Field top(document, [](const json::Fault&) {});
    RulesetFile ruleset{.id = {top["name"].text(), top["version"].whole()},
                        .digest = top["digest"].text(),
                        .tuning_text = top["tuning"].dump()};
    ruleset.tuning = read_tuning({file + ": /tuning", ruleset.tuning_text});
    for (const auto& [type, ids] : top["records"].entries()) {
        std::set<std::string>& listed = ruleset.records[*core::from_name<RecordType>(type)];
        std::ranges::transform(ids.items(), std::inserter(listed, listed.end()), &Field::text);
    }
    std::ranges::transform(top["retired"].items(), std::back_inserter(ruleset.retired), &Field::dump);
    for (const auto& [name, version] : top["uses"].entries()) {
        ruleset.uses[name] = version.whole();
    }
    return ruleset;
}

std::optional<RulesetFile> read_ruleset(const RecordText& file, const Schema& schema, std::vector<Problem>& problems) {
    if (!file.error.empty()) {
        throw core::InputError(file.error);
    }
    Json document = parse_json(file.text, file.name);
    const std::vector<Violation> violations = schema.enforce(document);
    for (const Violation& violation : violations) {
        problems.push_back({file.name, violation.where, violation.cause});
    }
    return violations.empty() ? std::optional(decode_ruleset(file.name, document)) : std::nullopt;
}

}  // namespace

std::string records_digest(const runner::Catalog& catalog) {
    core::Hasher hasher;
    hasher.add(runner::fingerprint(catalog));
    for (const runner::HazardDef& hazard : catalog.hazards) {
        hasher.add(hazard.hint);
    }
    return fmt::format("{:016x}", hasher.digest());
}

std::vector<RulesetFile> read_rulesets(const Pack& files, std::vector<std::string>& unreadable,
                                       std::vector<Problem>& problems) {
    const Schema schema(ruleset_schema());
    std::vector<RulesetFile> rulesets;
    std::map<runner::RulesetId, std::string> file_of;
    for (const RecordText& file : files.records) {
        try {
            std::optional<RulesetFile> ruleset = read_ruleset(file, schema, problems);
            if (ruleset && file_of.try_emplace(ruleset->id, file.name).second) {
                rulesets.push_back(std::move(*ruleset));
            } else if (ruleset) {
                problems.push_back(
                    {file.name, "/version", fmt::format("must be unique, but {} has it too", file_of[ruleset->id])});
            }
        } catch (const core::InputError& error) {
            unreadable.emplace_back(error.what());
        }
    }
    std::ranges::sort(rulesets, {}, &RulesetFile::id);
    return rulesets;
}

std::string ruleset_text(const RulesetFile& ruleset) {
    using Ordered = nlohmann::ordered_json;
    Ordered document{{"name", ruleset.id.name},      {"version", ruleset.id.version},
                     {"digest", ruleset.digest},     {"tuning", Ordered::parse(ruleset.tuning_text)},
                     {"records", Ordered::object()}, {"retired", Ordered::array()}};
    for (const auto& [type, ids] : ruleset.records) {
        document["records"][std::string(core::name_of(type))] = ids;
    }
    for (const std::string& record : ruleset.retired) {
        document["retired"].push_back(Ordered::parse(record));
    }
    if (!ruleset.uses.empty()) {
        document["uses"] = ruleset.uses;
    }
    return document.dump(2) + '\n';
}

}  // namespace content
