#include "sim/referee/proof/jobs.hpp"

#include <atomic>
#include <mutex>

namespace referee {

void run_jobs(int count, const std::function<void(int)>& job, const std::function<void(int)>& collect,
              const Progress& progress, const Workers& workers) {
    std::atomic<int> next = 0;
    std::mutex reporting;
    int done = 0;
    int collected = 0;
    std::vector<bool> finished(count);
    const auto work = [&] {
        for (int index = next++; index < count; index = next++) {
            job(index);
            const std::scoped_lock lock(reporting);
            ++done;
            finished[index] = true;
            while (collected < count && finished[collected]) {
                collect(collected++);
            }
            if (progress) {
                progress(done, count);
            }
        }
    };
    workers ? workers(work) : work();
}

}  // namespace referee
