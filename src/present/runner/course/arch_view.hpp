// Draws a track's start line, its checkpoints, which light as they are passed, and its finish line. CourseView owns it.
// It hears nothing, and poses all from the layout. Metres and seconds.
#pragma once

#include "present/art/tracks/course_marks.hpp"
#include "present/common/graybox.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// A run starts on the grid, this far short of the start's arch, so that it is seen.
inline constexpr float start_arch_ahead = 20;
/// The finish shows from this far off, which is well beyond the hazards.
inline constexpr float finish_seen_from = 200;

class ArchView {
public:
    ArchView(const Playhead& playhead, bool graybox);

    /// `time` is for ambient motion. The list's camera must be set.
    void draw(gfx::DrawList& list, float time) const;

private:
    struct Pose {
        float z = 0;
        float size = 1;    ///< 0..1, as it comes out of the distance or folds after a catch.
        float raised = 0;  ///< How far its span has gone up, out of the way of the view.
        gfx::Color color{1};
        std::string words;
    };

    Pose slim_pose(float z, gfx::Color color, std::string words) const;
    void draw_arch(gfx::DrawList& list, const art::CourseArch& arch, const Pose& pose) const;
    void draw_line(gfx::DrawList& list, const gfx::Mesh& line, float z, gfx::Color tint) const;
    void draw_start(gfx::DrawList& list) const;
    void draw_checkpoint(gfx::DrawList& list, int number, core::Ticks tick) const;
    void draw_finish(gfx::DrawList& list, float time) const;
    void draw_flag(gfx::DrawList& list, const gfx::Transform& foot, float time) const;

    const Playhead* playhead_;
    bool graybox_;
    Graybox boxes_;
    art::CourseArch slim_ = art::checkpoint_arch();
    art::CourseArch finish_ = art::finish_arch();
    gfx::Mesh starting_box_;
    gfx::Mesh pole_ = art::flag_pole();
    std::array<gfx::Mesh, 2> flag_{art::flag_strip(false), art::flag_strip(true)};
};

}  // namespace present
