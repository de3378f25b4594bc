// A one-line field for a name or a number, measured in graphemes. Keys type into it in any script; a pad spells it a
// letter at a time, as in an arcade. The suggested name is selected at first, so typing replaces it.
#pragma once

#include <string>

#include "engine/ui/canvas.hpp"

namespace ui {

class NameEntry {
public:
    enum class Takes : std::uint8_t { anything, digits };

    NameEntry(std::string_view suggestion, int max_length, Takes takes = Takes::anything);

    /// True when the event confirms the name.
    bool handle(const input::InputEvent& event);
    /// `time` in seconds blinks the caret.
    void draw(const Canvas& canvas, Rect place, float time) const;

    /// UTF-8.
    std::string name() const { return text_; }

private:
    void type(std::string_view text);
    void edit(const input::Press& press);
    void append(std::string_view grapheme);
    void erase_last();
    void spin(int direction);
    std::string_view wheel() const;

    std::string text_;
    std::size_t max_length_;
    Takes takes_;
    bool selected_ = true;
    bool overflowed_ = false;  ///< A character was refused, so the marks that follow it must not join the one before.
};

}  // namespace ui
