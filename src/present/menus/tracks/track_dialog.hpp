// A small card over the menu of tracks that asks one thing: which of a few actions, a new title, or a link or a code.
// Any of its buttons closes it, as Cancel does. Grid units and seconds.
#pragma once

#include "engine/ui/menu.hpp"
#include "engine/ui/name_entry.hpp"

namespace present {

class TrackDialog {
public:
    struct Question {
        std::string heading;
        std::string words;
        std::vector<ui::Button> answers;
        /// With one, it has a text field, and the first answer is the one that Enter gives.
        std::optional<ui::NameEntry> field;
        /// Whether the field is only somewhere to paste. The game opens a link or a code before a scene hears of it.
        bool for_pasting = false;
        bool dangerous = false;  ///< Cancel then has the focus.
    };

    /// `grid` is the live one, and must outlive this.
    TrackDialog(const ui::Grid& grid, Question question);
    TrackDialog(const TrackDialog&) = delete;
    TrackDialog& operator=(const TrackDialog&) = delete;

    ui::Response handle(const input::InputEvent& event);
    void update(float seconds);
    void draw(const ui::Canvas& plain) const;

    bool wants_text() const { return question_.field.has_value(); }
    std::string text() const { return question_.field ? question_.field->name() : ""; }
    bool closed() const { return closed_; }

private:
    std::vector<ui::Button> make_buttons() const;
    ui::Response type(const input::InputEvent& event);
    float words_height() const;

    const ui::Grid* grid_;
    Question question_;
    ui::Menu menu_{make_buttons()};
    ui::Rect card_;
    ui::Rect field_;
    float age_ = 0;
    bool closed_ = false;
};

}  // namespace present
