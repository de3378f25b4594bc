// Repaints the kit's props for a region's look: the colours of their leaves, and snow on whatever faces up.
#pragma once

#include "present/art/outdoors/props/prop_model.hpp"

namespace art {

/// A prop that a record has made keeps its own colours.
void paint_for_season(PropModel& model, const region::Prop& prop, const region::RegionLook& look);

}  // namespace art
