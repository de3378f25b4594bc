corridor_library(USES engine_gfx engine_input)

function(embed_font function file)
  find_file(CORRIDOR_${function} ${file} REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
    PATH_SUFFIXES opentype/inter inter rsms-inter-fonts OTF TTF)
  corridor_embed(engine_ui ui::${function} ${CORRIDOR_${function}})
endfunction()

embed_font(display_font InterDisplay-BlackItalic.otf)
embed_font(body_font Inter-SemiBold.otf)
