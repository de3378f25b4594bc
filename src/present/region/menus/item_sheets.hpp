// The two lists of items: what Hoppy carries, to eat or to wear, with the moves that have been learnt, and what a
// villager sells.
#pragma once

#include "engine/ui/list.hpp"
#include "present/region/drive/region_driver.hpp"
#include "present/region/menus/sheet.hpp"

namespace present {

class SatchelPage final : public Sheet {
public:
    SatchelPage(const ui::Grid& grid, RegionDriver& driver);

    ui::Response handle(const input::InputEvent& event) override;
    void update(float) override { place_rows(list_, grid()); }
    void draw(const ui::Canvas& canvas) const override;

private:
    void list_items();
    /// Empty for the row of an item.
    std::optional<region::Move> move_in(int row) const;
    /// What choosing it would do. Empty for nothing.
    std::string_view use_of(const region::ItemDef& item) const;

    RegionDriver* driver_;
    const region::Region* region_;
    std::vector<const region::ItemDef*> items_;
    std::vector<region::Move> moves_;  ///< Their rows follow the items'.
    ui::List list_{{}, 1, 0};
};

class ShopSheet final : public Sheet {
public:
    ShopSheet(const ui::Grid& grid, RegionDriver& driver, const region::VillagerDef& keeper);

    ui::Response handle(const input::InputEvent& event) override;
    void update(float) override { place_rows(list_, grid()); }
    void draw(const ui::Canvas& canvas) const override;

private:
    const region::ItemDef& ware(int index) const { return story_->content->items.at(keeper_->sells[index]); }

    RegionDriver* driver_;
    const region::Story* story_;
    const region::VillagerDef* keeper_;
    ui::List list_;
};

}  // namespace present
