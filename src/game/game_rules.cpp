#include "game/game_rules.hpp"

#include <set>

#include "data/content/content_db.hpp"
#include "data/content/tuning_file.hpp"

namespace game {
namespace {

std::vector<std::string> packs_in_catalog(const content::Sources& sources, const content::ContentDB& database,
                                          runner::Mode mode) {
    std::set<std::string> files;
    for (const content::PackRecord& record : database.pack_records()) {
        if ((record.mode == mode || mode == runner::Mode::track) && content::of_the_runner(record.type)) {
            files.insert(record.file);
        }
    }
    const auto in_catalog = [&](const content::RecordText& record) { return files.contains(record.name); };
    std::set<std::string> names;
    for (const content::Pack& pack : sources.packs) {
        if (std::ranges::any_of(pack.records, in_catalog)) {
            names.insert(pack.short_name);
        }
    }
    return {names.begin(), names.end()};
}

/// Whether a mode that no pack touches is not what its ruleset says.
bool edited_by_hand(const content::Sources& sources, const content::ContentDB& database) {
    return std::ranges::any_of(database.modes(), [&](runner::Mode mode) {
        return packs_in_catalog(sources, database, mode).empty() && !database.rulesets(mode).empty() &&
               database.rulesets(mode).back().digest != content::records_digest(database.catalog(mode));
    });
}

}  // namespace

GameRules make_rules(const content::Sources& sources, const std::optional<core::NamedText>& config) {
    std::vector<std::string> names;
    std::ranges::transform(sources.packs, std::back_inserter(names), &content::Pack::short_name);
    return make_rules(content::ContentDB(sources, content::ValidationLevel::to_load), sources, config, names);
}

GameRules make_rules(const content::ContentDB& database, const content::Sources& sources,
                     const std::optional<core::NamedText>& config, const std::vector<std::string>& marking) {
    const auto with_options = [&](runner::Rulebook rules) {
        rules.tuning = config ? content::read_tuning(*config, rules.tuning) : rules.tuning;
        rules.packs = packs_in_catalog(sources, database, rules.mode());
        // A marked run is ranked only on a board of its packs.
        rules.packs = rules.packs.empty() ? marking : rules.packs;
        return rules;
    };
    GameRules rules;
    rules.corridor = with_options(database.rulebook());
    if (std::ranges::count(database.modes(), runner::Mode::ship) > 0) {
        try {
            rules.ship = with_options(database.rulebook(runner::Mode::ship));
        } catch (const core::InputError&) {
            // A config that suits Classic may contradict Ship It's own tuning, and must still let Classic be played.
            rules.ship.reset();
        }
    }
    rules.content = database.content();
    rules.tracks = database.tracks();
    if (config) {
        rules.marks.add(runner::Mark::tuned);
    }
    if (!marking.empty() || edited_by_hand(sources, database)) {
        rules.marks.add(runner::Mark::modded);
    }
    for (const runner::Rulebook& version : database.versions()) {
        try {
            rules.versions.push_back(with_options(version));
        } catch (const core::InputError&) {
            // The config contradicts that version's own tuning, so no replay can have been made with both.
            continue;
        }
    }
    return rules;
}

}  // namespace game
