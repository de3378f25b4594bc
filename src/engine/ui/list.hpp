// Rows with one focus that scroll when there are more than fit, worked by keys, pad, mouse and wheel. Its owner says
// what is in each row. Grid units.
#pragma once

#include "engine/ui/menu.hpp"

namespace ui {

class List {
public:
    /// Draws the contents of row `index`, in an ink that shows on it.
    using RowPainter = std::function<void(int index, Rect row, Color ink)>;

    /// Shows up to `visible` of `count` rows, from `first` downward.
    List(Rect first, int visible, int count);

    /// `chosen` means the row that has the focus.
    Response handle(const input::InputEvent& event);
    void draw(const Canvas& canvas, Color fill, const RowPainter& paint) const;

    /// Keeps the focus as near as it can.
    void recount(int count);
    void focus_on(int index);
    int focus() const { return focus_; }
    Rect row(int index) const;

private:
    int end() const { return std::min(top_ + visible_, count_); }
    bool press(const input::Press& press);
    bool point(const input::Pointer& pointer);

    Rect first_;
    int visible_;
    int count_;
    int focus_ = 0;
    int top_ = 0;
};

}  // namespace ui
