#include "present/region/things/sparkles.hpp"

#include <array>

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"
#include "present/art/outdoors/noise.hpp"

namespace present {
namespace {

constexpr float ripple_seconds = 0.7f;
constexpr std::size_t most_specks = 300;

}  // namespace

gfx::vec3 Sparkles::roll() {
    ++rolls_;
    return {art::wobble(rolls_, 0), art::wobble(rolls_, 1), art::wobble(rolls_, 2)};
}

void Sparkles::puff(gfx::vec3 place, gfx::Color color) {
    for (int speck = 0; speck < 9 && specks_.size() < most_specks; ++speck) {
        const gfx::vec3 way = roll();
        specks_.push_back({place + 0.2f * way, 2.2f * way + gfx::vec3(0, 0.8f, 0), color, false, 0.6f});
    }
}

void Sparkles::confetti(gfx::vec3 place, int count) {
    constexpr std::array dyes{0xffcf4dU, 0xff7a59U, 0x6fd3ffU, 0x9fe37aU, 0xfff4dcU, 0xd49bffU};
    for (int speck = 0; speck < count && specks_.size() < most_specks; ++speck) {
        const gfx::vec3 way = roll();
        specks_.push_back({place, way * gfx::vec3(5.5f, 3, 5.5f) + gfx::vec3(0, 6.5f, 0),
                           gfx::rgb(dyes.at(static_cast<std::size_t>(rolls_) % dyes.size())), true, 2 + 0.4f * way.x});
    }
}

void Sparkles::ripple(gfx::vec3 place, gfx::Color color, float radius) {
    ripples_.push_back({place, color, radius});
}

void Sparkles::update(float seconds) {
    for (Speck& speck : specks_) {
        speck.velocity = core::damp(speck.velocity, gfx::vec3(0, speck.paper ? -1.6f : 0.4f, 0), 0.22f, seconds);
        speck.place += speck.velocity * seconds;
        speck.age += seconds;
    }
    for (Ripple& ring : ripples_) {
        ring.age += seconds;
    }
    std::erase_if(specks_, [](const Speck& speck) { return speck.age > speck.lifetime; });
    std::erase_if(ripples_, [](const Ripple& ring) { return ring.age > ripple_seconds; });
}

void Sparkles::draw(gfx::DrawList& list) const {
    const gfx::vec3 right = list.camera.right();
    const gfx::vec3 up = list.camera.up();
    for (const Speck& speck : specks_) {
        const float share = speck.age / speck.lifetime;
        if (speck.paper) {
            const float size = 0.06f * (1 - core::ramp(share, 0.75f, 1.0f));
            const gfx::vec2 spin = gfx::around(5 * speck.age + 40 * speck.lifetime);
            list.sprites.patch(speck.place, (right * spin.x + up * spin.y) * size,
                               (up * spin.x - right * spin.y) * size * std::cos(9 * speck.age + 70 * speck.lifetime),
                               gfx::covering(speck.color));
        } else {
            const float size = 0.25f + 0.35f * share;
            list.sprites.blob(speck.place, right * size, up * size,
                              gfx::covering(gfx::faded(speck.color, 0.85f * (1 - share))));
        }
    }
    for (const Ripple& ring : ripples_) {
        constexpr int sides = 24;
        const float share = ring.age / ripple_seconds;
        const float radius = ring.radius * ui::ease_out(share);
        const auto corner = [&](int side, float inward) {
            const gfx::vec2 out = gfx::around(gfx::turn * gfx::share(side, sides)) * radius * (1 - 0.22f * inward);
            return gfx::FlatVertex{ring.place + gfx::vec3(out.x, 0, out.y),
                                   gfx::covering(gfx::faded(ring.color, 0.9f * (1 - share) * (1 - inward)))};
        };
        for (int side = 0; side < sides; ++side) {
            list.sprites.quad({corner(side, 0), corner(side, 1), corner(side + 1, 1), corner(side + 1, 0)});
        }
    }
}

}  // namespace present
