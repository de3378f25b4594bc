// The Packs page: every pack with its switch, and tabs for playing their records, their faults and their boards. It is
// a scene of its own because switching a pack makes every scene again. The services must have a list of packs.
#pragma once

#include <array>

#include "present/common/pages/tabbed_panel.hpp"
#include "present/menus/backdrop.hpp"

namespace present {

class PacksScene final : public Scene {
public:
    explicit PacksScene(const Services& services);
    PacksScene(const PacksScene&) = delete;
    PacksScene& operator=(const PacksScene&) = delete;

    void handle(const input::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override { panel_.draw(canvas); }
    Bookmark bookmark() const override { return {.tab = panel_.tab(), .row = rows_.at(panel_.tab())}; }
    void return_to(const Bookmark& bookmark) override;

private:
    std::vector<TabbedPanel::Tab> make_tabs();

    const Services* services_;
    Backdrop backdrop_{*services_, Backdrop::Pose::greeting};
    std::array<int, 4> rows_{};  ///< The focus of each tab.
    TabbedPanel panel_{services_->grid, "PACKS", make_tabs()};
};

}  // namespace present
