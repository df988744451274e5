add_biaslens_library(common PUBLIC Qt6::Core nlohmann_json::nlohmann_json)
