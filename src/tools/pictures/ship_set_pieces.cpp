// The gallery's pictures of Ship It's hazards and set pieces.
#include "tools/pictures/gallery.hpp"

namespace tools {

void photograph_ship_set_pieces(GalleryRenderer& /*gallery*/, std::uint64_t /*seed*/) {}

}  // namespace tools
