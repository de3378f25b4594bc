// Shares independent jobs among whatever threads the caller has. It starts none.
#pragma once

#include <functional>
#include <vector>

namespace referee {

/// Told how many jobs are done of how many, by one thread at a time. May be empty.
using Progress = std::function<void(int done, int total)>;

/// Calls `work` on each of its threads and waits for them all. With none, the calling thread does all the work.
using Workers = std::function<void(const std::function<void()>& work)>;

/// Calls `job` once with each index below `count`, and `collect` with each in order once its job is done. Only jobs run
/// side by side. If a job throws, so does this, once the others have stopped.
void run_jobs(int count, const std::function<void(int)>& job, const std::function<void(int)>& collect,
              const Progress& progress, const Workers& workers);

/// Merges what each job returns, in order of index. `each`, unless empty, sees those results on the way.
template <class Result>
Result gather(int count, const std::function<Result(int)>& job, const Progress& progress, const Workers& workers,
              const std::function<void(const Result&)>& each = {}) {
    std::vector<Result> results(count);
    Result merged;
    const auto collect = [&](int index) {
        merged.merge(results[index]);
        if (each) {
            each(results[index]);
        }
    };
    run_jobs(count, [&](int index) { results[index] = job(index); }, collect, progress, workers);
    return merged;
}

}  // namespace referee
