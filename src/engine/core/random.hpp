// PCG32 (XSH RR), the project's only random generator. It is a small copyable value and its output is specified,
// which the standard library's distributions are not.
#pragma once

#include <cstdint>

namespace core {

class Random {
public:
    /// Generators with different `stream` values are independent even when they share a seed.
    explicit Random(std::uint64_t seed = 0, std::uint64_t stream = 0);

    std::uint32_t next();

    /// One of 0 .. count-1, from exactly one draw. `count` must be positive.
    int below(int count);

    /// In [0, 1).
    double unit();

    bool chance(double probability) { return unit() < probability; }

    /// An index below `count`, in proportion to `weight_of(index)`, from exactly one draw; -1 when every weight is 0.
    template <class WeightOf>
    int weighted(int count, WeightOf weight_of) {
        double total = 0;
        for (int index = 0; index < count; ++index) {
            total += weight_of(index);
        }
        double left = unit() * total;
        int chosen = -1;
        for (int index = 0; index < count && left >= 0; ++index) {
            if (const double weight = weight_of(index); weight > 0) {
                chosen = index;
                left -= weight;
            }
        }
        return chosen;
    }

    std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_ = 0;
    std::uint64_t increment_;
};

}  // namespace core
