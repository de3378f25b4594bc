// The Flaky Test Swarm: results flock about an eye, flipping between pass and fail. They beat as wings, close into a
// red spinner to fire, thin out as it is hurt, and in death all come up green as one great tick.
#include "present/art/bosses/swarm.hpp"
#include "present/runner/boss/boss_figure.hpp"

namespace present {
namespace {

/// Spread evenly over a fan on each side, as seeds are in a sunflower.
gfx::vec2 in_wings(int tile, float time) {
    constexpr float golden = 0.618034f;
    const int feather = tile / 2;
    const float side = tile % 2 == 0 ? -1.0f : 1.0f;
    const float row = 2 * glm::fract(golden * static_cast<float>(feather)) - 1;
    const float out = std::pow(1 - gfx::share(feather, art::swarm_tiles / 2), 0.7f);
    const float flap = 0.17f * std::sin(3.2f * time - 2 * out);
    const float spread = row * 0.66f + flap + 0.15f * out;
    return (gfx::vec2(1, 0.5f * row - 0.15f) + gfx::around(spread) * (0.35f + 1.6f * out)) * gfx::vec2(side, 1);
}

/// Two rings that turn against each other.
gfx::vec2 in_rings(int tile, float time) {
    constexpr float golden_angle = 2.39996f;
    const bool outer = tile % 5 < 3;
    const float angle = static_cast<float>(tile) * golden_angle + time * (outer ? 0.8f : -1.1f);
    return gfx::around(angle) * (outer ? gfx::vec2(2.85, 1.75) : gfx::vec2(2.05, 1.45));
}

/// The endless loop of a retry.
gfx::vec2 in_loop(int tile, float time) {
    const float angle = gfx::turn * gfx::share(tile * 17, art::swarm_tiles) + 1.3f * time;
    const float across = std::cos(angle);
    // It hurries through the middle, where the eye hides it.
    return {2.9f * across / std::sqrt(std::abs(across) + 0.02f), 1.6f * std::sin(2 * angle)};
}

/// Each keeps its bearing from the eye, so that none passes behind it on the way.
gfx::vec2 in_spinner(gfx::vec2 from, int tile, float spun_up) {
    const float angle = std::atan2(from.y, from.x) + spun_up * (0.35f * static_cast<float>(tile % 7) - 2);
    const gfx::vec2 ring = tile % 3 == 0 ? gfx::vec2(1.85, 1.55) : gfx::vec2(2.55, 1.8);
    const gfx::vec2 bearing = gfx::around(angle);
    const float height = std::abs(bearing.y) + vanishing;
    const float reach = core::mix(glm::length(from), 1 / glm::length(bearing / ring), spun_up);
    return bearing * std::min(reach, ring.y / height);
}

constexpr float tick_tile = 0.33f;

/// Columns of three, side by side like a mosaic. The column at each end has two, which tapers the stroke.
gfx::vec2 in_tick(int tile) {
    constexpr gfx::vec2 corner{-0.85, -1.45};
    constexpr int short_arm = 5;
    const int along = (tile + 1) / 3 - short_arm;
    const int row = ((tile + 1) % 3 - 1) * (along < 0 ? -1 : 1);
    const gfx::vec2 step{tick_tile, along < 0 ? -0.27f : 0.25f};
    return corner + step * static_cast<float>(along) + gfx::vec2(0, tick_tile * static_cast<float>(row));
}

gfx::vec2 in_formation(int phase, int tile, float time) {
    constexpr std::array formations{in_wings, in_rings, in_loop};
    return formations[std::max(phase - 1, 0) % formations.size()](tile, time);
}

class SwarmFigure final : public BossFigure {
public:
    void draw(gfx::DrawList& list, const BossPose& pose) const override {
        draw_eye(list, pose);
        std::vector<glm::mat4> tiles(art::swarm_tiles);
        for (int tile = 0; tile < art::swarm_tiles; ++tile) {
            tiles[tile] = place_tile(pose, tile).matrix;
        }
        list.add_skinned(pieces_.tiles, std::move(tiles), pose.root, pose.material);
    }

private:
    void draw_eye(gfx::DrawList& list, const BossPose& pose) const {
        const float panic = beat_of(pose.death, 0, 0.2f);
        const float size = (1.08f + 0.1f * pose.windup + 0.3f * panic) * (1 - beat_of(pose.death, 0.5f, 0.58f));
        if (size <= 0) {
            return;
        }
        const float squash = 0.14f * (pose.hurt + pose.recoil);
        const gfx::Transform socket = pose.root.scaled(size * gfx::vec3(1 + squash, 1 - squash, 0.62));
        const float wander = 0.3f * std::sin(1.3f * pose.time) * (1 - std::max(pose.windup, pose.roar));
        const float tremble = 0.25f * panic * std::sin(14 * pose.time);
        const gfx::Transform ball = socket.yawed(wander + 0.35f * pose.aim + tremble).pitched(0.12f);
        list.add(pieces_.eye, ball, pose.material);
        if (pose.health < 0.6f) {
            list.add(pieces_.veins, ball, pose.material);
        }
        gfx::Material iris = pose.material;
        iris.tint = glm::mix(art::passing, art::failing, beat_of(pose.windup, 0.2f, 0.7f));
        list.add(pieces_.iris, ball, iris);
        const float dilation = 1.3f - 0.8f * std::max(pose.commit, panic) + pose.recoil;
        list.add(pieces_.pupil, ball.scaled({dilation, 1 - 0.6f * panic, 1}), pose.material);

        const float blink = core::saturate(1 - 9 * std::abs(std::fmod(pose.time, 3.7f) - 3.5f)) *
                            (1 - std::max(pose.windup, pose.roar));
        const float shut = std::max({blink, 0.8f * pose.hurt, pose.guard, beat_of(pose.flight, 0, 0.3f)});
        const float awake = beat_of(pose.formed, 0.7f, 1) * (1 - shut * (1 - panic));
        const float open = 0.36f + 0.3f * std::max({pose.windup, pose.roar, 1.6f * panic}) - 0.3f * pose.commit;
        list.add(pieces_.lid, socket.pitched(-open * awake), pose.material);
        list.add(pieces_.lid, socket.rolled(gfx::pi).pitched(-(open + 0.35f) * awake), pose.material);
    }

