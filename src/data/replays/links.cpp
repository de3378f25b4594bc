#include "data/replays/links.hpp"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "data/replays/calendar.hpp"
#include "engine/core/base64.hpp"

namespace replays {
namespace {

using core::base64url;

constexpr std::string_view replay_key = "#replay=";
constexpr std::string_view seed_key = "#seed=";
constexpr std::string_view daily_key = "#daily=";
constexpr std::string_view mode_key = "&mode=";
constexpr std::string_view severity_key = "&severity=";

/// Regroups a stream of bits, the most significant first. A last group that is not whole is padded or dropped.
std::string regrouped(std::string_view groups, unsigned from_bits, unsigned to_bits, bool pad) {
    std::string result;
    unsigned pool = 0;
    unsigned pooled = 0;
    const unsigned mask = (1U << to_bits) - 1;
    for (const char group : groups) {
        pool = pool << from_bits | static_cast<unsigned char>(group);
        for (pooled += from_bits; pooled >= to_bits; pooled -= to_bits) {
            result += static_cast<char>(pool >> (pooled - to_bits) & mask);
        }
    }
    if (pad && pooled > 0) {
        result += static_cast<char>(pool << (to_bits - pooled) & mask);
    }
    return result;
}

std::string encoded(std::string_view bytes) {
    std::string code = regrouped(bytes, 8, 6, true);
    for (char& digit : code) {
        digit = base64url[static_cast<unsigned char>(digit)];
    }
    return code;
}

/// What follows the key. JSON that only quotes one, as a replay may in its player's name, is no link.
std::optional<std::string_view> after_key(std::string_view link, std::string_view key) {
    const std::size_t start = link.find(key);
    if (start == std::string_view::npos || link.find('{') < start) {
        return std::nullopt;
    }
    return link.substr(start + key.size());
}

/// Up to any space or punctuation.
std::string_view first_word(std::string_view text) {
    return text.substr(0, text.find_first_not_of(base64url));
}

bool is_real_date(std::uint64_t digits) {
    const std::chrono::year_month_day date{std::chrono::year(static_cast<int>(digits / 10'000)),
                                           std::chrono::month(static_cast<unsigned>(digits / 100 % 100)),
                                           std::chrono::day(static_cast<unsigned>(digits % 100))};
    return date.ok();
}

[[noreturn]] void refuse_link() {
    throw core::InputError("That link has been cut short or changed. Ask for the whole of it again.");
}

std::string mode_suffix(runner::Mode mode) {
    return mode == runner::Mode::classic ? "" : std::string(mode_key) + std::string(core::name_of(mode));
}

/// `rest` is what follows the key of a seed or a day.
runner::Mode mode_in_link(std::string_view rest, const runner::Rulesets& rulesets) {
    const std::string_view name = first_word(after_key(rest, mode_key).value_or(core::name_of(runner::Mode::classic)));
    const runner::Mode mode = runner::RulesetId{std::string(name)}.mode();
    if (name != core::name_of(mode) || mode == runner::Mode::track) {
        refuse_link();
    }
    if (!rulesets.has(mode)) {
        throw core::InputError("That link is to Ship It, which cannot be played with this content or tuning.");
    }
    return mode;
}

int severity_in_link(std::string_view rest) {
    const std::string_view digits = first_word(after_key(rest, severity_key).value_or("1"));
    if (digits.size() != 1 || digits.front() < '1' || digits.front() > '0' + runner::max_severity) {
        refuse_link();
    }
    return digits.front() - '0';
}

}  // namespace

std::string replay_link(const runner::Replay& replay) {
    return std::string(replay_key) + encoded(replay_text(replay));
}

std::string seed_link(std::uint64_t seed, runner::Mode mode, int severity) {
    const std::string link = std::string(seed_key) + std::to_string(seed) + mode_suffix(mode);
    return severity > 1 ? link + std::string(severity_key) + std::to_string(severity) : link;
}

std::string daily_link(const std::string& day, runner::Mode mode) {
    return std::string(daily_key) + day + mode_suffix(mode);
}

bool is_link(std::string_view text) {
    return after_key(text, replay_key) || after_key(text, seed_key) || after_key(text, daily_key);
}

core::NamedText replay_in_link(std::string_view link) {
    core::require_within_limit("the link", link.size() / 4 * 3, max_replay_mebibytes);
    const std::optional<std::string_view> rest = after_key(link, replay_key);
    if (!rest) {
        throw core::InputError("That link holds no replay.");
    }
    std::string digits(first_word(core::unwrapped(*rest)));
    for (char& digit : digits) {
        digit = static_cast<char>(base64url.find(digit));
    }
    // A replay is one line, so its end tells it from any words that follow the link.
    const std::string bytes = regrouped(digits, 6, 8, false);
    core::NamedText file{"the link", bytes.substr(0, bytes.find('\n') + 1)};
    if (!file.text.ends_with("}\n") || !nlohmann::ordered_json::accept(file.text)) {
        refuse_link();
    }
    return file;
}

runner::Replay open_link(std::string_view link, const runner::Rulesets& rulesets) {
    const std::optional<std::string_view> seed = after_key(link, seed_key);
    const std::optional<std::string_view> day = after_key(link, daily_key);
    if (after_key(link, replay_key) || (!seed && !day)) {
        return load_replay(replay_in_link(link), rulesets);
    }
    const runner::Mode mode = mode_in_link(seed ? *seed : *day, rulesets);
    runner::Replay opening = runner::opening(mode, {.intro = runner::IntroMode::brief});
    if (seed) {
        opening.setup.route.severity = mode == runner::Mode::ship ? severity_in_link(*seed) : 1;
        const std::string_view digits = first_word(*seed);
        const char* const end = digits.data() + digits.size();
        if (const auto read = std::from_chars(digits.data(), end, opening.setup.seed);
            read.ec != std::errc() || read.ptr != end) {
            refuse_link();
        }
        return opening;
    }
    opening.day = first_word(*day);
    opening.setup.seed = daily_seed(opening.day).value_or(0);
    if (!is_real_date(opening.setup.seed)) {
        refuse_link();
    }
    return opening;
}

}  // namespace replays
