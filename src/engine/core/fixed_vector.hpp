// A list with its storage inside it, for state that must be copied as a value and must never allocate.
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>

namespace core {

template <class T, int Capacity>
class FixedVector {
public:
    using value_type = T;
    using const_iterator = const T*;

    /// Overflow is a bug in the caller, which is meant to check `room()` or to be bounded by design.
    T& push_back(const T& item) {
        if (size_ == Capacity) {
            throw std::length_error("FixedVector is full");
        }
        return items_[size_++] = item;
    }

    void pop_back() { --size_; }
    void clear() { size_ = 0; }

    /// Keeps the order of what remains.
    template <class Predicate>
    void erase_if(Predicate doomed) {
        size_ = static_cast<int>(std::remove_if(begin(), end(), doomed) - begin());
    }

    int size() const { return size_; }
    int room() const { return Capacity - size_; }
    bool empty() const { return size_ == 0; }

    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }
    const T& front() const { return items_[0]; }
    const T& back() const { return items_[size_ - 1]; }

    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }

private:
    std::array<T, Capacity> items_{};
    int size_ = 0;
};

}  // namespace core
