#include "system/faults/failing_disk.hpp"

#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

namespace faults {
namespace {

struct Plan {
    Fault fault = Fault::kill;
    int call = 0;  // 0 while no fault is planned.
    int calls_made = 0;

    bool struck() const { return call > 0 && calls_made >= call; }
};

Plan& plan() {
    static Plan only;
    return only;
}

bool strikes_now() {
    ++plan().calls_made;
    return plan().struck();
}

int fail() {
    if (plan().fault == Fault::kill) {
        std::raise(SIGKILL);
    }
    errno = ENOSPC;
    return -1;
}

}  // namespace

bool strike(Fault fault, int call, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        plan() = {fault, call};
        work();
        _exit(plan().struck() ? 1 : 0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status != 0;
}

}  // namespace faults

// The C library names these parameters with underscores that are not ours to use.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" ssize_t write(int file, const void* bytes, std::size_t count) {
    // The sanitizers probe memory by writing it to a pipe, and a pipe cannot be sought in.
    const bool struck = lseek(file, 0, SEEK_CUR) >= 0 && faults::strikes_now();
    const ssize_t written = syscall(SYS_write, file, bytes, struck ? count / 2 : count);
    return struck ? faults::fail() : written;
}

extern "C" int fsync(int file) {
    return faults::strikes_now() ? faults::fail() : static_cast<int>(syscall(SYS_fsync, file));
}

extern "C" int rename(const char* from, const char* to) noexcept {
    return faults::strikes_now() ? faults::fail() : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
