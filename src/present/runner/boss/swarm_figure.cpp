// The Flaky Test Swarm: results flock about an eye, flipping between pass and fail. They beat as wings, close into a
// red spinner to fire, are knocked out as it is hurt, and in death all come up green as one great tick.
#include "present/art/bosses/swarm.hpp"
#include "present/runner/boss/shedding.hpp"

namespace present {
namespace {

/// How far out the middle of a tile may be. Every formation reaches this far to each side.
constexpr gfx::vec2 flock_reach{3, 1.73};
constexpr float flock_tile = 0.7f;
constexpr int tiles_per_feather = 4;
/// The first tiles are never lost, and the last are the first to go.
constexpr int tiles_kept = 22;

float side_of_tile(int tile) {
    return tile % 2 == 0 ? -1.0f : 1.0f;
}

/// Five feathers a side. Tiles are dealt to them in turn, tips first and then roots, so that the wings keep their span.
gfx::vec2 in_wings(int tile, float time) {
    struct Feather {
        gfx::vec2 root;
        gfx::vec2 tip;
    };
    constexpr std::array<Feather, 5> feathers{{{{1.6, 0.35}, {3, 0.85}},
                                               {{1.65, -0.2}, {3, 0}},
                                               {{1.45, 0.9}, {2.95, 1.6}},
                                               {{1.45, -0.7}, {2.65, -0.85}},
                                               {{1, -1.15}, {2.1, -1.55}}}};
    constexpr std::array<float, tiles_per_feather> stations{1, 0.33f, 0, 0.67f};
    const Feather& feather = feathers[tile / 2 % std::ssize(feathers)];
    const float out = stations[tile / 2 / std::ssize(feathers)];
    const gfx::vec2 flap{0, 0.3f * out * std::sin(4.2f * time - 1.6f * out)};
    return (glm::mix(feather.root, feather.tip, out) + flap) * gfx::vec2(side_of_tile(tile), 1);
}

/// Round a circle, in an order that keeps any first few evenly spread. The two tiles of a pair are opposite.
float bearing_in_ring(int pair, int tile) {
    constexpr float golden = 0.618034f;
    return gfx::pi * (golden * static_cast<float>(pair) + static_cast<float>(tile % 2));
}

bool in_inner_ring(int tile) {
    return tile / 2 % 3 == 2;
}

/// Two rings that turn against each other.
gfx::vec2 in_rings(int tile, float time) {
    const bool inner = in_inner_ring(tile);
    const int inner_pairs_before = tile / 6;
    const float bearing = bearing_in_ring(inner ? inner_pairs_before : tile / 2 - inner_pairs_before, tile);
    return gfx::around(bearing + time * (inner ? -1.1f : 0.8f)) * (inner ? gfx::vec2(2.1, 1.35) : flock_reach);
}

/// The endless loop of a retry.
gfx::vec2 in_loop(int tile, float time) {
    const float angle = bearing_in_ring(tile / 2, tile) + 1.3f * time;
    const float across = std::cos(angle);
    // It hurries through the middle, where the eye hides it.
    return {flock_reach.x * across / std::sqrt(std::abs(across) + 0.02f), 1.55f * std::sin(2 * angle)};
}

constexpr float tick_tile = 0.43f;

/// Columns of three, side by side like a mosaic. The column at each end has two, which tapers the stroke.
gfx::vec2 in_tick(int tile) {
    constexpr gfx::vec2 corner{-1.1, -1.5};
    constexpr int short_arm = 4;
    const int along = (tile + 1) / 3 - short_arm;
    const int row = ((tile + 1) % 3 - 1) * (along < 0 ? -1 : 1);
    const gfx::vec2 step{tick_tile, along < 0 ? -0.32f : 0.28f};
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
        const Flock flock = flock_of(pose);
        std::vector<glm::mat4> tiles(art::swarm_tiles);
        for (int tile = 0; tile < art::swarm_tiles; ++tile) {
            tiles[tile] = place_tile(pose, tile, flock[tile]).matrix;
        }
        list.add_skinned(pieces_.tiles, std::move(tiles), pose.root, pose.material);
    }

private:
    using Flock = std::array<gfx::vec2, art::swarm_tiles>;

    static float spin_of(const BossPose& pose) { return beat_of(pose.windup, 0.15f, 1) * (1 - pose.recoil); }

    void draw_eye(gfx::DrawList& list, const BossPose& pose) const {
        const float panic = beat_of(pose.death, 0, 0.2f);
        const float size = (1.14f + 0.12f * pose.windup + 0.12f * panic) * (1 - beat_of(pose.death, 0.5f, 0.58f));
        if (size <= 0) {
            return;
        }
        // The eye leads the flock, and banks.
        const float squash = 0.14f * (pose.hurt + pose.recoil);
        const gfx::Transform socket =
            pose.root.moved({0.45f * pose.lean, -0.1f, 0.15f - 0.3f * pose.windup + 0.4f * pose.recoil})
                .rolled(-0.25f * pose.lean)
                .scaled(size * gfx::vec3(1 + squash, 1 - squash, 0.62));
        const float wander = 0.2f * std::sin(1.3f * pose.time) * (1 - std::max(pose.windup, pose.roar));
        const float tremble = 0.25f * panic * std::sin(14 * pose.time);
        const gfx::Transform ball =
            socket.yawed(wander + 0.35f * pose.aim - 0.2f * pose.swing + tremble).pitched(0.12f);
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
        draw_brows(list, pose, socket, std::max(pose.hurt, panic));
    }

