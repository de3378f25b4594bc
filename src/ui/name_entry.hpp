// A one-line field for a name or a number, measured in code points. Keys type into it in any script; a pad spells it a
// letter at a time, as in an arcade. The suggested name is selected at first, so typing replaces it.
#pragma once

#include <string>

#include "ui/canvas.hpp"

namespace ui {

class NameEntry {
public:
    enum class Takes : std::uint8_t { anything, digits };

    NameEntry(std::string_view suggestion, int max_length, Takes takes = Takes::anything);

    /// True when the event confirms the name.
    bool handle(const platform::InputEvent& event);
    /// `time` in seconds blinks the caret.
    void draw(const Canvas& canvas, Rect place, float time) const;

    /// UTF-8.
    std::string name() const;

private:
    void type(std::string_view text);
    void edit(const platform::Press& press);
    void append(char32_t letter);
    void spin(int direction);
    std::u32string_view wheel() const;

    std::u32string letters_;
    std::size_t max_length_;
    Takes takes_;
    bool selected_ = true;
};

}  // namespace ui
