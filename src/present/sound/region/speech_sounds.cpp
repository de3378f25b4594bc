#include "present/sound/region/speech_sounds.hpp"

#include <array>
#include <numeric>

namespace present {
namespace {

/// Together these keep pace with the dialogue box, which types 60 letters a second.
constexpr float blip_seconds = 0.1f;
constexpr std::size_t letters_a_blip = 6;

unsigned sum_of_letters(std::string_view text) {
    return std::accumulate(text.begin(), text.end(), 0U, [](unsigned sum, unsigned char each) { return sum + each; });
}

}  // namespace

float voice_of(std::string_view name) {
    return static_cast<float>(sum_of_letters(name) % 7) - 3;
}

float voice_of(const region::VillagerDef& villager) {
    const region::Looks average;
    const region::Looks& looks = villager.looks;
    return 16 * (average.height - looks.height) + 8 * (average.girth - looks.girth) + voice_of(villager.id);
}

void SpeechSounds::say(std::string_view text, float voice) {
    text_ = text;
    voice_ = voice;
    until_next_ = 0;
}

std::optional<Cue> SpeechSounds::update(float seconds) {
    constexpr std::array<std::string_view, 3> vowels{"ah", "ee", "oo"};
    constexpr std::array<float, 5> tune{-2, 0, 0, 2, 3};
    until_next_ -= seconds;
    if (text_.empty() || until_next_ > 0) {
        return std::nullopt;
    }
    until_next_ = blip_seconds;
    const float lift = text_.size() <= letters_a_blip && text_.ends_with('?') ? 5 : 0;
    const unsigned sum = sum_of_letters(std::string_view(text_).substr(0, letters_a_blip));
    text_.erase(0, letters_a_blip);
    return Cue{.family = "talk",
               .kind = vowels.at(sum % vowels.size()),
               .semitones = voice_ + tune.at(sum % tune.size()) + lift};
}

}  // namespace present
