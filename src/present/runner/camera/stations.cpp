#include "present/runner/camera/stations.hpp"

#include "engine/core/blend.hpp"

namespace present {
namespace {

constexpr float aim_z = -8;

// Each is its height, back, aim, rise, aim_rise and slack, and then what it names.
//
// Wide is for 16:9. Running, the lens is 48 degrees. The others stand back behind a lens of about 33, which takes in
// the Deadline and makes a boss loom while Hoppy stays the same size. Upright, it is higher and looks further down,
// which spreads the hazards up the picture, and the lanes set the lens.
constexpr StationPair classic_running{{3.5f, 6.5f, 0.92f, 2.5f, 0.3f, 0.5f, 5.55f},
                                      {4.7f, 7.2f, 1.6f, 1.3f, 0.2f, 0.5f}};
constexpr StationPair classic_pursued{{3.7f, 10.5f, 1.1f, 2.3f, 0.9f, 0.25f, 5.83f}, {5.7f, 8.8f, 0, 0.3f, 0.1f, 0.3f}};
constexpr StationPair boss_ahead{{3.5f, 11, 1.92f, 1.5f, 0.25f, 0.25f, 5.83f}, {5, 9.5f, 1.7f, 1, 0.2f, 0.3f}};
constexpr StationPair classic_still{{3.8f, 9, 1.6f, 0, 0, 0, 5.9f}, {5.2f, 8.5f, 1.2f}};

// Ship It stands higher, to see over its decks.
constexpr StationPair ship_running{{4.5f, 7.4f, 0.65f, 1.4f, 0.3f, 0.5f, 6.1f}, {5.5f, 7.5f, 1.4f, 0.8f, 0.2f, 0.5f}};
constexpr StationPair ship_pursued{{4.9f, 10.5f, 0.63f, 1.3f, 0.5f, 0.25f, 6.8f}, {6, 9, 0.2f, 0.3f, 0.1f, 0.3f}};
constexpr StationPair ship_overlooking{{6.3f, 9.6f, 0.85f, 0.3f, 0.2f, 0.25f, 7.6f, 0.4f}, {6.6f, 8, 1.1f, 0, 0, 0.3f}};
constexpr StationPair ship_still{{6.4f, 11, 1.5f, 0, 0, 0, 8}, {6.5f, 9.5f, 1.6f, 0, 0, 0, 0.3f}};
/// A long lens, square on, makes the doors large while they are still far off.
constexpr StationPair at_the_fork{{3.9f, 12.5f, 2.2f, 0.6f, 0.2f, 0, 6.2f, 0.3f}, {4.6f, 12.5f, 2.4f, 0.4f, 0.2f, 0}};
constexpr StationPair boss_beside{{3.9f, 11, 1.7f, 1.3f, 0.25f, 0.25f, 6.7f, 0.5f, 0.3f, 1.3f},
                                  {5.4f, 11, 1.7f, 0.8f, 0.2f, 0.3f, 1, 1, 0.5f, 1.5f}};
constexpr StationPair boss_behind{{5.4f, 12, 0.3f, 0.9f, 0.4f, 0.25f, 7.5f}, {6.4f, 10.2f, 0, 0, 0, 0.3f}};

// Set pieces.
/// Close and fixed on the one lane, so that it is Hoppy who is seen to dodge and spring back.
constexpr StationPair over_one_lane{{4.3f, 5.9f, 0.1f, 1.3f, 0.3f, 0.3f, 5.8f, 0.15f},
                                    {5.3f, 6, 0.9f, 0.8f, 0.2f, 0.3f}};
/// Well back and fixed, so that both ends of a wrap are in view and nothing swings.
constexpr StationPair over_all_lanes{{5.5f, 10.4f, 0.85f, 0.8f, 0.2f, 0.25f, 7, 0},
                                     {6.3f, 9.6f, 1.3f, 0.2f, 0.1f, 0.3f, 0, 0}};
/// Far off and from the right, with room overhead for long jumps.
constexpr StationPair adrift{{4.9f, 10.5f, 1.75f, 1.7f, 1, 0.25f, 7.8f, 0.6f, 1.2f, -0.3f},
                             {5.6f, 10, 2.4f, 1, 0.6f, 0.3f, 0.2f, 1, 0.6f, -0.45f}};
/// Low and close behind a wide lens, from the side that Hoppy faces.
constexpr StationPair beside_the_rails{{3.8f, 5.6f, 0.55f, 1.8f, 0.3f, 0.5f, 6.2f, 0.9f, 1, -0.6f},
                                       {4.7f, 5.9f, 1.4f, 1.3f, 0.2f, 0.5f, 0.15f, 1, 0.5f, -0.65f}};
/// From the left, and looking further up for the second jump.
constexpr StationPair up_the_stack{{5, 8.8f, 1.5f, 1.4f, 0.9f, 0.3f, 7.3f, 0.7f, -1.1f, 0.4f},
                                   {5.9f, 8.6f, 2.2f, 0.6f, 0.5f, 0.3f, 0.15f, 1, -0.6f, 0.55f}};
/// Nearly level behind a wide lens, so that heights can be told apart, and just above the highest hazards.
constexpr StationPair in_the_slipstream{{4.6f, 7.2f, 2, 0, 0, 0.6f, 7.9f, 1.3f}, {4.9f, 7, 2.7f, 0, 0, 0.6f}};

CameraStation mix_station(const CameraStation& from, const CameraStation& to, float share) {
    using Station = CameraStation;
    Station mixed;
    for (float Station::* field :
         {&Station::height, &Station::back, &Station::aim, &Station::rise, &Station::aim_rise, &Station::slack,
          &Station::half_view, &Station::follow, &Station::aside, &Station::aim_aside}) {
        mixed.*field = core::mix(from.*field, to.*field, share);
    }
    return mixed;
}

StationPair stations_for(const runner::Handling& handling) {
    if (handling.flying) {
        return in_the_slipstream;
    }
    switch (handling.steering) {
        case runner::Steering::spring_back: return over_one_lane;
        case runner::Steering::wrap: return over_all_lanes;
        case runner::Steering::hop: return beside_the_rails;
        case runner::Steering::slide: break;
    }
    return handling.gravity < 1 ? adrift : up_the_stack;
}

/// In the dark nothing shows until it is near, so the camera leans in and looks down.
StationPair stations_for(const runner::SetPieceDef& piece) {
    StationPair pair = stations_for(piece.handling);
    if (piece.dark) {
        for (CameraStation* station : {&pair.wide, &pair.upright}) {
            station->back *= 0.88f;
            station->aim -= 0.3f;
        }
    }
    return pair;
}

StationPair stations_for(const runner::Encounter& fight) {
    const runner::Station station = fight.phase_def().station;
    if (station == runner::Station::ahead) {
        return boss_ahead;
    }
    return station == runner::Station::beside ? boss_beside : boss_behind;
}

/// `aspect` is that of the picture which the station's `half_view` is for.
gfx::Camera camera_at(const CameraStation& station, float aspect) {
    const gfx::vec3 position{station.aside, station.height, station.back};
    const gfx::vec3 target{station.aim_aside, station.aim, aim_z};
    const float depth_of_feet = glm::dot(-position, glm::normalize(target - position));
    return {position, target, glm::degrees(2 * std::atan(station.half_view / depth_of_feet / aspect))};
}

}  // namespace

StationPair mix_stations(const StationPair& from, const StationPair& to, float share) {
    return {mix_station(from.wide, to.wide, share), mix_station(from.upright, to.upright, share)};
}

StationPair classic_stations(float pursued, float fighting) {
    return mix_stations(mix_stations(classic_running, classic_pursued, pursued), boss_ahead, fighting);
}

StationPair ship_stations(const runner::Run& run, float overlook) {
    // A set piece keeps some of its own view through a pursuit.
    constexpr float pursuit_in_a_set_piece = 0.7f;
    const runner::Ship& ship = *run.ship();
    if (run.encounter()) {
        return stations_for(*run.encounter());
    }
    if (ship.fork) {
        return at_the_fork;
    }
    StationPair pair = ship.set_piece != nullptr ? stations_for(*ship.set_piece) : ship_running;
    if (run.health().pursued()) {
        pair = mix_stations(pair, ship_pursued, ship.set_piece != nullptr ? pursuit_in_a_set_piece : 1);
    }
    return mix_stations(pair, ship_overlooking, overlook);
}

StationPair still_stations(const runner::Run& run) {
    return run.ship() ? ship_still : classic_still;
}

gfx::Camera wide_camera_at(const CameraStation& station) {
    return camera_at(station, 16.0f / 9);
}

gfx::Camera upright_camera_at(CameraStation station, const runner::Tuning& tuning) {
    constexpr float spare = 0.05f;
    station.half_view += static_cast<float>(tuning.lane_width) * (1.5f + upright_follow) + spare;
    // Every narrower picture has the width of this one.
    return camera_at(station, 4.0f / 3);
}

}  // namespace present
