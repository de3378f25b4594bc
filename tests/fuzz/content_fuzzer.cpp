// The bytes are one record, laid over a few that it can refer to or replace. Those are read once, and each input gets
// a copy of their shelf, so that no time goes on compiling schemas or on files that never change.
#include <stdexcept>

#include "data/content/checks/checks.hpp"
#include "data/content/content_db.hpp"
#include "data/content/records/reading.hpp"
#include "fuzz/fuzzer.hpp"
#include "support/tiny_region.hpp"
#include "system/files/read_pack.hpp"

namespace {

constexpr std::string_view one_attack_boss = R"({"type": "boss", "id": "boss", "name": "Boss", "taunt": "Hi.",
    "order": 1, "hp": 100, "projectile_speed": 26, "tool_interval": 2.6, "phases": [
        {"telegraph": 0.9, "attack_interval": 1.6, "beats": ["orb"]},
        {"telegraph": 0.8, "attack_interval": 1.4, "beats": ["orb"]},
        {"telegraph": 0.7, "attack_interval": 1.2, "beats": ["orb"]}]})";

region::WorldContent read_shelf(const content::RecordIndex& shelf) {
    const content::Places places = content::read_places(shelf);
    for (const runner::Mode mode : runner::dealt_modes) {
        const content::RecordIndex of_mode = shelf.in_mode(mode);
        content::read_catalog(of_mode, places);
        content::check_place_references(of_mode);
    }
    return content::read_world(shelf);
}

content::RecordIndex small_shelf(std::vector<content::Problem>& problems) {
    content::RecordIndex shelf(problems);
    const auto add_records = [&](const std::filesystem::path& place) {
        for (const content::RecordText& record : files::read_pack(place).records) {
            shelf.add(record.name, record.text);
        }
    };
    for (const char* name :
         {"hazards/bug_swarm.json", "hazards/deprecated_pit_two_lane.json", "projectiles/orb.json",
          "projectiles/wide.json", "attacks/orb.json", "tools/lint_rule.json", "ship/hazards/bug_swarm.json"}) {
        add_records(files::shipped_folder() / name);
    }
    add_records(support::tiny_region_folder());
    shelf.add("boss.json", one_attack_boss);
    shelf.start_pack();

    // A fault here would keep every input from the checks that need sound records.
    read_shelf(shelf);
    if (!problems.empty()) {
        throw std::logic_error(content::describe(problems));
    }
    return shelf;
}

}  // namespace

void fuzz::load(const support::ScratchFolder& /*folder*/, std::string_view bytes) {
    static std::vector<content::Problem> problems;
    static const content::RecordIndex approved = small_shelf(problems);
    problems.clear();

    content::RecordIndex shelf = approved;
    shelf.add("record.json", bytes);
    const region::WorldContent content = read_shelf(shelf);
    if (problems.empty()) {
        content::check_dialogues(shelf, content);
        content::check_story(shelf, content);
    }
}
