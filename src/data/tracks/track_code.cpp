#include "data/tracks/track_code.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "data/tracks/bits.hpp"
#include "data/tracks/names.hpp"
#include "engine/core/hasher.hpp"
#include "engine/core/text.hpp"
#include "sim/runner/rulebook/definitions.hpp"
#include "sim/runner/tracks/track_limits.hpp"

namespace tracks {
namespace {

using runner::ItemKind;
using runner::Pulses;

constexpr std::string_view track_key = "#track=";
constexpr std::string_view code_prefix = "trk";
constexpr char code_version = '1';
constexpr std::size_t checksum_letters = 4;

/// Five bits each. A digit follows the one that is left over, in four more.
constexpr std::string_view id_letters = "abcdefghijklmnopqrstuvwxyz_/";
constexpr std::uint32_t digit_follows = 31;
/// Most times are whole quarters of a beat, and are written as those.
constexpr Pulses quarter_beat = runner::pulses_a_beat / 4;
constexpr std::array input_buttons{&runner::Input::left, &runner::Input::right, &runner::Input::jump,
                                   &runner::Input::roll};
constexpr int longest_run = runner::max_track_seconds * core::ticks_per_second;

/// `Writer` and `Reader` have the same members, so that `transcribe` can state the format once for both.
class Writer {
public:
    BitWriter bits;

    template <class Value>
    void fixed(const Value& value, unsigned width) {
        bits.fixed(static_cast<std::uint32_t>(value), width);
    }
    template <class Value>
    void number(const Value& value, unsigned usual_bits, std::size_t /*most*/) {
        bits.number(static_cast<std::uint32_t>(value), usual_bits);
    }
};

class Reader {
public:
    BitReader bits;

    template <class Value>
    void fixed(Value& value, unsigned width) {
        value = static_cast<Value>(bits.fixed(width));
    }
    template <class Value>
    void number(Value& value, unsigned usual_bits, std::size_t most) {
        value = static_cast<Value>(bits.number(usual_bits, static_cast<std::uint32_t>(most)));
    }
};

/// Each function below leaves the value as it is when it writes, and sets it when it reads.
void transcribe_count(auto& coder, auto& list, unsigned usual_bits, std::size_t most) {
    std::size_t count = list.size();
    coder.number(count, usual_bits, most);
    list.resize(count);
}

/// As the time since `last`, which is moved on to it.
void transcribe_time(auto& coder, Pulses& time, Pulses& last) {
    const Pulses gap = time - last;
    bool exact = gap % quarter_beat != 0;
    coder.fixed(exact, 1);
    const Pulses unit = exact ? 1 : quarter_beat;
    Pulses units = gap / unit;
    coder.number(units, exact ? 5 : 1, (runner::max_track_pulses - last) / unit);
    last = time = last + units * unit;
}

void transcribe_length(auto& coder, Pulses& length) {
    Pulses start = 0;
    transcribe_time(coder, length, start);
}

void transcribe_text(auto& coder, std::string& text, int most_graphemes) {
    transcribe_count(coder, text, 4, 4 * static_cast<std::size_t>(most_graphemes));
    for (char& byte : text) {
        coder.fixed(byte, 8);
    }
}

void transcribe_id(auto& coder, std::string& id) {
    transcribe_count(coder, id, 3, runner::max_track_id_bytes);
    for (char& letter : id) {
        std::size_t symbol = std::min<std::size_t>(id_letters.find(letter), digit_follows);
        coder.fixed(symbol, 5);
        int digit = letter - '0';
        if (symbol >= id_letters.size()) {
            coder.fixed(digit, 4);
        }
        letter = symbol < id_letters.size() ? id_letters[symbol] : static_cast<char>('0' + digit);
    }
}

void transcribe_deck(auto& coder, runner::TrackItem& deck) {
    coder.fixed(deck.lanes, 2);
    coder.fixed(deck.height, 6);
    bool slopes = deck.from_height != deck.height;
    coder.fixed(slopes, 1);
    if (slopes) {
        coder.fixed(deck.from_height, 6);
    } else {
        deck.from_height = deck.height;
    }
    coder.number(deck.speed, 0, runner::max_deck_speed);
}

void transcribe_item(auto& coder, runner::TrackItem& item, const std::vector<std::string>& ids, Pulses& last) {
    coder.number(item.kind, 0, spellings(item.kind).size() - 1);
    transcribe_time(coder, item.at, last);
    const runner::ItemFields uses = item_fields(item.kind);
    if (uses.id && !ids.empty()) {
        auto index = static_cast<std::size_t>(std::ranges::lower_bound(ids, item.id) - ids.begin());
        coder.fixed(index, static_cast<unsigned>(std::bit_width(ids.size() - 1)));
        item.id = index < ids.size() ? ids[index] : "?";
    }
    if (uses.lane) {
        coder.fixed(item.lane, 2);
    }
    if (uses.level) {
        // The middle level, which nearly all have, comes first.
        int turned = (item.level + runner::level_count - runner::middle_level) % runner::level_count;
        coder.number(turned, 0, runner::level_count - 1);
        item.level = (turned + runner::middle_level) % runner::level_count;
    }
    if (uses.length) {
        transcribe_length(coder, item.length);
    }
    if (item.kind == ItemKind::deck) {
        transcribe_deck(coder, item);
    } else if (item.kind == ItemKind::trail) {
        transcribe_count(coder, item.presses, 1, runner::max_trail_presses);
        Pulses last_press = 0;
        for (runner::TrailPress& press : item.presses) {
            transcribe_time(coder, press.after, last_press);
            coder.fixed(press.button, 2);
        }
    }
}

void transcribe_author_run(auto& coder, std::vector<runner::TimedInput>& run) {
    transcribe_count(coder, run, 0, runner::max_author_presses);
    core::Ticks earliest = 0;
    for (auto& [tick, input] : run) {
        core::Ticks wait = tick - earliest;
        coder.number(wait, 5, static_cast<std::size_t>(std::max(longest_run - earliest, 0)));
        tick = earliest + wait;
        earliest = tick + 1;
        const auto buttons = core::all_values<runner::Button>();
        auto single = std::ranges::find(buttons, input, runner::pressing) - buttons.begin();
        bool several = single == std::ssize(buttons);
        coder.fixed(several, 1);
        if (several) {
            std::ranges::for_each(input_buttons,
                                  [&, &pressed = input](auto button) { coder.fixed(pressed.*button, 1); });
        } else {
            coder.fixed(single, 2);
            input = pressing(buttons.at(single));
        }
    }
}

void transcribe(auto& coder, runner::TrackDef& track) {
    constexpr int last_version = 1'000'000;
    coder.number(track.rules, 1, last_version);
    transcribe_text(coder, track.name, max_title_length);
    transcribe_text(coder, track.author, max_author_length);
    transcribe_id(coder, track.place);
    coder.number(track.music, 3, spellings(track.music).size() - 1);
    coder.fixed(track.speed, 6);
    transcribe_length(coder, track.length);

    std::vector<std::string> ids;
    for (const runner::TrackItem& item : track.items) {
        if (const auto place = std::ranges::lower_bound(ids, item.id);
            item_fields(item.kind).id && (place == ids.end() || *place != item.id)) {
            ids.insert(place, item.id);
        }
    }
    transcribe_count(coder, ids, 3, runner::max_track_parts);
    for (std::string& id : ids) {
        transcribe_id(coder, id);
    }
    transcribe_count(coder, track.items, 6, runner::max_track_parts);
    Pulses last = 0;
    for (runner::TrackItem& item : track.items) {
        transcribe_item(coder, item, ids, last);
    }
    transcribe_author_run(coder, track.author_run);
}

std::string checksum_of(std::string_view letters) {
    core::Hasher hasher;
    hasher.add(letters);
    BitWriter bits;
    bits.fixed(static_cast<std::uint32_t>(hasher.digest() ^ hasher.digest() >> 32U), checksum_letters * bits_a_letter);
    return bits.letters();
}

/// From the start of the code to the end of the text. JSON that only quotes a link, as a title may, is no link.
std::optional<std::string_view> code_in(std::string_view text) {
    if (const std::size_t key = text.find(track_key); key != std::string_view::npos && text.find('{') > key) {
        return text.substr(key + track_key.size());
    }
    text = core::without_byte_order_mark(text);
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n>\"'`"), text.size()));
    // Nothing shorter can be one, so a name that is being typed is not taken for a code.
    constexpr std::size_t shortest_code = 20;
    const bool starts_one = text.size() >= shortest_code && text.starts_with(code_prefix) &&
                            text[code_prefix.size()] >= '0' && text[code_prefix.size()] <= '9';
    return starts_one ? std::optional(text) : std::nullopt;
}

