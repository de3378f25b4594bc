corridor_library(COLD USES data_content present_editor present_lab present_menus present_region PRIVATE sim_editor fmt::fmt)
