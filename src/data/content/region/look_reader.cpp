// Reads how a region looks. A field that is left out keeps what the look holds, so a change can be laid over another.
#include "data/content/region/read_fields.hpp"
#include "data/content/region/readers.hpp"

namespace content {
namespace {

region::Tint read_listed_tint(const Field& field) {
    region::Tint tint = 0;
    take_tint(field, tint);
    return tint;
}

region::LeafTints read_leaf_tints(const Field& field) {
    return {read_listed_tint(field["shaded"]), read_listed_tint(field["sunlit"])};
}

region::WeatherLook read_weather(const Field& field) {
    region::WeatherLook weather;
    take(field["kind"], weather.kind);
    take(field["amount"], weather.amount);
    take_each(field["colors"], read_listed_tint, weather.colors);
    return weather;
}

template <class Item>
void replace_list(const Field& list, Item (*read)(const Field&), std::vector<Item>& target) {
    if (list.valid()) {
        target.clear();
        take_each(list, read, target);
    }
}

void take_ground_look(const Field& field, region::RegionLook& look) {
    take_tint(field["grass"], look.grass);
    take_tint(field["dry_grass"], look.dry_grass);
    take_tint(field["rock"], look.rock);
    take_tint(field["earth"], look.earth);
    take(field["patches"], look.patches);
    take(field["tufts"], look.tufts);
    take(field["flowers"], look.flowers);
    replace_list(field["petals"], read_listed_tint, look.petals);
    take_tint(field["pebbles"], look.pebbles);
    take(field["sparkle"], look.sparkle);
    take(field["footing"], look.footing);
    take(field["path_footing"], look.path_footing);
    take_tint(field["dust"], look.dust);
    replace_list(field["foliage"], read_leaf_tints, look.foliage);
    if (field["needles"].valid()) {
        look.needles = read_leaf_tints(field["needles"]);
    }
    take_tint(field["dusting"], look.dusting);
}

void take_water_look(const Field& field, region::RegionLook& look) {
    take_tint(field["deep_water"], look.deep_water);
    take_tint(field["shallow_water"], look.shallow_water);
    take(field["water_glow"], look.water_glow);
    take(field["steam"], look.steam);
    take(field["afloat"], look.afloat);
}

void take_sky_colors(const Field& field, region::SkyColors& colors) {
    take_tint(field["light"], colors.light);
    take_tint(field["ambient"], colors.ambient);
    take_tint(field["bounce"], colors.bounce);
    take_tint(field["horizon"], colors.horizon);
    take_tint(field["low_sky"], colors.low_sky);
    take_tint(field["zenith"], colors.zenith);
    take_tint(field["glow"], colors.glow);
    take_tint(field["cloud"], colors.cloud);
}

void take_ridge(const Field& field, region::RidgeLook& ridge) {
    take(field["shape"], ridge.shape);
    take_tint(field["color"], ridge.color);
    take_tint(field["cap"], ridge.cap);
    take(field["height"], ridge.height);
}

void take_sky_look(const Field& field, region::RegionLook& look) {
    take_tint(field["sky"], look.sky);
    take_sky_colors(field["day"], look.day);
    take_sky_colors(field["dusk"], look.dusk);
    take_sky_colors(field["night"], look.night);
    take(field["sun"]["rises"], look.sun.rises);
    take(field["sun"]["sets"], look.sun.sets);
    if (field["sun"]["height"].valid()) {
        take_yaw(field["sun"]["height"], look.sun.height);
    }
    take(field["haze"], look.haze);
    take(field["clouds"]["count"], look.clouds.count);
    take(field["clouds"]["shape"], look.clouds.shape);
    take(field["stars"], look.stars);
    take(field["aurora"]["strength"], look.aurora.strength);
    take_tint(field["aurora"]["hem"], look.aurora.hem);
    take_tint(field["aurora"]["crown"], look.aurora.crown);
    take(field["moon"]["shape"], look.moon.shape);
    take(field["moon"]["size"], look.moon.size);
    take_tint(field["moon"]["color"], look.moon.color);
    take_ridge(field["near_skyline"], look.near_skyline);
    take_ridge(field["far_skyline"], look.far_skyline);
}

}  // namespace

void take_look(const Field& field, region::RegionLook& look) {
    take_ground_look(field, look);
    take_water_look(field, look);
    take_sky_look(field, look);
    replace_list(field["weather"], read_weather, look.weather);
    take(field["wind"], look.wind);
    take(field["wildlife"]["birds"], look.wildlife.birds);
    take(field["wildlife"]["butterflies"], look.wildlife.butterflies);
    take(field["wildlife"]["fireflies"], look.wildlife.fireflies);
    take_tint(field["wildlife"]["glow"], look.wildlife.glow);
    take(field["ambience"], look.ambience);
    take(field["music"], look.music);
    take(field["rift_closed_by"], look.rift_closed_by);
}

}  // namespace content
