#include "tools/threads.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace tools {

void on_every_core(const std::function<void()>& work) {
    std::vector<std::future<void>> workers(std::max(std::thread::hardware_concurrency(), 1U));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, work);
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
}

}  // namespace tools
