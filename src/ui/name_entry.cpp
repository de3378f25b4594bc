#include "ui/name_entry.hpp"

#include <utf8.h>

#include <cmath>

namespace ui {
namespace {

constexpr std::u32string_view letter_wheel = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -_.abcdefghijklmnopqrstuvwxyz";

}  // namespace

NameEntry::NameEntry(std::string_view suggestion, int max_length, Takes takes)
    : letters_(utf8::utf8to32(suggestion)), max_length_(max_length), takes_(takes) {}

std::u32string_view NameEntry::wheel() const {
    return takes_ == Takes::digits ? U"0123456789" : letter_wheel;
}

std::string NameEntry::name() const {
    return utf8::utf32to8(letters_);
}

bool NameEntry::handle(const platform::InputEvent& event) {
    if (const auto* typed = std::get_if<platform::Typed>(&event)) {
        type(typed->text);
    }
    const auto* press = std::get_if<platform::Press>(&event);
    if (press == nullptr || press->types) {
        return false;
    }
    edit(*press);
    return press->is(platform::Action::accept) && !press->repeat;
}

void NameEntry::type(std::string_view text) {
    for (const char32_t letter : utf8::utf8to32(utf8::replace_invalid(text))) {
        // Space is also jump, and a late one must not wipe the suggestion.
        const bool unwanted =
            takes_ == Takes::digits ? wheel().find(letter) == std::u32string_view::npos : letter < U' ';
        if (unwanted || (selected_ && letter == U' ')) {
            continue;
        }
        if (selected_) {
            letters_.clear();
        }
        append(letter);
    }
}

void NameEntry::edit(const platform::Press& press) {
    using enum platform::Action;
    const bool pad = press.device == platform::Device::pad;
    if (press.is(erase) || (pad && press.is(left))) {
        letters_.resize(selected_ || letters_.empty() ? 0 : letters_.size() - 1);
        selected_ = false;
    } else if (pad && press.is(right)) {
        append(wheel().front());
    } else if (pad && (press.is(up) || press.is(down))) {
        spin(press.is(up) ? 1 : -1);
    }
}

void NameEntry::append(char32_t letter) {
    selected_ = false;
    if (letters_.size() < max_length_) {
        letters_.push_back(letter);
    }
}

void NameEntry::spin(int direction) {
    if (selected_ || letters_.empty()) {
        letters_.clear();
        append(wheel().front());
        return;
    }
    const std::size_t place = std::min(wheel().find(letters_.back()), wheel().size());
    letters_.back() = wheel()[(place + wheel().size() + direction) % wheel().size()];
}

void NameEntry::draw(const Canvas& canvas, Rect place, float time) const {
    constexpr float inset = 18;
    canvas.panel(place.grown(2), accent, 14);
    canvas.panel(place, night);

    const float room = place.width - 2 * inset;
    const gfx::Lettering style = body(28);
    const float width = std::min(canvas.width(name(), style), room);
    const vec2 start = place.at(0, 0.5f) + vec2(inset, 0);
    if (selected_) {
        canvas.panel({start.x - 5, start.y - 19, width + 10, 38}, gfx::rgb(0x4449b8), 6);
    } else if (std::fmod(time, 1.0f) < 0.6f) {
        canvas.fill({start.x + width + 2, start.y - 16, 3, 32}, accent);
    }
    canvas.fitted_text(start, name(), style, room);
}

}  // namespace ui
