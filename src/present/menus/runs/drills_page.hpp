// What the practice pages of both modes share: a list of drills, beside a showcase of the one that has the focus and a
// caption beneath that. Grid units.
#pragma once

#include "present/common/pages/page.hpp"
#include "present/menus/showcase.hpp"

namespace present {

class DrillsPage : public Page {
public:
    std::vector<ui::Prompt> prompts() const override { return {ui::choose_prompt, {"Enter", "A", "Practise"}}; }
    void update(float seconds) override { showcase_.update(seconds); }
    std::optional<ui::Rect> window() const override { return window_; }

    bool draw_world(gfx::DrawList& list) const override {
        showcase_.draw(list, window_);
        return true;
    }

protected:
    DrillsPage(const Services& services, const runner::Rulebook& rules) : showcase_(services, rules) {}

    Showcase& showcase() { return showcase_; }
    ui::List& drills() { return list_; }
    const ui::List& drills() const { return list_; }
    ui::Rect caption() const { return caption_; }

private:
    void lay_out() override {
        window_ = place_beside_detail(list_, area(), area().body.height * 0.59f);
        caption_ = window_.take_bottom(170);
    }

    Showcase showcase_;
    ui::List list_{{}, 1, 0};
    ui::Rect window_;
    ui::Rect caption_;
};

}  // namespace present
