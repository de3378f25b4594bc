find_package(glm REQUIRED)
find_package(utf8cpp REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
corridor_library(gfx USES core glm::glm PRIVATE PkgConfig::epoxy PkgConfig::stb utf8cpp)

find_file(CORRIDOR_mono_font JetBrainsMono-Bold.ttf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
  PATH_SUFFIXES truetype/jetbrains-mono jetbrains-mono-fonts TTF)
corridor_embed(gfx gfx::mono_font ${CORRIDOR_mono_font})

foreach(shader common.glsl mesh.vert mesh.frag flat.vert shape.frag glyph.frag)
  string(REPLACE "." "_" name ${shader})
  corridor_embed(gfx gfx::${name} ${PROJECT_SOURCE_DIR}/shaders/${shader})
endforeach()
