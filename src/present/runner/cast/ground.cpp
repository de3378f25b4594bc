#include "present/runner/cast/ground.hpp"

#include <span>
#include <utility>

#include "present/runner/drive/playhead.hpp"

namespace present {
namespace {

template <class Move>
void append_moved(gfx::FlatList& into, const gfx::FlatList& from, Move move) {
    for (const gfx::FlatList::Batch& batch : from.batches()) {
        for (int first = batch.first; first < batch.first + batch.count; first += 3) {
            std::array corners{from.vertices()[first], from.vertices()[first + 1], from.vertices()[first + 2]};
            for (gfx::FlatVertex& corner : corners) {
                corner.position = move(corner.position);
            }
            into.triangle(corners, batch.brush);
        }
    }
}

}  // namespace

DeckTop top_of(const Playhead& playhead, const runner::Deck& deck) {
    const bool stopped = playhead.run.state() == runner::State::finished;
    return {
        playhead.z_of(deck.near_z, deck.speed),
        playhead.z_of(deck.far_z(), deck.speed),
        {static_cast<float>(deck.near_height), static_cast<float>((deck.far_height - deck.near_height) / deck.length),
         stopped ? 0 : static_cast<float>(deck.speed)}};
}

bool bears(const Playhead& playhead, const runner::Deck& deck, float x) {
    constexpr double reach = 0.6;  // Of a lane's width, from its middle.
    const double width = playhead.run.tuning().lane_width;
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        if (runner::has_lane(deck.lanes, lane) && std::abs(x - runner::lane_x(width, lane)) < reach * width) {
            return true;
        }
    }
    return false;
}

Ground::Ground(const Playhead& playhead, float x, float z) {
    constexpr float reach = 3;
    for (const runner::Deck& deck : playhead.run.track().decks) {
        const DeckTop top = top_of(playhead, deck);
        if (top.near_z > z - reach && top.far_z < z + reach && bears(playhead, deck, x) && tops_.room() > 0) {
            tops_.push_back(top);
        }
    }
}

GroundPatch Ground::at(float z) const {
    GroundPatch highest;
    for (const DeckTop& top : tops_) {
        if (z <= top.near_z && z >= top.far_z && top.height_at(z) > highest.height) {
            highest = {top.height_at(z), top.near.slope, top.near.speed};
        }
    }
    return highest;
}

void Ground::move(float distance) {
    for (DeckTop& top : tops_) {
        top.near_z += distance;
        top.far_z += distance;
    }
}

gfx::Transform sloped(float slope, float z) {
    gfx::Transform shear;
    shear.matrix[2].y = -slope;
    shear.matrix[3].y = slope * z;
    return shear;
}

void draw_on_ground(gfx::DrawList& list, const Ground& ground, float z, float tilt, const std::function<void()>& draw) {
    constexpr float clear_of_the_deck = 0.02f;
    const GroundPatch patch = ground.at(z);
    if (patch.height == 0 && tilt == 0) {
        draw();
        return;
    }
    gfx::FlatList decals = std::exchange(list.decals, {});
    gfx::FlatList sprites = std::exchange(list.sprites, {});
    const std::size_t first_mesh = list.meshes.size();
    draw();

    const gfx::Transform tilted = sloped(tilt, z);
    for (gfx::MeshDraw& part : std::span(list.meshes).subspan(first_mesh)) {
        part.place.matrix = tilted.matrix * part.place.matrix;
    }
    append_moved(sprites, list.sprites, [&](gfx::vec3 point) { return tilted * point; });
    append_moved(decals, list.decals, [&](gfx::vec3 point) {
        return gfx::vec3(point.x, patch.height + patch.slope * (z - point.z) + clear_of_the_deck, point.z);
    });
    list.decals = std::move(decals);
    list.sprites = std::move(sprites);
}

}  // namespace present