    void draw_brows(gfx::DrawList& list, const BossPose& pose, const gfx::Transform& socket, float dismay) const {
        const float fury = std::max({pose.windup, pose.commit, pose.roar, 0.6f * (1 - pose.health)});
        const float scowl = core::mix(0.2f + 0.25f * fury, -0.6f, dismay);
        for (const float turned : {0.0f, gfx::pi}) {
            const gfx::Transform side = socket.moved({0, 0, 1.15}).yawed(turned);
            list.add(pieces_.brow, side.moved({0.58, 0.68f + 0.14f * dismay, 0}).rolled(scowl).scaled(0.9f),
                     pose.material);
        }
    }

    static gfx::vec2 spot_in_flock(const BossPose& pose, int tile) {
        const float spun_up = spin_of(pose);
        // They change formation a few at a time, so that the flock never bunches.
        const float waits = 0.6f * gfx::share(tile / 2 % 5, 4);
        const auto its_share = [&](float of) { return beat_of(of, waits, waits + 0.4f); };
        gfx::vec2 spot = glm::mix(in_formation(pose.phase - 1, tile, pose.time),
                                  in_formation(pose.phase, tile, pose.time), its_share(pose.new_phase));
        spot = glm::mix(spot, in_rings(tile, pose.time + spun_up), its_share(spun_up));
        spot += 0.15f * pose.hurt * gfx::around(7 * static_cast<float>(tile));
        spot *= 1 - 0.55f * (in_inner_ring(tile) ? pose.guard : 0);
        // The flock banks into the sway, and its top and bottom trail.
        return spot + pose.lean * gfx::vec2(-0.16f * spot.y * spot.y, -0.17f * spot.x);
    }

    /// It spreads to fill its space, however few are left and whatever they are doing.
    static Flock flock_of(const BossPose& pose) {
        Flock flock;
        float left = 1;
        float right = 1;
        for (int tile = 0; tile < art::swarm_tiles; ++tile) {
            flock[tile] = spot_in_flock(pose, tile);
            if (tile < tiles_kept) {
                left = std::max(left, -flock[tile].x);
                right = std::max(right, flock[tile].x);
            }
        }
        for (gfx::vec2& spot : flock) {
            spot.x *= flock_reach.x / (spot.x < 0 ? left : right);
            spot = glm::clamp(spot, -flock_reach, flock_reach) * (1 - 0.55f * beat_of(pose.flight, 0, 0.5f));
        }
        return flock;
    }

    static gfx::Transform place_tile(const BossPose& pose, int tile, gfx::vec2 in_flock) {
        const auto number = static_cast<float>(tile);
        const float turn_in_line = gfx::share(tile, art::swarm_tiles);
        const float passed = beat_of(pose.death, 0.1f + 0.3f * turn_in_line, 0.35f + 0.3f * turn_in_line);
        const gfx::vec2 spot = glm::mix(in_flock, in_tick(tile), passed);
        const float straggle = (1 - pose.formed + 0.3f * pose.flight) * (4 + number);
        const float depth =
            (0.3f - 1.1f * turn_in_line) * (1 - passed) + 0.5f * std::max(pose.recoil, pose.guard) - straggle;

        // Each tile flips at its own moment, and all show red as a shot nears.
        const float beat = pose.time * (0.25f + 0.12f * static_cast<float>(pose.phase)) + number * 0.37f;
        const float flips = std::floor(beat) + core::smoothstep(5 * (beat - std::floor(beat)));
        const float flip = core::mix(std::fmod(flips, 2.0f), 1.0f, spin_of(pose)) * (1 - passed);

        const float size = core::mix(flock_tile * (1 - 0.25f * turn_in_line), tick_tile, passed) *
                           (1 - beat_of(pose.death, 0.84f + 0.08f * turn_in_line, 0.92f + 0.08f * turn_in_line));
        const gfx::Transform seat =
            gfx::at({spot, depth})
                .rolled((0.2f * std::sin(number + 2 * pose.time) - 0.25f * pose.lean) * (1 - passed))
                .yawed(gfx::pi * flip);
        const LoosePart part{gfx::share(tile - tiles_kept, art::swarm_tiles - tiles_kept), side_of_tile(tile), tile};
        // The lost ones are run again for the tick, and pass.
        if (passed > 0 && pose.health <= part.lost_at) {
            return seat.scaled(std::max(size * passed, vanishing));
        }
        return shed_from(seat.scaled(std::max(size, vanishing)), part, pose);
    }

    art::SwarmPieces pieces_ = art::swarm_pieces();
};

}  // namespace

std::unique_ptr<BossFigure> make_swarm_figure() {
    return std::make_unique<SwarmFigure>();
}

}  // namespace present
