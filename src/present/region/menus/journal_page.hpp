// The quests that have been taken up, unfinished ones first: their steps so far and their rewards. Choosing one tracks
// it.
#pragma once

#include "engine/ui/list.hpp"
#include "present/region/drive/region_driver.hpp"
#include "present/region/menus/sheet.hpp"

namespace present {

class JournalPage final : public Sheet {
public:
    explicit JournalPage(RegionDriver& driver);

    ui::Response handle(const input::InputEvent& event) override;
    void draw(const ui::Canvas& canvas) const override;

private:
    bool done(const region::QuestDef& quest) const;
    void draw_steps(const ui::Canvas& canvas, const region::QuestDef& quest, float y) const;
    void draw_reward(const ui::Canvas& canvas, const region::Reward& reward) const;

    RegionDriver* driver_;
    const region::Story* story_;
    std::vector<const region::QuestDef*> quests_;
    ui::List list_{sheet_first_row, sheet_rows, 0};
};

}  // namespace present
