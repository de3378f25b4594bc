// The one exception that means "the user gave us something wrong". `main` prints its message and exits with 2.
#pragma once

#include <stdexcept>

namespace core {

/// The message names the file or flag, the cause, and what would have been accepted.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace core
