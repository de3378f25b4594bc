#include "engine/audio/output/openal_setup.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/alc.h>
#include <AL/alext.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <mutex>
#include <string>

namespace audio {
namespace {

/// The drivers under OpenAL each complain at length as it tries them.
class MutedErrors {
public:
    MutedErrors() : saved_(dup(STDERR_FILENO)) {
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ~MutedErrors() {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }
    MutedErrors(const MutedErrors&) = delete;
    MutedErrors& operator=(const MutedErrors&) = delete;

private:
    int saved_;
};

/// OpenAL Soft 1.19 forbids the sound server to move its stream to another output. Only a file can say otherwise, so
/// it is given a pipe to read as one. A file that the player has named is left in its place.
void allow_moves() {
    constexpr std::string_view options = "[pulse]\nallow-moves = true\n";
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return;
    }
    if (write(ends[1], options.data(), options.size()) > 0) {
        setenv("ALSOFT_CONF", ("/dev/fd/" + std::to_string(ends[0])).c_str(), 0);
    }
    close(ends[1]);
}

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA gives its handler this signature.
void ignore_alsa_error(const char*, int, const char*, int, const char*, ...) {}

/// Null unless OpenAL has loaded ALSA.
template <class Function>
Function* alsa_function(const char* name) {
    static void* const alsa = dlopen("libasound.so.2", RTLD_LAZY | RTLD_NOLOAD);
    return alsa != nullptr ? reinterpret_cast<Function*>(dlsym(alsa, name)) : nullptr;
}

/// ALSA would complain each time that the game looks for a device. To mute the standard error for that, on another
/// thread, would lose the game's own messages.
void quieten_alsa() {
    if (auto* const set_handler = alsa_function<int(decltype(&ignore_alsa_error))>("snd_lib_error_set_handler")) {
        set_handler(&ignore_alsa_error);
    }
}

}  // namespace

void start_openal() {
    static std::once_flag started;
    std::call_once(started, [] {
        allow_moves();
        setenv("ALSOFT_LOGLEVEL", "0", 0);
        const MutedErrors muted;
        // Any call that needs a driver would do.
        alcCloseDevice(alcLoopbackOpenDeviceSOFT(nullptr));
        quieten_alsa();
    });
}

void forget_known_outputs() {
    if (auto* const forget = alsa_function<int()>("snd_config_update_free_global")) {
        forget();
    }
}

}  // namespace audio
