// What each villager opens with at each step of each shipped quest, when that quest is the only business there is.
#include <gmock/gmock.h>

#include "sim/region/story/conditions.hpp"
#include "support/shipped_rules.hpp"

namespace quests {
namespace {

/// By "quest/step", and "quest/step short" for a delivery without its goods: each villager who speaks of it, as
/// "villager/line". Everyone else must make small talk.
const std::map<std::string, std::set<std::string>> expected_reminders{
    {"all_green/lamps", {"lint/all_green_lamps"}},
    {"all_green/report", {"lint/all_green_thanks"}},
    {"benchmarks/lap", {"patch/benchmarks_lap"}},
    {"benchmarks/dive", {"patch/benchmarks_dive"}},
    {"benchmarks/report", {"patch/benchmarks_thanks"}},
    {"broken_links/toys", {"stash/broken_links_toys"}},
    {"broken_links/warren", {"stash/broken_links_warren"}},
    {"broken_links/garden", {"stash/broken_links_garden"}},
    {"broken_links/report", {"stash/broken_links_thanks"}},
    {"check_the_sum/ask", {"parity/offer", "tar/others"}},
    {"check_the_sum/stacks", {"parity/how", "tar/others"}},
    {"check_the_sum/sums", {"parity/how", "tar/others"}},
    {"check_the_sum/flake", {"parity/flake", "tar/others"}},
    {"check_the_sum/report", {"parity/total", "tar/others"}},
    {"cherry_picking/orchard", {"cherry/orchard"}},
    {"cherry_picking/apples", {"cherry/waiting"}},
    {"cherry_picking/apples_in", {"cherry/apples"}},
    {"cherry_picking/apples_in short", {"cherry/waiting"}},
    {"cherry_picking/pie", {"cherry/carrying", "daemon/pie"}},
    {"cherry_picking/pie short", {"cherry/eaten"}},
    {"clean_history/rebase", {"kern/clean_history_rebase"}},
    {"clean_history/revert", {"kern/clean_history_revert"}},
    {"clean_history/stack", {"kern/clean_history_stack"}},
    {"clean_history/report", {"kern/clean_history_thanks"}},
    {"code_freeze/ask", {"tar/last"}},
    {"code_freeze/climb", {"tar/north"}},
    {"code_freeze/thaw", {"tar/north"}},
    {"code_freeze/review", {"tar/small"}},
    {"code_freeze/release", {"tar/wheel"}},
    {"code_freeze/report", {"tar/friday"}},
    {"cold_call/pass", {}},
    {"cold_call/ask", {"tar/meet"}},
    {"deadlock/ask", {"cron/offer", "tar/others"}},
    {"deadlock/reap", {"cron/reap", "tar/others"}},
    {"deadlock/table", {"cron/forks", "tar/others"}},
    {"deadlock/forks", {"cron/forks", "tar/others"}},
    {"deadlock/report", {"cron/free", "tar/others"}},
    {"extract_here/yard", {"tar/layers"}},
    {"extract_here/unpack", {"tar/layers"}},
    {"extract_here/block", {"tar/loose"}},
    {"extract_here/report", {"tar/read"}},
    {"field_notes/tools", {"readme/tools"}},
    {"field_notes/stage", {"readme/stage"}},
    {"hello_world/village", {"kern/early"}},
    {"hello_world/blame", {"blame/halt", "kern/early"}},
    {"hello_world/tower", {"kern/closer"}},
    {"hello_world/kern", {"kern/hello"}},
    {"lossy_compression/race", {"zip/flag"}},
    {"lossy_compression/report", {"zip/lost"}},
    {"memory_leak/jetty", {"grep/jetty"}},
    {"memory_leak/shells", {"grep/waiting"}},
    {"memory_leak/plug", {"grep/shells"}},
    {"nightly_build/mill", {"daemon/mill"}},
    {"nightly_build/cogs", {"daemon/waiting"}},
    {"nightly_build/bugs", {"daemon/bugs"}},
    {"nightly_build/cogs_in", {"daemon/cogs"}},
    {"nitpicking/birds", {"lint/birds"}},
    {"nitpicking/nits", {"lint/nits"}},
    {"nitpicking/nits short", {"lint/waiting"}},
    {"null_pointer/island", {"grep/null_pointer_island"}},
    {"null_pointer/report", {"grep/null_pointer_thanks"}},
    {"off_site_backup/reel", {"tar/island"}},
    {"off_site_backup/play", {"tar/island"}},
    {"off_site_backup/report", {"tar/restored"}},
    {"ours_and_theirs/ask", {"grep/search"}},
    {"ours_and_theirs/ring", {"grep/ring"}},
    {"ours_and_theirs/ours", {"grep/ring"}},
    {"ours_and_theirs/boar", {"grep/boar"}},
    {"ours_and_theirs/ruin", {"grep/ruins"}},
    {"ours_and_theirs/theirs", {"grep/ruins"}},
    {"ours_and_theirs/forge", {"grep/joining", "patch/halves"}},
    {"read_the_docs/ask", {"readme/ask"}},
    {"read_the_docs/forest", {"readme/waiting"}},
    {"read_the_docs/pages", {"readme/waiting"}},
    {"read_the_docs/return", {"readme/pages"}},
    {"regression_testing/carrots", {"kern/carrots"}},
    {"regression_testing/fight", {"kern/regressions"}},
    {"regression_testing/report", {"kern/blooded"}},
    {"release_basket/pick", {"cherry/release_basket_pick"}},
    {"release_basket/report", {"cherry/release_basket_thanks"}},
    {"resolve_the_conflict/briefing", {"kern/brief"}},
    {"resolve_the_conflict/rift", {"kern/north"}},
    {"resolve_the_conflict/guardian", {"kern/north"}},
    {"resolve_the_conflict/sign_off", {"kern/done"}},
    {"smoke_test/jump", {"patch/jumps"}},
    {"smoke_test/roll", {"patch/rolls"}},
    {"smoke_test/grab", {"patch/grabs"}},
    {"smoke_test/report", {"patch/tested"}},
    {"stash_pop/tree", {"stash/waiting"}},
    {"stash_pop/first", {"stash/waiting"}},
    {"stash_pop/second", {"stash/one_found"}},
    {"stash_pop/hill", {"stash/two_found"}},
    {"stash_pop/third", {"stash/two_found"}},
    {"stash_pop/return", {"stash/back"}},
    {"three_replicas/pointer", {"cron/where"}},
    {"three_replicas/ledge", {"cron/where"}},
    {"three_replicas/peak", {"cron/where"}},
    {"three_replicas/report", {"cron/synced"}},
    {"upstream_flour/bells", {"daemon/upstream_flour_bells"}},
    {"upstream_flour/float", {"daemon/upstream_flour_float"}},
    {"upstream_flour/report", {"daemon/upstream_flour_thanks"}},
    {"usual_suspects/bisect", {"blame/usual_suspects_bisect"}},
    {"usual_suspects/report", {"blame/usual_suspects_thanks"}},
    {"warm_up/run", {"java/cold"}},
    {"warm_up/shake", {"java/cold"}},
    {"warm_up/report", {"java/hot"}},
    {"whodunit/lint", {"blame/ask_lint", "lint/witness"}},
    {"whodunit/stash", {"blame/ask_stash", "stash/witness"}},
    {"whodunit/daemon", {"blame/ask_daemon", "daemon/witness"}},
    {"whodunit/receipt", {"blame/waiting"}},
    {"whodunit/verdict", {"blame/verdict"}},
};

std::set<std::string> openings_of_business(const region::Progress& progress) {
    const region::WorldContent& content = support::shipped_content();
    const std::set<std::string> small_talk{"hello", "after", "busy", "beat", "humbled"};
    std::set<std::string> heard;
    for (const auto& [id, villager] : content.villagers) {
        const region::Line& line = *opening_of(content.dialogues.at(villager.dialogue), content, progress);
        const bool kerns_welcome = id == "kern" && line.id == "hello";
        if (kerns_welcome || !small_talk.contains(line.id)) {
            heard.insert(id + "/" + line.id);
        }
    }
    return heard;
}

/// Every other quest is done, but for those that have to wait for this one.
region::Progress with_only_business(const region::QuestDef& quest) {
    const region::WorldContent& content = support::shipped_content();
    region::Progress progress;
    for (std::size_t round = 0; round < content.quests.size(); ++round) {
        for (const auto& [id, other] : content.quests) {
            if (id != quest.id && state_of(other, progress) == region::QuestState::available) {
                progress.quests[id] = {.done = true};
            }
        }
    }
    if (state_of(content.quests.at("resolve_the_conflict"), progress) == region::QuestState::done) {
        progress.flags.insert({"mended", "kept_both"});
    }
    return progress;
}

TEST(Reminders, FitEveryStepOfEveryQuest) {
    const region::WorldContent& content = support::shipped_content();
    std::map<std::string, std::set<std::string>> heard;
    for (const auto& [id, quest] : content.quests) {
        region::Progress progress = with_only_business(quest);
        for (const region::Step& step : quest.steps) {
            const std::string moment = id + "/" + step.id;
            const region::Id item(item_of(step));
            progress.quests[id] = {.step = step.id};
            const bool delivery = step.kind == region::StepKind::deliver;
            // Earlier releases let food be eaten, and goods that no step has collected may not be in hand yet.
            if (delivery && (content.items.at(item).kind == region::ItemKind::food || count_of(item, progress) == 0)) {
                progress.items.erase(item);
                heard[moment + " short"] = openings_of_business(progress);
            }
            if (delivery) {
                progress.items[item] = step.count;
            }
            heard[moment] = openings_of_business(progress);
            if (!item.empty()) {
                progress.items[item] = delivery ? 0 : step.count;
            }
        }
    }
    EXPECT_THAT(heard, testing::ContainerEq(expected_reminders));
}

}  // namespace
}  // namespace quests
