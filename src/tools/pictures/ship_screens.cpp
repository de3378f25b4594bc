// The gallery's pictures of Ship It's HUD, lessons and ending.
#include "tools/pictures/gallery.hpp"

namespace tools {

void photograph_ship_screens(GalleryRenderer& /*gallery*/, std::uint64_t /*seed*/) {}

}  // namespace tools
