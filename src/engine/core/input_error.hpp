// The exception for bad input from the user. The host prints its message and exits with 2.
#pragma once

#include <stdexcept>

namespace core {

/// The message names the file or flag, the cause, and what would have been accepted.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace core
