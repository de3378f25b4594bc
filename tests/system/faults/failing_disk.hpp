// Stands between this program and the system's write, fsync and rename, so that any one of those calls can be the one
// that a kill or a full disk meets.
#pragma once

#include <functional>

namespace faults {

enum class Fault { kill, disk_full };

/// Runs `work` in a child process, in which the fault strikes at call number `call`, from 1. A write that is struck
/// gets half done, and a disk that fills stays full. Returns whether `work` made that many calls.
bool strike(Fault fault, int call, const std::function<void()>& work);

}  // namespace faults
