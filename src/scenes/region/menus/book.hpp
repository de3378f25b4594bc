// The journal, the map and the satchel, as three tabs of one sheet.
#pragma once

#include "scenes/region/chart/chart.hpp"
#include "scenes/region/menus/sheet.hpp"

namespace scenes {

class Book final : public Sheet {
public:
    enum class Tab : std::uint8_t { journal, map, satchel };

    /// The tab that a press opens during play, if any.
    static std::optional<Tab> tab_for(const platform::InputEvent& event);

    /// The first three must outlive this.
    Book(region::Region& region, region::Story& story, const Chart& chart, Tab tab);

    ui::Response handle(const platform::InputEvent& event) override;
    void draw(const ui::Canvas& canvas) const override;

private:
    ui::Response turn_to(int tab);

    std::array<std::unique_ptr<Sheet>, 3> pages_;
    int tab_;
};

}  // namespace scenes
