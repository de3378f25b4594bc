#include "present/runner/course/arch_view.hpp"

#include <algorithm>

#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/runner/course/course_moment.hpp"
#include "present/runner/set_pieces/set_piece_mood.hpp"
#include "present/runner/ship/surface.hpp"
#include "present/runner/world/lettering.hpp"

namespace present {
namespace {

constexpr gfx::Color unlit_checkpoint = gfx::rgb(0x9aa4f0);
constexpr gfx::Color finish_gold = gfx::rgb(0xffe08a);
constexpr gfx::Material arch_material{.clarity = 8, .casts_shadow = false, .haze = 0.6f};
/// No camera sees a checkpoint that is farther behind.
constexpr float arch_gone_z = 14;

gfx::Material arch_tinted(gfx::Color tint) {
    gfx::Material material = arch_material;
    material.tint = tint;
    return material;
}

/// Light runs from a checkpoint's posts down both verges, since the arch itself is soon behind the camera.
void draw_checkpoint_wave(gfx::DrawList& list, float age) {
    constexpr float lasts = 0.9f;
    constexpr int beads = 9;
    for (int bead = 0; bead < beads && age > 0 && age < lasts; ++bead) {
        const float flown = std::max(age / lasts - 0.035f * static_cast<float>(bead), 0.0f);
        const gfx::Ink ink = gfx::shining(gfx::faded(art::passing, (1 - age / lasts) * (1 - gfx::share(bead, beads))));
        for (const float x : {-art::course_post_x, art::course_post_x}) {
            list.sprites.blob({x, 0.9, -60 * flown}, {0.45, 0, 0}, {0, 1.5, 0}, ink);
        }
    }
}

}  // namespace

ArchView::ArchView(const Playhead& playhead, bool graybox)
    : playhead_(&playhead),
      graybox_(graybox),
      starting_box_(art::starting_box(static_cast<float>(playhead.run.tuning().lane_width))) {}

void ArchView::draw(gfx::DrawList& list, float time) const {
    const runner::TrackLayout& layout = layout_of(playhead_->run);
    draw_start(list);
    int number = 0;
    for (const int item : layout.items_of(runner::ItemKind::checkpoint)) {
        draw_checkpoint(list, ++number, layout.timing(item).from);
    }
    draw_finish(list, playhead_->comfort.reduced_motion ? 0 : time);
}

/// Its span keeps above the camera as it comes near, and so is never in front of a lane.
ArchView::Pose ArchView::slim_pose(float z, gfx::Color color, std::string words) const {
    constexpr float over_every_camera = 1.7f;
    const float size = ui::ease_out(in_from_horizon(playhead_->run.tuning(), z + 20)) * left_after_catch(*playhead_);
    return {z, z < arch_gone_z ? size : 0, over_every_camera * core::smoothstep(core::ramp(z, -12.0f, 2.0f)), color,
            std::move(words)};
}

void ArchView::draw_arch(gfx::DrawList& list, const art::CourseArch& arch, const Pose& pose) const {
    if (pose.size < 0.02f) {
        return;
    }
    const float height = (arch.height + pose.raised) * pose.size;
    if (graybox_) {
        boxes_.draw(list, {0, height, pose.z}, {2 * art::course_post_x, 0.4, 0.2}, pose.color, pose.words);
        return;
    }
    // The posts are stretched by as much as the span is raised, and its arms end well below its middle.
    const float stretch = pose.size * (1 + pose.raised / (arch.height - 1.1f));
    const gfx::Transform foot = gfx::at({0, 0, pose.z}).scaled({1, stretch, 1});
    const gfx::Transform span = gfx::at({0, height, pose.z}).scaled({1, pose.size, 1});
    const gfx::Material lit = arch_tinted(gfx::dimmed(pose.color, 0.88f + 0.12f * beat_pulse(*playhead_)));
    list.add(arch.posts, foot, arch_material);
    list.add(arch.post_lights, foot, lit);
    list.add(arch.span, span, arch_material);
    list.add(arch.span_lights, span, lit);
    const gfx::Transform face = span.yawed(list.camera.position.z < pose.z ? gfx::pi : 0);
    letter_to_fit(list, pose.words, ui::display(arch.lettering.y, ui::white, ui::Align::centre), arch.lettering.x,
                  face.moved({0, 0, arch.lettering_z}));
}

/// It is left out where it would lie over a hazard, or where a set piece has taken the floor away.
void ArchView::draw_line(gfx::DrawList& list, const gfx::Mesh& line, float z, gfx::Color tint) const {
    constexpr float reach = 1.2f;
    const runner::Track& track = playhead_->run.track();
    const auto covered = [&](const runner::Hazard& hazard) {
        return !hazard.shot && std::abs(playhead_->place_of(hazard).z - z) < hazard.depth() / 2 + reach;
    };
    if (set_piece_mood(*playhead_).sunk < 0.1f && std::ranges::none_of(track.hazards, covered)) {
        list.add(line, gfx::at({0, 0, z}), {.tint = tint, .clarity = 3, .casts_shadow = false});
    }
}

void ArchView::draw_start(gfx::DrawList& list) const {
    const float grid = z_on_course(*playhead_, 0);
    const Pose pose = slim_pose(grid - start_arch_ahead, art::passing, "START");
    if (pose.size > 0) {
        draw_arch(list, slim_, pose);
        draw_line(list, finish_.line, pose.z, gfx::Color(1));
        draw_line(list, starting_box_, grid, art::paper);
    }
}

void ArchView::draw_checkpoint(gfx::DrawList& list, int number, core::Ticks tick) const {
    // It starts to light a moment early, while the camera can still see it.
    constexpr float early = 0.3f;
    const float age = seconds_past(*playhead_, tick);
    if (age < -20 || age > 2) {
        return;
    }
    const float lit = core::smoothstep(core::ramp(age, -early, 0.1f - early));
    const Pose pose = slim_pose(z_on_course(*playhead_, tick), glm::mix(unlit_checkpoint, art::passing, lit),
                                "CHECKPOINT " + std::to_string(number));
    if (pose.size > 0) {
        draw_arch(list, slim_, pose);
        draw_line(list, slim_.line, pose.z, pose.color);
    }
    if (graybox_ || playhead_->comfort.no_flashes || playhead_->run.caught()) {
        return;
    }
    for (const float x : {-art::course_post_x, art::course_post_x}) {
        if (lit > 0 && pose.z < 4) {
            list.glow({x, 2.6, pose.z + 0.4f}, {0.9, 2.8}, gfx::faded(art::passing, 0.55f * lit));
        }
    }
    if (!playhead_->comfort.reduced_motion) {
        draw_checkpoint_wave(list, age);
    }
}

void ArchView::draw_finish(gfx::DrawList& list, float time) const {
    const runner::Run& run = playhead_->run;
    const float z = z_on_course(*playhead_, layout_of(run).length());
    const float size = ui::ease_out(core::ramp(z, -finish_seen_from, 25 - finish_seen_from));
    if (size == 0) {
        return;
    }
    // It lifts for the camera to pass beneath, and comes down again to be looked back at.
    const float raised =
        2.2f * (core::smoothstep(core::ramp(z, -9.0f, 3.0f)) - core::smoothstep(core::ramp(z, 12.0f, 18.0f)));
    draw_arch(list, finish_, {z, size * left_after_catch(*playhead_), raised, finish_gold, "FINISH"});
    draw_line(list, finish_.line, z, gfx::Color(1));
    if (graybox_ || run.caught()) {
        return;
    }
    // From afar it is a light at the end of the track, before it can be read.
    const float afar = core::ramp(-z, 30.0f, 80.0f);
    list.glow({0, finish_.height - 1, z - 1}, {9, 6}, gfx::faded(finish_gold, 0.4f * size * afar));
    constexpr float flag_spacing = 9;
    for (int pair = 1; pair <= 4; ++pair) {
        for (const float side : {-1.0f, 1.0f}) {
            const float ahead = flag_spacing * static_cast<float>(pair);
            const gfx::vec3 foot{side * art::course_post_x, -set_piece_mood(*playhead_).sunk, z + ahead};
            draw_flag(list, gfx::at(foot).scaled({1, size, 1}).yawed(side > 0 ? 0.5f : gfx::pi - 0.5f), time + ahead);
        }
    }
}

/// It flies outward from its pole.
void ArchView::draw_flag(gfx::DrawList& list, const gfx::Transform& foot, float time) const {
    constexpr float height = 3.3f;
    constexpr int strips = 4;
    gfx::Material cloth = arch_material;
    cloth.two_sided = true;
    list.add(pole_, foot.scaled({1, height, 1}), arch_material);
    gfx::Transform place = foot.moved({0, height, 0});
    for (int strip = 0; strip < strips; ++strip) {
        const float wave = std::sin(6 * time - 1.5f * static_cast<float>(strip));
        place = place.yawed(0.35f * wave).rolled(0.04f * wave - 0.03f);
        list.add(flag_[strip % flag_.size()], place, cloth);
        place = place.moved({art::flag_square, 0, 0});
    }
}

}  // namespace present
