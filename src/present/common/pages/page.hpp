// One tab of a panel, and the layout that such pages share. Grid units, on the symmetric grid.
#pragma once

#include "engine/ui/list.hpp"
#include "engine/ui/prompts.hpp"

namespace present {

class Page {
public:
    Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    virtual ~Page() = default;

    virtual ui::Response handle(const input::InputEvent&) { return ui::Response::none; }
    virtual void update(float) {}
    virtual void draw(const ui::Canvas& canvas) const = 0;
    virtual std::vector<ui::Prompt> prompts() const { return {}; }

    /// Whether it must have every press for now, the panel's own included.
    virtual bool captures_input() const { return false; }
    /// Whether it has a text field.
    virtual bool wants_text() const { return false; }
    /// Whether the world shows clear on its right.
    virtual bool shows_world() const { return false; }
    /// Returns false if it has no world of its own.
    virtual bool draw_world(gfx::DrawList&) const { return false; }
};

inline constexpr ui::Rect page_body{176, 108, 928, 534};
/// A list on the left, and more about its focus on the right.
inline constexpr ui::Rect page_first_row{176, 108, 400, 48};
inline constexpr int page_rows = 10;
inline constexpr ui::Rect page_detail{604, 108, 500, 534};

/// A row's name on its left, and a remark on its right.
void draw_row(const ui::Canvas& canvas, ui::Rect row, ui::Color ink, std::string_view name,
              std::string_view remark = {});

/// Lays out a card from its top, each item beneath the last.
class Column {
public:
    Column(const ui::Canvas& canvas, ui::Rect card, ui::Color rim = ui::muted);

    Column& heading(std::string_view text, ui::Color color = ui::accent);
    Column& passage(std::string_view text, ui::Color color = ui::white, int most_lines = 8);
    Column& fact(std::string_view name, std::string_view value);
    /// Leaves room for something else, and returns it.
    ui::Rect room(float height);

private:
    ui::Canvas canvas_;
    ui::Rect left_;
};

}  // namespace present
