#include "present/runner/ship/tail_view.hpp"

#include "engine/core/damping.hpp"
#include "present/runner/ship/gate_view.hpp"
#include "present/runner/ship/surface.hpp"

namespace present {

int tail_beads(int unpushed) {
    const auto doublings = static_cast<int>(2 * std::log2(std::max(unpushed, 1)));
    return std::min({unpushed, std::max(doublings, 1), most_tail_beads});
}

TailView::TailView(const Playhead& playhead, core::EventBus& bus) : playhead_(&playhead), listeners_(bus) {
    listeners_.on<runner::CommitsSpilled>([this](const auto&) { shed(false); });
    listeners_.on<runner::Pushed>([this](const auto&) { shed(true); });
    listeners_.on<PlayheadCut>([this](const auto&) { cut(); });
    cut();
}

void TailView::cut() {
    loose_.clear();
    length_ = static_cast<float>(tail_beads(unpushed()));
    side_ = wanted_side_ = playhead_->hero().x > 0 ? -1 : 1;
    for (int bead = 0; bead < most_tail_beads; ++bead) {
        beads_[bead] = resting_place(bead);
    }
}

/// Out from the hip, and round an arc that curls back toward the camera.
gfx::vec3 TailView::resting_place(int bead) const {
    constexpr gfx::vec2 arc_radii{1.45, 1.7};
    constexpr float arc_angle = 1.55f;
    const float along = gfx::share(bead + 1, most_tail_beads);
    const float sway = playhead_->comfort.reduced_motion ? 0 : 0.03f + 0.13f * along;
    const float wave = sway * std::sin(phase_ - 7 * along);
    const float angle = 0.2f + arc_angle * along;
    const auto hip = static_cast<float>(0.3 * playhead_->run.player().height(playhead_->run.tuning()) + 0.1);
    const float out = (arc_radii.x + wave) * std::sin(angle);
    return playhead_->hero() +
           gfx::vec3(side_ * out, hip + wave * std::cos(angle), 0.35f + arc_radii.y * (1 - std::cos(angle)));
}

art::CommitNode TailView::node_of(int bead) const {
    constexpr float radius = 0.062f;
    const float grown = core::saturate(length_ - static_cast<float>(bead));
    return {beads_[bead], radius * grown * left_after_catch(*playhead_), bead < gilded_, 0, phase_};
}

void TailView::shed(bool pushed) {
    const int kept = tail_beads(unpushed());
    for (int bead = kept; static_cast<float>(bead) < length_; ++bead) {
        // Steps of the golden angle spread them evenly.
        const gfx::vec2 out = gfx::around(2.4f * static_cast<float>(bead));
        const gfx::vec3 velocity{4 * out.x, 4.5f + 2 * out.y, 2};
        const float wait = pushed ? 0.3f * gfx::share(bead - kept, most_tail_beads) : 0;
        loose_.push_back({node_of(bead), pushed, pushed ? playhead_->hero() : velocity, wait});
    }
    length_ = std::min(length_, static_cast<float>(kept));
}

void TailView::update(float seconds) {
    constexpr float beads_a_second = 14;
    constexpr int commits_to_a_gold_bead = 100;
    constexpr float sway_rate = 8;
    phase_ = std::fmod(phase_ + sway_rate * seconds, 2 * gfx::turn);
    length_ = core::approach(length_, static_cast<float>(tail_beads(unpushed())), beads_a_second * seconds);
    gilded_ = unpushed() / commits_to_a_gold_bead;
    // It is on the side that has room, and in the middle lane on the side that Hoppy came from.
    if (const int lane = playhead_->run.player().lane(); lane != runner::middle_lane) {
        wanted_side_ = lane < runner::middle_lane ? 1 : -1;
    } else if (const int lean = playhead_->run.player().lean(playhead_->run.tuning()); lean != 0) {
        wanted_side_ = static_cast<float>(-lean);
    }
    side_ = core::damp(side_, wanted_side_, 0.05f, seconds);
    for (int bead = 0; bead < most_tail_beads; ++bead) {
        const float half_life = 0.004f * static_cast<float>(bead + 1);
        beads_[bead] = core::damp(beads_[bead], resting_place(bead), half_life, seconds);
    }
    for (LooseBead& bead : loose_) {
        bead.age += seconds;
    }
    std::erase_if(loose_, [](const LooseBead& bead) { return bead.age >= push_seconds; });
}

void TailView::draw(gfx::DrawList& list) const {
    const art::CommitPainter painter(list);
    for (const LooseBead& bead : loose_) {
        constexpr float gravity = 20;
        constexpr float joining_seconds = 0.3f;
        art::CommitNode node = bead.node;
        const float spent = bead.age / push_seconds;
        if (bead.pushed) {
            const float joined = core::smoothstep((bead.age - bead.wait) / joining_seconds);
            node.centre = glm::mix(node.centre, pushed_gate_middle(bead.way, bead.age - bead.wait / 2), joined);
            node.radius *= 1 + 1.8f * joined;
        } else {
            node.centre += (bead.way - gfx::vec3(0, gravity * bead.age / 2, 0)) * bead.age;
            node.radius *= 1.4f;
            node.dullness = spent;
        }
        node.radius *= 1 - core::ramp(spent, 0.7f, 1.0f);
        painter.node(node);
    }
    const auto count = static_cast<int>(std::ceil(length_));
    for (int bead = 0; bead < count; ++bead) {
        const gfx::vec3 from = bead == 0 ? resting_place(-2) : beads_[bead - 1];
        painter.link(from, beads_[bead], 0.55f * node_of(bead).radius, art::commit_color(bead < gilded_));
    }
    for (int bead = 0; bead < count; ++bead) {
        painter.node(node_of(bead));
    }
}

}  // namespace present
