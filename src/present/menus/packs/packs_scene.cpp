#include "present/menus/packs/packs_scene.hpp"

#include "present/menus/packs/pack_pages.hpp"

namespace present {

void draw_empty_page(const ui::Canvas& canvas, ui::Rect body, std::string_view heading, std::string_view help) {
    Column(canvas, body.take_top(190)).heading(heading, ui::muted).passage(help);
}

PacksScene::PacksScene(const Services& services) : services_(&services) {}

std::vector<TabbedPanel::Tab> PacksScene::make_tabs() {
    return {{"Packs", [this] { return pack_list_page(*services_, rows_[0]); }},
            {"Play", [this] { return pack_trials_page(*services_, rows_[1]); }},
            {"Faults", [this] { return pack_faults_page(*services_, rows_[2]); }},
            {"Scores", [this] { return pack_scores_page(*services_, rows_[3]); }}};
}

void PacksScene::return_to(const Bookmark& bookmark) {
    rows_.at(bookmark.tab) = bookmark.row;
    panel_.turn_to(bookmark.tab);
    // Past its fading in, so that a switch does not make the page blink.
    panel_.update(1);
}

void PacksScene::handle(const input::InputEvent& event) {
    services_->bus.publish(panel_.handle(event));
    if (panel_.closed()) {
        services_->go({.place = Place::hub});
    }
}

void PacksScene::update(double seconds) {
    backdrop_.update(static_cast<float>(seconds), true);
    panel_.update(static_cast<float>(seconds));
}

void PacksScene::draw_world(gfx::DrawList& list) const {
    backdrop_.draw_set(list, services_->grid.edges());
}

}  // namespace present
