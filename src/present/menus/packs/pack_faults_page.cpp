// Every fault of every pack in full, and the files that were left out, as one text that scrolls by keys, wheel or
// finger.
#include <algorithm>

#include "present/menus/packs/pack_pages.hpp"

namespace present {
namespace {

constexpr float fault_line_height = 28;

struct FaultLine {
    enum class Kind : std::uint8_t { file, cause, warning, gap };

    Kind kind = Kind::gap;
    std::string text;

    bool operator==(const FaultLine&) const = default;
};

/// Each file is named once, above all that is wrong in it.
std::vector<FaultLine> fault_lines(const PackList& list) {
    using enum FaultLine::Kind;
    std::vector<FaultLine> lines;
    std::string last_file;
    const auto add = [&](const std::string& message, FaultLine::Kind kind) {
        const std::size_t colon = message.find(": ");
        if (colon != std::string::npos && message.compare(0, colon, last_file) != 0) {
            last_file = message.substr(0, colon);
            if (!lines.empty()) {
                lines.emplace_back();
            }
            lines.push_back({file, last_file});
        }
        lines.push_back({kind, colon == std::string::npos ? message : message.substr(colon + 2)});
    };
    for (const ListedPack& pack : list.packs) {
        std::ranges::for_each(pack.faults, [&](const std::string& fault) { add(fault, cause); });
        std::ranges::for_each(pack.warnings, [&](const std::string& left_out) { add(left_out, warning); });
    }
    return lines;
}

class PackFaultsPage final : public Page {
public:
    PackFaultsPage(const Services& services, int& row) : services_(&services), top_(&row) {}

    ui::Response handle(const input::InputEvent& event) override {
        using enum input::Action;
        const int before = *top_;
        if (const auto* press = std::get_if<input::Press>(&event)) {
            const bool wheel = !press->works_menus();
            *top_ += press->is(down) || (wheel && press->is(zoom_out)) ? 3 : 0;
            *top_ -= press->is(up) || (wheel && press->is(zoom_in)) ? 3 : 0;
        } else if (const auto* drag = std::get_if<input::Drag>(&event)) {
            dragged_ += drag->last_y - drag->y;
            const float lines = std::round(dragged_ / fault_line_height);
            dragged_ -= lines * fault_line_height;
            *top_ += static_cast<int>(lines);
        }
        *top_ = first_shown();
        return *top_ != before && std::holds_alternative<input::Press>(event) ? ui::Response::moved
                                                                              : ui::Response::none;
    }

    void update(float /*seconds*/) override {
        if (std::vector<FaultLine> now = fault_lines(*services_->packs); now != lines_) {
            lines_ = std::move(now);
            wrapped_.clear();
        }
    }

    void draw(const ui::Canvas& canvas) const override {
        if (lines_.empty()) {
            draw_empty_page(
                canvas, area().body, "NO FAULTS",
                "Whatever is wrong in a pack is listed here, with its file, the place in it and the cause.");
            return;
        }
        wrap(canvas);
        canvas.card(area().body, ui::muted, ui::sheet_fill, 16);
        ui::Rect room = text_place();
        const int count = static_cast<int>(wrapped_.size());
        for (int index = first_shown(); index < std::min(count, first_shown() + fitting()); ++index) {
            const FaultLine& line = wrapped_[index];
            const float indent = line.kind == FaultLine::Kind::file ? 0 : cause_indent;
            canvas.text(room.take_top(fault_line_height).at(0, 0.5f) + ui::vec2(indent, 0), line.text,
                        style_of(line.kind));
        }
        if (count > fitting()) {
            const ui::Rect rail{area().body.right() - 14, text_place().y, 5, text_place().height};
            canvas.panel(rail, ui::well);
            canvas.panel({rail.x, rail.y + rail.height * gfx::share(first_shown(), count), rail.width,
                          rail.height * gfx::share(fitting(), count)},
                         ui::accent);
        }
    }

    std::vector<ui::Prompt> prompts() const override {
        return {std::ssize(wrapped_) > fitting() ? ui::Prompt{"↑ ↓", "D-pad", "Scroll"} : ui::Prompt{}};
    }

private:
    static constexpr float cause_indent = 20;

    static gfx::TextStyle style_of(FaultLine::Kind kind) {
        if (kind == FaultLine::Kind::file) {
            return ui::mono(20, ui::accent);
        }
        return ui::body(20, kind == FaultLine::Kind::warning ? ui::muted : ui::white);
    }

    ui::Rect text_place() const {
        const ui::Rect card = area().body;
        return {card.x + 22, card.y + 14, card.width - 50, card.height - 28};
    }

    int fitting() const { return static_cast<int>(text_place().height / fault_line_height); }
    int first_shown() const { return std::clamp(*top_, 0, std::max(static_cast<int>(wrapped_.size()) - fitting(), 0)); }

    /// Only a canvas can measure text, and there may be thousands of lines, so they are kept from frame to frame.
    void wrap(const ui::Canvas& canvas) const {
        if (std::exchange(wrapped_to_, text_place().width) == text_place().width && !wrapped_.empty()) {
            return;
        }
        wrapped_.clear();
        for (const FaultLine& line : lines_) {
            if (line.kind == FaultLine::Kind::gap) {
                wrapped_.push_back(line);
                continue;
            }
            for (std::string& part : canvas.wrapped(line.text, style_of(line.kind), wrapped_to_ - cause_indent)) {
                wrapped_.push_back({line.kind, std::move(part)});
            }
        }
    }

    const Services* services_;
    int* top_;
    float dragged_ = 0;  ///< What is left over from scrolling by whole lines.
    std::vector<FaultLine> lines_ = fault_lines(*services_->packs);
    mutable std::vector<FaultLine> wrapped_;
    mutable float wrapped_to_ = 0;
};

}  // namespace

std::unique_ptr<Page> pack_faults_page(const Services& services, int& row) {
    return std::make_unique<PackFaultsPage>(services, row);
}

}  // namespace present
