#include "present/editor/preview/ghost_items.hpp"

#include <algorithm>

#include "present/art/ship/arches.hpp"
#include "present/art/ship/commit_node.hpp"
#include "present/editor/preview/floor_marks.hpp"
#include "present/runner/cast/hoppy_view.hpp"
#include "present/runner/ship/surface.hpp"

namespace present {

GhostItems::GhostItems(const StillTrack& still, const HazardView& hazards, const PickupView& pickups, bool graybox)
    : still_(&still),
      hazards_(&hazards),
      pickups_(&pickups),
      decks_(still.playhead(), graybox),
      arch_(art::gate_arch(still.lane_width())) {}

void GhostItems::lay(const runner::TrackItems& items) {
    items_.clear();
    laid_ = {};
    for (const runner::TrackItem& item : items) {
        if (item.at >= 0 && still_->in_view(item)) {
            items_.push_back(held_still(item));
        }
    }
    if (items_.empty()) {
        return;
    }
    const runner::TrackDef& track = still_->layout().def();
    runner::TrackDef mixed{.music = track.music, .speed = track.speed, .length = track.length, .items = items_};
    runner::tidy(mixed);
    items_ = mixed.items;
    std::ranges::copy_if(track.items, std::back_inserter(mixed.items), [&](const runner::TrackItem& item) {
        return (item.kind == runner::ItemKind::deck || item.kind == runner::ItemKind::set_piece) &&
               still_->in_view(item);
    });
    // A deck that has yet to be dragged out has no top to stand on.
    std::erase_if(mixed.items, [&](const runner::TrackItem& item) {
        return item.kind == runner::ItemKind::deck && still_->tick_of(item.until()) <= still_->tick_of(item.at);
    });
    runner::tidy(mixed);
    layout_ = runner::lay_out_track(std::move(mixed));
    for (int item = 0; item < std::ssize(layout_->def().items); ++item) {
        if (std::ranges::binary_search(items_, layout_->def().items[item])) {
            layout_->lay(still_->rules(), item, still_->first_tick(), laid_);
        }
    }
}

void GhostItems::draw(gfx::DrawList& list, float time) const {
    const std::size_t first = list.meshes.size();
    for (const runner::Deck& deck : laid_.decks) {
        decks_.draw_deck(list, deck, time);
    }
    for (runner::Hazard hazard : laid_.hazards) {
        hazard.id = 0;
        hazards_->draw_hazard(list, hazard, time);
    }
    for (const runner::Pickup& pickup : laid_.pickups) {
        pickups_->draw_one(list, still_->playhead(), pickup, time);
    }
    for (const runner::Gate& gate : laid_.gates) {
        gfx::vec3 foot{runner::lane_x(still_->lane_width(), gate.lane), 0, gate.z};
        foot.y = surface_at(still_->playhead(), foot);
        list.add(arch_, gfx::at(foot), {.tint = art::commit_green});
    }
    for (gfx::MeshDraw& drawn : std::span(list.meshes).subspan(first)) {
        drawn.material.tint.a *= 0.75f;
        drawn.material.flash = gfx::faded(ghost_color, 0.22f);
        drawn.material.casts_shadow = false;
    }
    draw_trails(list);
    for (const runner::TrackItem& item : items_) {
        if (item.kind != runner::ItemKind::trail) {
            draw_item_brackets(list, *still_, item, ghost_color);
        }
    }
}

void GhostItems::draw_trails(gfx::DrawList& list) const {
    const art::CommitPainter painter(list);
    for (const runner::Trail& trail : laid_.trails) {
        for (int commit = trail.commits.size() - 1; commit >= trail.next; --commit) {
            const gfx::vec3 centre = to_vec(trail.centre_of(commit));
            if (commit > trail.next) {
                painter.link(centre, to_vec(trail.centre_of(commit - 1)), 0.05f, gfx::faded(ghost_color, 0.6f));
            }
            painter.arc(centre, 0.22f, {0, gfx::turn}, 0.08f, ghost_color);
        }
    }
}

}  // namespace present
