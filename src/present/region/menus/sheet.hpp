// Something laid over a region that stops it and takes all the input until it is closed, and the frame that such
// sheets share. Grid units, on the symmetric grid, of which every picture shows 160 to 1120 across.
#pragma once

#include "engine/ui/menu.hpp"
#include "engine/ui/prompts.hpp"

namespace present {

class Sheet {
public:
    virtual ~Sheet() = default;

    virtual ui::Response handle(const input::InputEvent& event) = 0;
    virtual void hold(const input::Held&) {}
    virtual void update(float) {}
    virtual void draw(const ui::Canvas& canvas) const = 0;

    bool closed() const { return closed_; }

protected:
    ui::Response close() {
        closed_ = true;
        return ui::Response::chosen;
    }

private:
    bool closed_ = false;
};

inline constexpr ui::Rect sheet_frame{176, 30, 928, 628};
/// Below the heading: a list on the left, and more about its focus on the right.
inline constexpr ui::Rect sheet_first_row{200, 114, 380, 52};
inline constexpr int sheet_rows = 9;
inline constexpr ui::Rect sheet_detail{620, 114, 460, 520};
inline constexpr ui::Rect sheet_close_button{1036, 48, 44, 44};
inline constexpr ui::Prompt close_prompt{"Esc", "B", "Close"};

/// With a button to close it by mouse.
void draw_sheet_frame(const ui::Canvas& canvas);
void draw_sheet_prompts(const ui::Canvas& canvas, const std::vector<ui::Prompt>& prompts);
/// Sets up to `most_lines` down the detail column from `y`, the middle of the first. Returns where the next would go.
float draw_detail_text(const ui::Canvas& canvas, float y, std::string_view passage, const gfx::TextStyle& style,
                       int most_lines, float indent = 0);

/// Back, pause, or a click on the frame's button.
bool asks_to_close(const input::InputEvent& event);

}  // namespace present
