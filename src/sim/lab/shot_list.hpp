// What is worth a filmstrip: each of a subject's gaits, and a few moments that are not steady.
#pragma once

#include "sim/lab/experiments.hpp"

namespace lab {

struct FilmShot {
    std::string name;        ///< Fit for a file name.
    Trial trial;             ///< Its last segment is filmed.
    bool one_stride = true;  ///< Otherwise the whole segment is shown.
};

std::vector<FilmShot> reels_for(const Subject& subject);

/// Indices of `count` evenly spaced frames of the reel's film.
std::vector<std::size_t> pick_frames(const FilmShot& reel, const Film& film, int count);

}  // namespace lab