[[noreturn]] void refuse_code() {
    throw core::InputError("That track's code has been cut short or changed. Ask for the whole of it again.");
}

}  // namespace

std::string track_code(const runner::TrackDef& track) {
    Writer writer;
    runner::TrackDef copy = track;
    transcribe(writer, copy);
    return sealed_code(writer.bits.letters());
}

std::string sealed_code(std::string_view letters) {
    return fmt::format("{}{}{}{}", code_prefix, code_version, letters, checksum_of(letters));
}

std::string track_link(const runner::TrackDef& track) {
    return std::string(track_key) + track_code(track);
}

bool is_code(std::string_view text) {
    return code_in(text).has_value();
}

runner::TrackDef decode_track(std::string_view text) {
    if (text.size() > max_code_letters) {
        throw core::InputError(
            fmt::format("That track's code is longer than the limit of {} characters.", max_code_letters));
    }
    const std::string code = core::unwrapped(code_in(text).value_or(""));
    if (code.size() <= code_prefix.size() || !code.starts_with(code_prefix)) {
        refuse_code();
    }
    const char version = code[code_prefix.size()];
    if (version > code_version && version <= '9') {
        throw core::InputError("That track's code is from a later version of the game.");
    }
    if (version != code_version) {
        refuse_code();
    }
    const std::string_view letters = std::string_view(code).substr(code_prefix.size() + 1);
    Reader reader{BitReader(letters)};
    runner::TrackDef track;
    transcribe(reader, track);
    const std::size_t length = reader.bits.letters_read();
    if (reader.bits.failed() || letters.substr(length, checksum_letters) != checksum_of(letters.substr(0, length))) {
        refuse_code();
    }
    track.name = plain_title(track.name);
    track.author = plain_author(track.author);
    tidy(track);
    if (const std::string limit = broken_limit(track); !limit.empty()) {
        throw core::InputError(limit);
    }
    return track;
}

}  // namespace tracks
