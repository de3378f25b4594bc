# The architecture as data: the libraries of src/, from the lowest floor up. Each may use only those on lower floors.
set(floors
  "engine/core engine/unicode"
  "engine/anim engine/audio engine/gfx engine/input engine/json engine/parts engine/physics"
  "engine/ui"
  "sim/region sim/runner"
  "sim/editor"
  "sim/lab sim/referee"
  "data/tracks"
  "data/content data/replays"
  "data/saves"
  "data/recording"
  "present/art"
  "present/common"
  "present/lab present/region present/runner"
  "present/editor"
  "present/menus present/sound"
  "game"
  "system/files system/platform"
  "tools"
  "hosts/desktop hosts/web")

# Outside headers that stay inside a few libraries, so that a port replaces those alone.
set(confined_headers "<SDL" "<(bt|Bullet|LinearMath)" "<AL/" "<(epoxy|GLES|pango|cairo)" "<(filesystem|fstream|thread|future|zip)"
                     "<emscripten")
set(confined_to "engine/input|system/platform" "engine/physics" "engine/audio" "engine/gfx" "system|tools|hosts"
                "engine/audio|engine/gfx|hosts/web")

# What a library may not include although it is lower down, as patterns for the library and for the include.
set(banned_in
  "^(sim|data|present|game)"
  "^sim"
  "^sim"
  "^sim/(region|runner)"
  "^data")
set(banned_includes
  "<(cstdio|iostream|random|unistd)"
  "<(chrono|ctime|nlohmann)|engine/(audio|gfx|json|ui)/"
  "engine/core/(event_bus|listeners)"
  "<unordered_"
  "engine/(audio|gfx|ui)/")

set(floor 0)
foreach(row IN LISTS floors)
  string(REPLACE " " ";" row "${row}")
  foreach(library IN LISTS row)
    set(floor_of_${library} ${floor})
  endforeach()
  math(EXPR floor "${floor} + 1")
endforeach()
