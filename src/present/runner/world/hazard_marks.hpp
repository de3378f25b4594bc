// What is drawn around a hazard and is no part of it: its light on what it stands on, the height that it hangs at in
// flight, an invitation to roll into it, and the doubt over a flaky one. HazardView owns it. Metres and seconds.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// Around a footprint of `size` whose middle is at `centre`, on the floor or on a deck.
void spill_light(gfx::DrawList& list, const Playhead& playhead, gfx::vec3 centre, gfx::vec2 size, gfx::Color color);
void draw_question_mark(gfx::DrawList& list, gfx::vec3 top, float opacity);

class HazardMarks {
public:
    struct Subject {
        gfx::vec3 foot;
        gfx::Color color;  ///< Of its answer.
        float size = 1;
        float time = 0;
    };

    HazardMarks();

    void draw(gfx::DrawList& list, const Playhead& playhead, const runner::Hazard& hazard,
              const Subject& subject) const;

private:
    void draw_invitation(gfx::DrawList& list, const Playhead& playhead, const runner::HazardDef& shape,
                         const Subject& subject) const;

    gfx::Mesh return_tag_;
    gfx::Mesh squash_tag_;
};

}  // namespace present
