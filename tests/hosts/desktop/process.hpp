// A program that a test has started, and that ends with the test.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace e2e {

class Process {
public:
    /// Its standard output and errors go to `log`.
    Process(std::vector<std::string> arguments, const std::filesystem::path& log);
    ~Process() { stop(); }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// These return its exit status, or -1 if a signal killed it.
    int wait();
    int stop();

    void signal(int number) const;

private:
    pid_t id_ = 0;
};

}  // namespace e2e
