#include "present/region/land/sky_view.hpp"

#include "present/art/outdoors/aurora.hpp"
#include "present/art/outdoors/noise.hpp"
#include "present/art/outdoors/skyline.hpp"

namespace present {

SkyView::SkyView(const region::RegionLook& look, float clearance)
    : look_(&look), clearance_(clearance), moon_(art::moon_disc(look.moon)) {
    for (int cloud = 0; cloud < look.clouds.count; ++cloud) {
        clouds_.push_back(look.clouds.shape == region::CloudShape::heaps ? art::cumulus(cloud)
                                                                         : art::cloud_streaks(cloud));
    }
    for (int field = 0; field < look.stars; ++field) {
        stars_.push_back(art::star_field(field));
    }
}

void SkyView::update(float clock, float hour, const art::Daylight& light) {
    // Even at dawn no colour changes by more than about one level of 255 in this time.
    constexpr float hours_between_coats = 0.006f;
    clock_ = clock;
    light_ = light;
    if (!painted_at_ || std::abs(hour - *painted_at_) > hours_between_coats) {
        painted_at_ = hour;
        dome_ = art::sky_dome(light);
        ridges_ = {art::skyline(0, look_->near_skyline, light), art::skyline(1, look_->far_skyline, light)};
    }
}

void SkyView::draw(gfx::DrawList& list) const {
    constexpr float dome_depth = 2.4f;
    list.camera.farthest = clearance_ * dome_depth * 1.05f;
    // From near to far, so that what is hidden goes unshaded.
    for (float depth = 1.1f; const gfx::Mesh& ridge : ridges_) {
        if (!ridge->indices.empty()) {
            list.add(ridge, shell(list, depth), {.sky = true});
        }
        depth += 0.2f;
    }
    draw_clouds(list);
    if (light_.night < 1 && look_->sun.height > 0) {
        draw_orb(list, sun_, light_.to_sun, gfx::faded(light_.sunglow, 1 - light_.night), 1);
    }
    if (light_.night > 0) {
        draw_night(list);
    }
    list.add(dome_, shell(list, dome_depth), {.sky = true});
}

void SkyView::draw_night(gfx::DrawList& list) const {
    const auto shining = [&](float strength) {
        return gfx::Material{.tint = {1, 1, 1, light_.night * strength}, .shine = true, .sky = true, .two_sided = true};
    };
    if (look_->moon.shape != region::MoonShape::none) {
        draw_orb(list, moon_, light_.to_moon, gfx::faded(gfx::rgb(0x7090d0), light_.night), look_->moon.size);
    }
    float phase = 0;
    for (const gfx::Mesh& stars : stars_) {
        list.add(stars, shell(list, 2.2f), shining(0.85f + 0.15f * std::sin(2 * clock_ + phase)));
        phase += gfx::turn / static_cast<float>(stars_.size());
    }
    if (look_->aurora.strength > 0) {
        list.add(art::aurora(look_->aurora, clock_), shell(list, 2.25f), shining(look_->aurora.strength));
    }
}

gfx::Transform SkyView::shell(const gfx::DrawList& list, float depth) const {
    return gfx::at(list.camera.position).scaled(clearance_ * depth);
}

void SkyView::draw_clouds(gfx::DrawList& list) const {
    const auto count = static_cast<int>(clouds_.size());
    for (int cloud = 0; cloud < count; ++cloud) {
        const float height = art::speckle(cloud, 21);
        const float drift = clock_ * (0.002f + 0.003f * height);
        const float bearing = gfx::turn * gfx::share(cloud * (count % 7 == 0 ? 5 : 7), count) - drift;
        const float elevation = 0.075f + 0.3f * height * height;
        const float size = 0.75f + 0.7f * art::speckle(cloud, 22);
        const gfx::Transform place =
            shell(list, 1.45f + 0.45f * gfx::share(cloud, count)).yawed(bearing).pitched(elevation);
        const gfx::vec3 direction = glm::normalize(place * gfx::vec3(0, 0, -1) - list.camera.position);
        const gfx::Color haze = gfx::faded(art::sky_color(light_, direction), 0.3f - 0.25f * height);
        list.add(clouds_[cloud], place.scaled({size * 1.15f, size, 1}),
                 {.tint = light_.cloud, .flash = haze, .sky = true});
    }
}

void SkyView::draw_orb(gfx::DrawList& list, const gfx::Mesh& disc, gfx::vec3 direction, gfx::Color halo,
                       float size) const {
    const gfx::Transform place =
        shell(list, 2.1f).yawed(std::atan2(-direction.x, -direction.z)).pitched(std::asin(direction.y));
    list.add(disc, place.scaled({size, size, 1}),
             {.flash = gfx::faded(art::sky_color(light_, direction), 1 - halo.a), .sky = true});
    const float spread = std::sqrt(size);
    list.add(halo_, place.scaled({spread, spread, 1}), {.tint = halo, .shine = true, .sky = true});
}

}  // namespace present
