#include "hosts/web/page_session.hpp"

#include <fmt/format.h>

#include <charconv>
#include <random>

#include "data/content/packs/joined_pack.hpp"
#include "hosts/web/page_store.hpp"
#include "present/art/corridor/scenery.hpp"

namespace web {

// Embedded by the build.
std::string_view approved_records();
std::string_view rulesets_records();

namespace {

const std::map<std::string, present::Place> start_scenes{{"hub", present::Place::hub},
                                                         {"runner", present::Place::runner_game},
                                                         {"lab", present::Place::lab},
                                                         {"region", present::Place::region}};

game::Launch launch_for(const PageOptions& options) {
    return {.route = {.place = start_scenes.at(options.scene),
                      .kind = present::RunKind{options.mode.value_or(runner::Mode::classic), options.severity}},
            .next_seed = [seed = options.seed] { return seed ? *seed : std::random_device()(); },
            .clock = std::chrono::system_clock::now,
            .autopilot = options.autopilot,
            .in_browser = true};
}

void write_to_page(const std::string& line) {
    emscripten::val::module_property("trace")(line);
}

}  // namespace

PageOptions read_options(const emscripten::val& query) {
    PageOptions options{.trace = query.call<bool>("has", std::string("trace"))};
    const auto read = [&](const std::string& name, std::string_view allowed, const auto& take) {
        const auto given = query.call<emscripten::val>("get", name);
        if (!given.isNull() && !given.as<std::string>().empty() && !take(given.as<std::string>())) {
            options.faults.push_back(fmt::format("In the address, {} must be {}.", name, allowed));
        }
    };
    const auto read_choice = [&]<class Enum>(const std::string& name, std::optional<Enum>& target) {
        const auto words = spellings(Enum{});
        read(name, fmt::format("one of {}", fmt::join(words, ", ")), [&](const std::string& word) {
            target = core::from_name<Enum>(word);
            return target.has_value();
        });
    };
    read("scene", "one of hub, runner, lab, region", [&](const std::string& word) {
        options.scene = start_scenes.contains(word) ? word : options.scene;
        return start_scenes.contains(word);
    });
    read_choice("mode", options.mode);
    read("severity", fmt::format("from 1 to {}, with mode=ship", runner::max_severity), [&](const std::string& digit) {
        const bool valid = options.mode == runner::Mode::ship && digit.size() == 1 && digit.front() >= '1' &&
                           digit.front() <= '0' + runner::max_severity;
        options.severity = valid ? digit.front() - '0' : 1;
        return valid;
    });
    read("seed", "a whole number from 0 to 18446744073709551615", [&](const std::string& digits) {
        std::uint64_t seed = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
        options.seed =
            error == std::errc() && end == digits.data() + digits.size() ? std::optional(seed) : std::nullopt;
        return options.seed.has_value();
    });
    read_choice("autopilot", options.autopilot);
    read_choice("quality", options.quality);
    return options;
}

content::Sources PagePacks::sources_with(std::vector<content::Pack> packs) const {
    return {content::joined_pack(approved_records()), std::move(packs), content::joined_pack(rulesets_records())};
}

PageSession::PageSession(const PageOptions& options)
    : store(std::make_shared<PageStore>()),
      state(store, packs.rules().content),
      trace(options.trace ? std::make_optional<recording::Trace>(write_to_page, bus, packs.rules().corridor.tuning)
                          : std::nullopt),
      soundtrack(bus, packs.rules().corridor),
      live(packs, state, bus, launch_for(options)) {
    // Behind the progress bar, what the desktop makes as it goes.
    while (soundtrack.effects().unrecorded_count() > 0) {
        soundtrack.effects().update(0);
    }
    art::prepare_scenery(packs.rules().corridor.catalog);
}

}  // namespace web