    static gfx::Transform place_tile(const BossPose& pose, int tile) {
        const auto number = static_cast<float>(tile);
        const float turn_in_line = gfx::share(tile, art::swarm_tiles);
        const float passed = beat_of(pose.death, 0.1f + 0.3f * turn_in_line, 0.35f + 0.3f * turn_in_line);
        gfx::vec2 spot = glm::mix(in_formation(pose.phase - 1, tile, pose.time),
                                  in_formation(pose.phase, tile, pose.time), core::smoothstep(pose.new_phase));
        const float spun_up = beat_of(pose.windup, 0.3f, 1) * (1 - pose.recoil);
        spot = glm::mix(spot, in_spinner(spot, tile, spun_up), core::saturate(8 * spun_up));
        spot = glm::mix(spot, gfx::around(number * 7) * gfx::vec2(2.8, 1.7), 0.12f * pose.hurt);
        spot *= 1 - 0.45f * std::max(pose.guard, beat_of(pose.flight, 0, 0.5f));
        spot = glm::mix(spot, in_tick(tile), passed);
        spot.x = pose.tucked(spot.x, 1.2f, 3);
        const float straggle = (1 - pose.formed + 0.3f * pose.flight) * (4 + number);
        const float depth =
            (0.9f * turn_in_line - 0.7f) * (1 - passed) + 0.6f * std::max(pose.recoil, pose.guard) - straggle;

        // Each tile flips at its own moment, and all show red as a shot nears.
        const float beat = pose.time * (0.25f + 0.12f * static_cast<float>(pose.phase)) + number * 0.37f;
        const float flips = std::floor(beat) + core::smoothstep(5 * (beat - std::floor(beat)));
        const float flip = core::mix(std::fmod(flips, 2.0f), 1.0f, spun_up) * (1 - passed);

        const float standing = core::mix(30.0f, float{art::swarm_tiles}, pose.health);
        const float size = std::max(core::saturate(standing - number), passed) *
                           (1 - beat_of(pose.death, 0.84f + 0.08f * turn_in_line, 0.92f + 0.08f * turn_in_line));
        return gfx::at({spot, depth})
            .rolled(0.3f * std::sin(number + 2 * pose.time) * (1 - passed))
            .yawed(gfx::pi * flip)
            .scaled(std::max(core::mix(0.5f, tick_tile, passed) * size, vanishing));
    }

    art::SwarmPieces pieces_ = art::swarm_pieces();
};

}  // namespace

std::unique_ptr<BossFigure> make_swarm_figure() {
    return std::make_unique<SwarmFigure>();
}

}  // namespace present
