# The architecture as data. A folder of src/ may use only folders on lower floors.
set(floor_of_core 0)
set(floor_of_anim 1)
set(floor_of_audio 1)
set(floor_of_files 1)
set(floor_of_gfx 1)
set(floor_of_physics 1)
set(floor_of_platform 1)
set(floor_of_region 2)
set(floor_of_runner 2)
set(floor_of_content 3)
set(floor_of_lab 3)
set(floor_of_referee 3)
set(floor_of_storage 3)
set(floor_of_art 4)
set(floor_of_ui 4)
set(floor_of_scenes 5)
set(floor_of_app 6)

# Outside headers that stay inside one folder, so that a port replaces that folder alone.
set(confined_folders platform physics gfx audio)
set(confined_to_platform "<SDL")
set(confined_to_physics "<(bt|Bullet|LinearMath)")
set(confined_to_audio "<AL/")
set(confined_to_gfx "<epoxy")

# What would let the rules see a file, a clock, or anything that differs between standard libraries.
set(banned_in_runner "<(chrono|ctime|cstdio|filesystem|fstream|iostream|random|thread|unordered_|nlohmann)")
set(banned_in_region ${banned_in_runner})
