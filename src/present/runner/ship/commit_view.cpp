#include "present/runner/ship/commit_view.hpp"

#include "engine/ui/ease.hpp"
#include "present/common/looks.hpp"
#include "present/runner/ship/surface.hpp"

namespace present {
namespace {

constexpr float commit_node_radius = 0.21f;
/// A trail leaves the track 12 m behind Hoppy, which at top speed is not much longer than this.
constexpr float commit_flight_seconds = 0.28f;
constexpr float trail_growing_seconds = 0.9f;
constexpr float magnet_range = 11;

gfx::vec3 commit_catch_point(const Playhead& playhead) {
    return playhead.hero() + gfx::vec3(0, 0.6, 0.35);
}

/// Rises from 0 to 1 and falls again, as a thrown thing does.
float commit_hop(float share) {
    return 4 * share * (1 - share);
}

bool trail_is_broken(const runner::Trail& trail) {
    return trail.line != nullptr && !trail.unbroken();
}

}  // namespace

CommitView::CommitView(const Playhead& playhead, core::EventBus& bus, bool graybox)
    : playhead_(&playhead), graybox_(graybox), listeners_(bus) {
    listeners_.on<PlayheadCut>([this](const auto&) { cut(); });
    cut();
}

void CommitView::cut() {
    last_seen_ = playhead_->run.track().last_id;
    new_trails_.clear();
}

void CommitView::update(float seconds) {
    for (NewTrail& trail : new_trails_) {
        trail.age += seconds;
    }
    std::erase_if(new_trails_, [](const NewTrail& trail) { return trail.age >= trail_growing_seconds; });
    for (const runner::Trail& trail : playhead_->run.track().trails) {
        if (trail.id > last_seen_ && trail.line != nullptr) {
            new_trails_.push_back({trail.id});
        }
    }
    last_seen_ = playhead_->run.track().last_id;
}

gfx::vec3 CommitView::resting_place(const runner::Trail& trail, int index) const {
    const runner::Point centre = trail.centre_of(index);
    return {centre.x, centre.y, playhead_->z_of(centre.z)};
}

float CommitView::seconds_past(float z) const {
    return z / static_cast<float>(std::max(playhead_->run.pace().speed(), 1.0));
}

/// One after another, from the nearest.
float CommitView::growth_of(const runner::Trail& trail, int index) const {
    constexpr float each_takes = 0.25f;
    const auto found = std::ranges::find(new_trails_, trail.id, &NewTrail::id);
    const float wait = (trail_growing_seconds - each_takes) * gfx::share(index, runner::max_trail_commits);
    return found == new_trails_.end() ? 1 : ui::ease_out_back((found->age - wait) / each_takes);
}

art::CommitNode CommitView::node_of(const runner::Trail& trail, int index, float time) const {
    const gfx::vec3 rest = resting_place(trail, index);
    const gfx::vec3 catch_point = commit_catch_point(*playhead_);
    // It grows a little with distance, so that a trail is told from afar. Any more and it would hide hazards.
    const float swollen = trail_is_broken(trail) ? 0.85f : 1 + 0.3f * core::ramp(-rest.z, 30.0f, 75.0f);
    art::CommitNode node{rest,
                         commit_node_radius * swollen * in_from_horizon(playhead_->run.tuning(), rest.z) *
                             growth_of(trail, index) * left_after_catch(*playhead_),
                         trail.commits[index].worth > 1, trail_is_broken(trail) ? 1.0f : 0.0f,
                         playhead_->comfort.reduced_motion ? 0 : 4 * time - 0.7f * static_cast<float>(index)};
    if (trail.line == nullptr) {
        // A spilled trail starts at Hoppy, so its own z says how long ago that was.
        constexpr float thrown_for = 0.3f;
        const float thrown = core::saturate(seconds_past(playhead_->z_of(trail.z)) / thrown_for);
        node.centre = glm::mix(catch_point, rest, ui::ease_out(thrown)) + gfx::vec3(0, 1.5f * commit_hop(thrown), 0);
    }
    const auto magnet_seconds = static_cast<float>(core::to_seconds(playhead_->run.ship()->magnet.left()));
    if (magnet_seconds > std::max(-seconds_past(rest.z), 0.0f)) {
        const float pull = core::ramp(rest.z, -magnet_range, 0.0f);
        node.centre = glm::mix(node.centre, gfx::vec3(catch_point.x, catch_point.y, node.centre.z), pull * pull);
    }
    if (trail.is_taken(index)) {
        // It hops out to alternate sides, since Hoppy would otherwise hide it.
        const float flown = core::saturate(seconds_past(rest.z) / commit_flight_seconds);
        const gfx::vec3 out{index % 2 == 0 ? -0.75 : 0.75, 0.35, 0};
        node.centre.z = std::min(node.centre.z, 0.0f);
        node.centre = glm::mix(node.centre, catch_point, core::smoothstep(flown)) + out * commit_hop(flown);
        node.radius *= 0.55f * (1 - flown * flown);
    } else if (index < trail.next) {
        node.radius *= 1 - core::ramp(rest.z, 0.0f, 2.0f);
    }
    return node;
}

void CommitView::draw(gfx::DrawList& list, float time) const {
    const art::CommitPainter painter(list);
    const auto lane_width = static_cast<float>(playhead_->run.tuning().lane_width);
    std::vector<art::CommitNode> nodes;
    nodes.reserve(static_cast<std::size_t>(playhead_->run.track().trails.size()) * runner::max_trail_commits);
    for (const runner::Trail& trail : playhead_->run.track().trails) {
        std::optional<art::CommitNode> last;
        for (int index = 0; index < trail.commits.size(); ++index) {
            const art::CommitNode node = node_of(trail, index, time);
            draw_ring(list, trail, index);
            draw_pop(painter, trail, index);
            if (node.radius <= 0) {
                continue;
            }
            nodes.push_back(node);
            if (index < trail.next) {
                continue;
            }
            draw_mark(list, node);
            // The line stands for the bonus for taking them all. It does not cross the track where a trail wraps.
            if (last && trail.line != nullptr && trail.unbroken() &&
                std::abs(node.centre.x - last->centre.x) < 1.5f * lane_width) {
                painter.link(last->centre, node.centre, 0.36f * node.radius, art::commit_color(node.rich));
            }
            last = node;
        }
    }
    std::ranges::sort(nodes, {},
                      [&](const art::CommitNode& node) { return -std::abs(node.centre.z - list.camera.position.z); });
    for (const art::CommitNode& node : nodes) {
        if (graybox_) {
            boxes_.draw(list, node.centre, gfx::vec3(1.5f * node.radius), art::commit_color(node.rich), "");
        } else {
            painter.node(node);
        }
    }
    draw_magnet(painter, time);
}

/// A spot on the surface, which says what lane a raised commit is over, and how high.
void CommitView::draw_mark(gfx::DrawList& list, const art::CommitNode& node) const {
    const float nearness = core::ramp(node.centre.z, -45.0f, -30.0f) * std::min(node.radius / commit_node_radius, 1.0f);
    if (nearness <= 0) {
        return;
    }
    const float surface = surface_at(*playhead_, node.centre);
    const float strength = nearness * core::ramp(node.centre.y - surface, 1.0f, 1.4f);
    if (strength > 0) {
        const gfx::Color color = art::commit_color(node.rich, node.dullness);
        list.decals.blob({node.centre.x, surface + 0.09f, node.centre.z}, {0.3, 0, 0}, {0, 0, -0.6},
                         gfx::covering(gfx::faded(color, 0.85f * strength)));
    }
}

void CommitView::draw_ring(gfx::DrawList& list, const runner::Trail& trail, int index) const {
    constexpr int commits_to_a_ring = 4;
    constexpr float radius = 0.85f;
    const std::optional<runner::Zone>& zone = playhead_->run.track().set_piece;
    if (index % commits_to_a_ring != 1 || trail.line == nullptr || !zone || zone->piece->look.model != "rings" ||
        !zone->covers(trail.centre_of(index).z)) {
        return;
    }
    // One that has been flown through bursts outward, and one that was missed closes.
    const gfx::vec3 centre = resting_place(trail, index);
    const float gone = core::ramp(centre.z, 0.0f, 2.5f);
    const float size = radius * (trail.is_taken(index) ? 1 + 0.5f * gone : 1 - gone) * growth_of(trail, index);
    const float opacity =
        (1 - gone) * in_from_horizon(playhead_->run.tuning(), centre.z) * left_after_catch(*playhead_);
    if (size * opacity > 0.01f) {
        list.add(ring_, gfx::at(centre).scaled(size),
                 {.tint = gfx::faded(color_of(zone->piece->look), opacity), .clarity = 4, .casts_shadow = false});
    }
}

void CommitView::draw_pop(const art::CommitPainter& painter, const runner::Trail& trail, int index) const {
    constexpr float popping_seconds = 0.16f;
    if (!trail.is_taken(index) || playhead_->comfort.no_flashes) {
        return;
    }
    const gfx::vec3 rest = resting_place(trail, index);
    if (const float spent = core::saturate(seconds_past(rest.z) / popping_seconds); spent < 1) {
        painter.arc({rest.x, rest.y, -0.4}, 0.25f + 0.4f * ui::ease_out(spent), {0, gfx::turn}, 0.09f * (1 - spent),
                    gfx::faded(art::commit_color(trail.commits[index].worth > 1), 0.8f));
    }
}

/// Waves that close in on Hoppy from each side.
void CommitView::draw_magnet(const art::CommitPainter& painter, float time) const {
    constexpr int waves = 3;
    constexpr float spread = 0.4f;
    const auto left = static_cast<float>(core::to_seconds(playhead_->run.ship()->magnet.left()));
    const float strength = core::ramp(left, 0.0f, 0.4f) * left_after_catch(*playhead_);
    for (int wave = 0; wave < waves && strength > 0; ++wave) {
        const float come = glm::fract((playhead_->comfort.reduced_motion ? 0.15f : time) + gfx::share(wave, waves));
        for (const float side : {0.0f, gfx::pi}) {
            painter.arc(commit_catch_point(*playhead_), core::mix(1.6f, 0.6f, come), side + gfx::vec2(-spread, spread),
                        0.05f, gfx::faded(art::commit_green, strength * commit_hop(come)));
        }
    }
}

}  // namespace present
