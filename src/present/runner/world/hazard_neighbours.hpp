// How what is around a hazard on the track changes the way that HazardView shows it: which way its chevrons point, when
// they may swell, and how much of it a wall hides. Metres.
#pragma once

#include "present/runner/drive/playhead.hpp"
#include "present/runner/world/answer.hpp"

namespace present {

/// A shot's chevron answers where it will land. A lone slab learns of its neighbour from the others fired with it.
Answer answer_for(const runner::Hazard& hazard, const runner::Run& run);

/// A chevron that fits on a thin beam is a speck from afar, so it swells with distance. But far hazards crowd together
/// in the picture, where a swollen one would pass for the answer to a hazard in front. So it waits for any that has
/// another answer to draw clear.
float swelling_of(const runner::Hazard& hazard, Answer answer, gfx::vec3 foot, const Playhead& playhead);

runner::LaneMask lanes_filled_by_walls(const runner::Hazard& hazard, const runner::Track& track);

/// An end that lies wholly inside a wall is left out. One that sticks out above or behind can still hit, so it stays.
gfx::vec2 span_outside_walls(const runner::Hazard& hazard, const runner::Track& track);

}  // namespace present
