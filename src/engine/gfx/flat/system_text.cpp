#include "engine/gfx/flat/system_text.hpp"

#include <dlfcn.h>
#include <pango/pangocairo.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace gfx {
namespace {

/// Every run is shaped at this size and scaled, so that its width is the same wherever it is drawn.
constexpr float shaped_pixels_per_em = 64;
constexpr float pango_units_per_em = shaped_pixels_per_em * PANGO_SCALE;

/// Pango, Cairo and GLib are opened at their first use. Linking to them would add 6 ms to every start.
void* find_function(const char* name) {
    static void* const library = dlopen("libpangocairo-1.0.so.0", RTLD_LAZY);
    void* const function = library != nullptr ? dlsym(library, name) : nullptr;
    if (function == nullptr) {
        throw std::runtime_error(std::string("text in other scripts needs Pango (libpangocairo-1.0), for ") + name);
    }
    return function;
}

#define LOADED(function) reinterpret_cast<decltype(&(function))>(find_function(#function))

template <class Object, class Release>
std::unique_ptr<Object, Release> owned(Object* object, Release release) {
    return {object, release};
}

auto shape(const TextRun& run) {
    const auto context = owned(LOADED(pango_font_map_create_context)(LOADED(pango_cairo_font_map_get_default)()),
                               LOADED(g_object_unref));
    const auto unhinted = owned(LOADED(cairo_font_options_create)(), LOADED(cairo_font_options_destroy));
    LOADED(cairo_font_options_set_antialias)(unhinted.get(), CAIRO_ANTIALIAS_GRAY);
    LOADED(cairo_font_options_set_hint_style)(unhinted.get(), CAIRO_HINT_STYLE_NONE);
    LOADED(cairo_font_options_set_hint_metrics)(unhinted.get(), CAIRO_HINT_METRICS_OFF);
    LOADED(pango_cairo_context_set_font_options)(context.get(), unhinted.get());
    LOADED(pango_context_set_base_dir)(context.get(), run.right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);

    // Not bold, at which a font with no heavy face is thickened until dense Chinese characters fill in.
    const auto font = owned(LOADED(pango_font_description_from_string)("Inter, sans-serif Semi-Bold"),
                            LOADED(pango_font_description_free));
    LOADED(pango_font_description_set_absolute_size)(font.get(), pango_units_per_em);
    const auto valid = owned(LOADED(g_utf8_make_valid)(run.text.data(), std::ssize(run.text)), LOADED(g_free));

    auto layout = owned(LOADED(pango_layout_new)(context.get()), LOADED(g_object_unref));
    LOADED(pango_layout_set_auto_dir)(layout.get(), FALSE);
    LOADED(pango_layout_set_single_paragraph_mode)(layout.get(), TRUE);
    LOADED(pango_layout_set_font_description)(layout.get(), font.get());
    LOADED(pango_layout_set_text)(layout.get(), valid.get(), -1);
    return layout;
}

}  // namespace

TextExtents measure_system_text(const TextRun& run) {
    const auto layout = shape(run);
    PangoRectangle ink;
    PangoRectangle logical;
    LOADED(pango_layout_line_get_extents)(LOADED(pango_layout_get_line_readonly)(layout.get(), 0), &ink, &logical);
    const vec2 low = vec2(ink.x, ink.y) / pango_units_per_em;
    return {static_cast<float>(logical.width) / pango_units_per_em, low,
            low + vec2(ink.width, ink.height) / pango_units_per_em};
}

std::vector<Texel> paint_system_text(const TextRun& run, const TextSheet& sheet, float grey) {
    std::vector<std::uint32_t> argb(static_cast<std::size_t>(sheet.size.x) * sheet.size.y);
    const auto surface = owned(LOADED(cairo_image_surface_create_for_data)(
                                   reinterpret_cast<unsigned char*>(argb.data()), CAIRO_FORMAT_ARGB32, sheet.size.x,
                                   sheet.size.y, sheet.size.x * static_cast<int>(sizeof(std::uint32_t))),
                               LOADED(cairo_surface_destroy));
    const auto pen = owned(LOADED(cairo_create)(surface.get()), LOADED(cairo_destroy));
    const float scale = sheet.pixels_per_em / shaped_pixels_per_em;
    LOADED(cairo_move_to)(pen.get(), sheet.origin.x, sheet.origin.y);
    LOADED(cairo_scale)(pen.get(), scale, scale);
    LOADED(cairo_set_source_rgb)(pen.get(), grey, grey, grey);
    const auto layout = shape(run);
    LOADED(pango_cairo_show_layout_line)(pen.get(), LOADED(pango_layout_get_line_readonly)(layout.get(), 0));
    LOADED(cairo_surface_flush)(surface.get());

    std::vector<Texel> texels;
    texels.reserve(argb.size());
    for (const std::uint32_t pixel : argb) {
        texels.emplace_back(glm::uvec4(pixel >> 16U, pixel >> 8U, pixel, pixel >> 24U) & 0xffU);
    }
    return texels;
}

#undef LOADED

}  // namespace gfx
