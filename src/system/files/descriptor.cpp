#include "system/files/descriptor.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace files {
namespace {

int open_number(const std::filesystem::path& path, Descriptor::Mode mode) {
    constexpr mode_t readable_and_writable = 0666;
    const int access = mode == Descriptor::Mode::folder ? O_RDONLY | O_DIRECTORY : O_WRONLY | O_CREAT | O_TRUNC;
    return ::open(path.c_str(), access | O_CLOEXEC, readable_and_writable);
}

std::error_code error_of(ssize_t returned) {
    return returned < 0 ? std::error_code(errno, std::generic_category()) : std::error_code();
}

}  // namespace

Descriptor::Descriptor(const std::filesystem::path& path, Mode mode)
    : number_(open_number(path, mode)), open_error_(error_of(number_)) {}

Descriptor::~Descriptor() {
    if (!open_error_) {
        ::close(number_);
    }
}

std::error_code Descriptor::write(std::string_view bytes) const {
    if (open_error_) {
        return open_error_;
    }
    while (!bytes.empty()) {
        const ssize_t written = ::write(number_, bytes.data(), bytes.size());
        if (written < 0) {
            return error_of(written);
        }
        bytes.remove_prefix(written);
    }
    return {};
}

std::error_code Descriptor::sync() const {
    return open_error_ ? open_error_ : error_of(::fsync(number_));
}

std::error_code Descriptor::lock() const {
    return open_error_ ? open_error_ : error_of(::flock(number_, LOCK_EX));
}

}  // namespace files
