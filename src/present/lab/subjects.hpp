// The creatures that the lab studies: the cast's rigs, each with a size and paces to suit it.
#pragma once

#include <array>

#include "sim/lab/drive/subject.hpp"

namespace present {

lab::Subject kern_subject();
lab::Subject hoppy_subject();
lab::Subject hound_subject();

std::array<lab::Subject, 3> lab_subjects();

/// The greater of its height and its length, in metres, for framing it.
float size_of(const lab::Subject& subject);

}  // namespace present
