// The gallery's pictures of Ship It's Hoppy's moves, the camera and the chase.
#include "tools/pictures/gallery.hpp"

namespace tools {

void photograph_ship_hero(GalleryRenderer& /*gallery*/, std::uint64_t /*seed*/) {}

}  // namespace tools
