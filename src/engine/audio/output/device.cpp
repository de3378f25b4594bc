#include "engine/audio/output/device.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/alc.h>
#include <AL/alext.h>

#include <stdexcept>

#include "engine/audio/output/openal_setup.hpp"

namespace audio {

struct Device::Handles {
    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device{nullptr, alcCloseDevice};
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> context{nullptr, alcDestroyContext};
};

namespace {

std::unique_ptr<Device> take_up(ALCdevice* device, std::initializer_list<ALCint> attributes) {
    if (device == nullptr) {
        return nullptr;
    }
    auto handles = std::make_unique<Device::Handles>();
    handles->device.reset(device);
    handles->context.reset(alcCreateContext(device, std::data(attributes)));
    return handles->context ? std::make_unique<Device>(std::move(handles)) : nullptr;
}

}  // namespace

std::unique_ptr<Device> Device::speakers() {
    start_openal();
    forget_known_outputs();
    return take_up(alcOpenDevice(nullptr), {ALC_HRTF_SOFT, ALC_FALSE, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0});
}

std::unique_ptr<Device> Device::loopback(Channels channels) {
    start_openal();
    const ALCint layout = channels == Channels::mono ? ALC_MONO_SOFT : ALC_STEREO_SOFT;
    auto device = take_up(alcLoopbackOpenDeviceSOFT(nullptr),
                          {ALC_FORMAT_CHANNELS_SOFT, layout, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_FREQUENCY,
                           sample_rate, ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE, 0});
    if (!device) {
        throw std::runtime_error("OpenAL has no loopback device");
    }
    return device;
}

Device::Device(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {
    alcMakeContextCurrent(handles_->context.get());
}

Device::~Device() {
    alcMakeContextCurrent(nullptr);
}

bool Device::connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(handles_->device.get(), ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

void Device::set_running(bool running) {
    (running ? alcDeviceResumeSOFT : alcDevicePauseSOFT)(handles_->device.get());
}

void Device::render(std::span<Frame> stereo) {
    alcRenderSamplesSOFT(handles_->device.get(), stereo.data(), static_cast<ALCsizei>(stereo.size()));
}

void Device::render(std::span<float> mono) {
    alcRenderSamplesSOFT(handles_->device.get(), mono.data(), static_cast<ALCsizei>(mono.size()));
}

}  // namespace audio
