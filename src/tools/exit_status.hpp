// What the program's exit status means.
#pragma once

namespace tools {

inline constexpr int exit_done = 0;
inline constexpr int exit_check_failed = 1;  ///< Also for a failure that is not the user's doing.
inline constexpr int exit_bad_input = 2;

}  // namespace tools
