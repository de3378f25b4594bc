// Spreads independent jobs over every core. Only the fairness checks use threads; the game itself needs none.
#pragma once

#include <functional>
#include <vector>

namespace referee {

/// Told how many jobs are done of how many, by one thread at a time. May be empty.
using Progress = std::function<void(int done, int total)>;

/// Calls `job` once with each index below `count`. If a job throws, so does this, once the others have stopped.
void run_jobs(int count, const std::function<void(int)>& job, const Progress& progress);

/// Merges what each job returns, in order of index.
template <class Result>
Result gather(int count, const std::function<Result(int)>& job, const Progress& progress) {
    std::vector<Result> results(count);
    run_jobs(count, [&](int index) { results[index] = job(index); }, progress);
    Result merged;
    for (const Result& result : results) {
        merged.merge(result);
    }
    return merged;
}

}  // namespace referee
