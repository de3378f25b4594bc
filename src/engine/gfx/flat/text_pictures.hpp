// Pictures of the runs of text that the system's fonts set, each made once and then kept. GlyphAtlas owns one.
// Measures are in ems, with y up from the left end of the baseline.
#pragma once

#include <array>
#include <map>
#include <string>

#include "engine/gfx/flat/text_runs.hpp"
#include "engine/gfx/model/texture.hpp"

namespace gfx {

struct TextPicture {
    vec2 low{0};
    vec2 high{0};
    Texture letters;  ///< Premultiplied white. Null if there are none.
    Texture emoji;    ///< Premultiplied colours. Null if there are none.
    Texture field;    ///< The letters' distance field, like the atlas's. It is most of the work, so it is made on need.
};

class TextPictures {
public:
    /// `spread` is how far either side of an edge the fields measure.
    explicit TextPictures(float spread) : spread_(spread) {}

    /// Paints nothing.
    float width(const TextRun& run);
    TextPicture picture(const TextRun& run, bool with_field);

private:
    /// One map for each direction. A full one is emptied: a frame holds on to the pictures that it has drawn.
    template <class Value>
    using ByRun = std::array<std::map<std::string, Value, std::less<>>, 2>;

    float spread_;
    ByRun<float> widths_;
    ByRun<TextPicture> pictures_;
    std::size_t texels_kept_ = 0;
};

}  // namespace gfx
