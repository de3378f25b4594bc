// The credits of a run that has shipped: who and what was in that run, and what the game is built with. Seconds, and
// grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "sim/runner/run.hpp"

namespace present {

struct CreditLine {
    enum class Kind : std::uint8_t { title, heading, name, remark };

    Kind kind = Kind::name;
    std::string text;
    ui::Color color = ui::white;
};

class Credits {
public:
    explicit Credits(const runner::Run& run);

    const std::vector<CreditLine>& lines() const { return lines_; }
    /// Until the last line has had its time in the middle.
    float seconds() const;
    /// They roll up through `room`, or if they must be `still`, are shown a roomful at a time.
    void draw(const ui::Canvas& canvas, ui::Rect room, float age, bool still) const;

private:
    void add(CreditLine::Kind kind, std::string text, ui::Color color = ui::white);
    void add_cast(const runner::Run& run);
    void add_modifiers(const runner::Run& run);
    void add_makings();
    float length() const;

    std::vector<CreditLine> lines_;
};

}  // namespace present
