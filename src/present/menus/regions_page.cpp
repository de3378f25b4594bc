#include "present/menus/regions_page.hpp"

#include "sim/region/story/conditions.hpp"

namespace present {
namespace {

class RegionsPage final : public Page {
public:
    explicit RegionsPage(const Services& services) : services_(&services) {}

    ui::Response handle(const input::InputEvent& event) override {
        const ui::Response response = list_.handle(event);
        if (response == ui::Response::chosen) {
            services_->go({.place = Place::region, .region = regions_[list_.focus()]->id});
        }
        return response;
    }

    void draw(const ui::Canvas& canvas) const override {
        list_.draw(canvas, ui::well,
                   [&](int index, ui::Rect row, ui::Color ink) { draw_row(canvas, row, ink, regions_[index]->name); });
    }

    std::vector<ui::Prompt> prompts() const override { return {ui::choose_prompt, {"Enter", "A", "Go"}}; }

private:
    void lay_out() override { list_.place(area().body, area().row_height()); }

    const Services* services_;
    std::vector<const region::RegionDef*> regions_ = regions_on_offer(services_->story);
    ui::List list_{{}, 1, static_cast<int>(regions_.size())};
};

}  // namespace

std::vector<const region::RegionDef*> regions_on_offer(const region::Story& story) {
    std::vector<const region::RegionDef*> regions;
    for (const auto& [id, record] : story.content->regions) {
        if (story.progress->visits.contains(id) || hold(record.when, *story.content, *story.progress)) {
            regions.push_back(&record);
        }
    }
    std::ranges::stable_sort(regions, {}, &region::RegionDef::order);
    return regions;
}

const region::RegionDef& region_to_resume(const region::Story& story) {
    if (const auto last = story.content->regions.find(story.progress->region); last != story.content->regions.end()) {
        return last->second;
    }
    const std::vector regions = regions_on_offer(story);
    return regions.empty() ? story.content->regions.begin()->second : *regions.front();
}

std::unique_ptr<Page> regions_page(const Services& services) {
    return std::make_unique<RegionsPage>(services);
}

}  // namespace present
