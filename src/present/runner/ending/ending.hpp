// What comes between a release and its results: the release notes, and then the credits. One press moves on from each.
// The scene owns it, and shows its game over sheet once this is `over`. Seconds, and grid units.
#pragma once

#include "engine/ui/menu.hpp"
#include "present/common/scene.hpp"
#include "present/runner/ending/credits.hpp"

namespace present {

class Ending {
public:
    enum class Page : std::uint8_t { release_notes, credits, over };

    /// The run must have finished with a release, and must outlive this.
    Ending(const Services& services, const runner::Run& run);
    Ending(const Ending&) = delete;
    Ending& operator=(const Ending&) = delete;

    void handle(const input::InputEvent& event);
    void update(float seconds);
    /// The button shows no focus until it is `listening`.
    void draw(const ui::Canvas& canvas, bool listening) const;

    Page page() const { return page_; }
    bool over() const { return page_ == Page::over; }

private:
    void turn_to(Page page);
    void lay_out();

    const Services* services_;
    const runner::Run* run_;
    Credits credits_;
    Page page_ = Page::release_notes;
    ui::Rect sheet_;
    ui::Rect room_;
    ui::Rect button_;
    float age_ = 0;  ///< Of the page.
};

}  // namespace present
