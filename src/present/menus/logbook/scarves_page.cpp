// Every scarf, those owned first. Hoppy tries on whichever has the focus, and wears one that is chosen in both places.
#include "present/common/worn_scarf.hpp"
#include "present/menus/logbook/logbook_pages.hpp"
#include "sim/region/scripts/script_search.hpp"
#include "sim/region/story/conditions.hpp"
#include "sim/region/travel.hpp"

namespace present {
namespace {

class ScarvesPage final : public Page {
public:
    ScarvesPage(region::Story& story, core::EventBus& bus, Backdrop& backdrop)
        : story_(&story), bus_(&bus), backdrop_(&backdrop) {
        for (const auto& [id, item] : story.content->items) {
            if (item.kind == region::ItemKind::scarf) {
                scarves_.push_back(&item);
            }
        }
        std::ranges::stable_sort(scarves_, {}, [this](const region::ItemDef* scarf) {
            return std::tuple(scarf != &own_, !owned(*scarf), mission_for(*scarf));
        });
        list_.recount(static_cast<int>(scarves_.size()));
        const auto worn = std::ranges::find(scarves_, story.progress->scarf, &region::ItemDef::id);
        list_.focus_on(worn == scarves_.end() ? 0 : static_cast<int>(worn - scarves_.begin()));
    }

    ~ScarvesPage() override { backdrop_->wear(worn_scarf(*story_)); }

    ui::Response handle(const input::InputEvent& event) override {
        const ui::Response response = handle_previewing(list_, event);
        if (response == ui::Response::moved) {
            backdrop_->wear(scarf_of(focused()));
        } else if (response == ui::Response::chosen) {
            if (!owned(focused())) {
                return ui::Response::none;
            }
            choose(focused());
        }
        return response;
    }

    void draw(const ui::Canvas& canvas) const override {
        list_.draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
            const region::ItemDef& scarf = *scarves_[index];
            const bool offered = index == list_.focus() && canvas.device() == input::Device::touch;
            const std::string_view offer = offered ? "Tap to wear" : "";
            const std::string_view state = owned(scarf) ? offer : "Locked";
            canvas.disc(row.at(0, 0.5f) + ui::vec2(28, 0), 16, ui::night);
            canvas.disc(row.at(0, 0.5f) + ui::vec2(28, 0), 14, gfx::rgb(scarf.color));
            canvas.fill(ui::centred(row.at(0, 0.5f) + ui::vec2(28, 0), 27, 6), gfx::rgb(scarf.trim));
            draw_row(canvas, {row.x + 40, row.y, row.width - 40, row.height},
                     owned(scarf) || ink != ui::white ? ink : ui::muted, scarf.name,
                     scarf.id == story_->progress->scarf ? "Worn" : state);
        });
        Column(canvas, caption_).passage(remark_on(focused()), ui::white, 3);
    }

    std::vector<ui::Prompt> prompts() const override {
        const bool worn = focused().id == story_->progress->scarf;
        return {ui::choose_prompt,
                owned(focused()) ? ui::Prompt{"Enter", "A", worn ? "Take off" : "Wear"} : ui::Prompt{}};
    }

    std::optional<ui::Rect> window() const override { return window_; }

private:
    void lay_out() override {
        window_ = place_beside_detail(list_, area(), area().body.height * 0.59f);
        caption_ = window_.take_bottom(112);
    }

    const region::ItemDef& focused() const { return *scarves_[list_.focus()]; }
    bool owned(const region::ItemDef& scarf) const {
        return &scarf == &own_ || count_of(scarf.id, *story_->progress) > 0;
    }

    /// The end of the missions if none rewards it.
    std::vector<region::QuestDef>::const_iterator mission_for(const region::ItemDef& scarf) const {
        return std::ranges::find_if(story_->content->missions, [&](const region::QuestDef& mission) {
            return std::ranges::count(mission.reward.items, scarf.id, &region::Stack::item) > 0;
        });
    }

    void choose(const region::ItemDef& scarf) {
        // Using the one that is worn takes it off.
        const auto& items = story_->content->items;
        if (const auto used = items.find(&scarf == &own_ ? story_->progress->scarf : scarf.id); used != items.end()) {
            region::Events events;
            story_->use(used->second, 0, events);
            bus_->publish_all(events);
        }
        backdrop_->wear(worn_scarf(*story_));
    }

    /// Names the region in which it lies, is sold, is given, or is a reward.
    std::string hint_for(const region::ItemDef& scarf) const {
        const region::WorldContent& content = *story_->content;
        const auto pays = [&](const region::Reward& reward) {
            return std::ranges::count(reward.items, scarf.id, &region::Stack::item) > 0;
        };
        const region::Site* site = scarf.caches.empty() ? nullptr : &scarf.caches.front().site;
        for (const auto& entry : content.villagers) {
            const region::VillagerDef& villager = entry.second;
            const auto rewards = [&](const auto& quest) {
                return quest.second.giver == villager.id && pays(quest.second.reward);
            };
            const auto gives = [&](const region::Line& line) { return gift_of(line, scarf.id) > 0; };
            if (std::ranges::count(villager.sells, scarf.id) > 0 || std::ranges::any_of(content.quests, rewards) ||
                std::ranges::any_of(content.dialogues.at(villager.dialogue).lines, gives)) {
                site = &villager.routine.front().site;
            }
        }
        for (const auto& [id, script] : content.scripts) {
            if (std::ranges::any_of(effects_of(script), pays, &region::Effect::reward)) {
                site = &script.site;
            }
        }
        return site == nullptr ? "It is out there somewhere."
                               : "Look for it in " + unicode::isolated(region_of(site->spot, content).name) + ".";
    }

    std::string remark_on(const region::ItemDef& scarf) const {
        if (owned(scarf)) {
            return scarf.description;
        }
        const auto mission = mission_for(scarf);
        return mission == story_->content->missions.end()
                   ? hint_for(scarf)
                   : "For the mission " + unicode::isolated(mission->title) + ": " +
                         unicode::isolated(mission->steps.front().text) + ".";
    }

    region::Story* story_;
    core::EventBus* bus_;
    Backdrop* backdrop_;
    region::ItemDef own_{
        .name = "Hoppy's Own", .description = "The default, and proud of it.", .color = art::scarf_tint};
    std::vector<const region::ItemDef*> scarves_{&own_};
    ui::List list_{{}, 1, 0};
    ui::Rect window_;
    ui::Rect caption_;
};

}  // namespace

std::unique_ptr<Page> scarves_page(const Services& services, Backdrop& backdrop) {
    return std::make_unique<ScarvesPage>(services.story, services.bus, backdrop);
}

}  // namespace present
