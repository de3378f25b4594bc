// Pages under a row of tabs, laid over a scene until it is closed. A page is made when it is turned to. Grid units.
#pragma once

#include <memory>
#include <optional>

#include "present/common/pages/page.hpp"

namespace present {

class TabbedPanel {
public:
    struct Tab {
        std::string title;
        std::function<std::unique_ptr<Page>()> make;
    };

    /// `grid` is the live one, and must outlive this. Only an upright picture has room for the `title`.
    TabbedPanel(const ui::Grid& grid, std::string title, std::vector<Tab> tabs, int first = 0);

    ui::Response handle(const input::InputEvent& event);
    void update(float seconds);
    void draw(const ui::Canvas& canvas) const;

    const Page& page() const { return *page_; }
    bool closed() const { return closed_; }
    int tab() const { return tab_; }
    ui::Response turn_to(int tab);

private:
    void lay_out();
    int tab_rows() const;
    ui::Rect tab_place(int tab) const;
    void shade(const ui::Canvas& canvas) const;
    void draw_tabs(const ui::Canvas& canvas) const;

    const ui::Grid* grid_;
    std::string title_;
    std::vector<Tab> tabs_;
    ui::Rect title_place_;
    ui::Rect close_button_;
    ui::Rect tabs_place_;
    int tab_ = 0;
    std::unique_ptr<Page> page_;
    float age_ = 0;
    float page_age_ = 0;
    bool closed_ = false;
};

/// Hands the event to an open panel, and puts the panel away if that closes it.
ui::Response pass_to(std::optional<TabbedPanel>& panel, const input::InputEvent& event);

}  // namespace present
