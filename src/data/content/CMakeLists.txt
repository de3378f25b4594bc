corridor_library(COLD USES engine_core sim_region sim_runner PRIVATE data_tracks engine_anim engine_json fmt::fmt nlohmann_json::nlohmann_json valijson)

foreach(type attack boss chunk hazard power_up tool ship_chunk set_piece perk debt region item creature villager dialogue quest mission prop script place ruleset)
  list(APPEND schemas ${type}_schema ${PROJECT_SOURCE_DIR}/content/schemas/${type}.schema.json)
endforeach()
corridor_embed(data_content content ${schemas})

# Programs look for their content beside themselves. With a link, an edited record needs no rebuild.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/content SYMBOLIC)
