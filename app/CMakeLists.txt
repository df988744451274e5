add_subdirectory(session)
add_subdirectory(cli)
add_subdirectory(gui)

add_executable(biaslens main.cpp)
target_link_libraries(biaslens PRIVATE biaslens_cli biaslens_gui biaslens_resources biaslens_translations)
