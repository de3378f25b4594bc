// The shots that get a filmstrip: each of a subject's gaits, and a few movements such as a jump and a stop.
#pragma once

#include "sim/lab/experiments.hpp"

namespace lab {

struct FilmShot {
    std::string name;        ///< Fit for a file name.
    Trial trial;             ///< Its last segment is filmed.
    bool one_stride = true;  ///< Otherwise the whole segment is shown.
};

std::vector<FilmShot> shots_for(const Subject& subject);

/// Indices of `count` evenly spaced frames of the shot's film.
std::vector<std::size_t> pick_frames(const FilmShot& shot, const Film& film, int count);

}  // namespace lab
