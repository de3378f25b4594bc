// The trials of Hoppy's moves, as presses of keys and sticks in the playground.
#pragma once

#include "sim/lab/drive/script.hpp"

namespace lab {

Script move_script();

}  // namespace lab
