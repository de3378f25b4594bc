#include "engine/input/source_names.hpp"

#include <gmock/gmock.h>

#include "engine/input/meanings.hpp"

namespace input {
namespace {

using Written = std::initializer_list<std::pair<const char*, const char*>>;

TEST(SourceNames, KeysAreReadAsPeopleWriteThem) {
    for (const auto& [written, name] : Written{{"space", "Space"},
                                               {"SPACE", "Space"},
                                               {" Space bar ", "Space"},
                                               {"left shift", "Shift"},
                                               {"Left Shift", "Shift"},
                                               {"LeftShift", "Shift"},
                                               {"lshift", "Shift"},
                                               {"Shift_R", "Shift"},
                                               {"Left Ctrl", "Ctrl"},
                                               {"left-control", "Ctrl"},
                                               {"esc", "Escape"},
                                               {"Enter", "Return"},
                                               {"Keypad Enter", "Return"},
                                               {"w", "W"},
                                               {"KeyW", "W"},
                                               {"up arrow", "Up"},
                                               {"←", "Left"},
                                               {"caps lock", "CapsLock"},
                                               {"Num Lock", "Numlock"},
                                               {"numpad 4", "Keypad 4"},
                                               {"KP_MINUS", "Keypad -"},
                                               {"kp -", "Keypad -"},
                                               {"-", "-"},
                                               {"comma", ","},
                                               {"f5", "F5"},
                                               {"<>", "<>"},
                                               {"Application", "Menu"}}) {
        EXPECT_EQ(canonical_source(Device::keyboard, written), name) << written;
    }
}

TEST(SourceNames, ButtonsAreReadAsPeopleWriteThemAndAsTheGameShowsThem) {
    for (const auto& [written, name] :
         Written{{"Button A", "a"}, {"D-Pad Left", "dpleft"}, {"Left Trigger", "lefttrigger"}, {"triangle", "y"}}) {
        EXPECT_EQ(canonical_source(Device::pad, written), name) << written;
    }
    for (const std::string& name : source_names(Device::pad)) {
        EXPECT_EQ(canonical_source(Device::pad, name), name);
        EXPECT_EQ(canonical_source(Device::pad, label_of(Device::pad, name)), name);
    }
}

TEST(SourceNames, WhatTheDeviceLacksHasNoName) {
    for (const char* written : {"", " ", "spcae", "ww", "F25", "-1", "key", "dpleft", "mouse1", "\xFF"}) {
        EXPECT_EQ(canonical_source(Device::keyboard, written), std::nullopt) << written;
    }
    for (const char* written : {"", "Space", "leftx", "z"}) {
        EXPECT_EQ(canonical_source(Device::pad, written), std::nullopt) << written;
    }
}

TEST(SourceNames, SdlsNameForAKeyMeansThatKey) {
    int named = 0;
    for (int number = 0; number < SDL_NUM_SCANCODES; ++number) {
        const auto code = static_cast<SDL_Scancode>(number);
        const std::string written = SDL_GetScancodeName(code);
        if (!written.empty() && !is_reserved_key(written)) {
            EXPECT_EQ(canonical_source(Device::keyboard, written), key_press({}, code).source) << written;
            ++named;
        }
    }
    EXPECT_GT(named, 100);
}

TEST(SourceNames, KeysThatSdlLeavesNamelessCanBeBoundSavedAndShown) {
    std::vector<int> nameless{SDL_SCANCODE_NONUSBACKSLASH};
    for (int number = SDL_SCANCODE_INTERNATIONAL1; number <= SDL_SCANCODE_LANG9; ++number) {
        nameless.push_back(number);
    }
    Bindings bindings;
    for (const int number : nameless) {
        const auto code = static_cast<SDL_Scancode>(number);
        const Press unbound = key_press(bindings, code);
        EXPECT_FALSE(unbound.is(Action::jump)) << "it shares the name of the key before: " << number;
        EXPECT_EQ(canonical_source(Device::keyboard, unbound.source), unbound.source) << number;
        EXPECT_THAT(source_names(Device::keyboard), testing::Contains(unbound.source).Times(1));
        bindings.bind(Action::jump, 0, unbound.source);
        EXPECT_TRUE(key_press(bindings, code).is(Action::jump)) << number;
        EXPECT_EQ(bindings.label(Action::jump, Device::keyboard), unbound.source);
    }
}

TEST(SourceNames, OnlyKeysWithFixedWorkAreReserved) {
    std::vector<std::string> reserved = source_names(Device::keyboard);
    std::erase_if(reserved, [](const std::string& name) { return !is_reserved_key(name); });
    EXPECT_THAT(reserved, testing::ElementsAre("Escape", "F3", "F7", "F11"));
}

TEST(SourceNames, RAndThePadsYRetry) {
    EXPECT_TRUE(key_press({}, SDL_SCANCODE_R).is(Action::retry));
    EXPECT_TRUE(button_press({}, SDL_CONTROLLER_BUTTON_Y).is(Action::retry));
}

}  // namespace
}  // namespace input
