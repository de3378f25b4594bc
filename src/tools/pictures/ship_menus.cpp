// The gallery's pictures of Ship It's hub card, menus and boards.
#include "tools/pictures/gallery.hpp"

namespace tools {

void photograph_ship_menus(GalleryRenderer& /*gallery*/, std::uint64_t /*seed*/) {}

}  // namespace tools
