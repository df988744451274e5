add_subdirectory(learning)

# One executable for all that needs Qt: linking is slow, and CTest still runs each class by itself.
file(GLOB suites CONFIGURE_DEPENDS core/*Test.cpp window/*Test.cpp)
add_executable(biaslens_tests main.cpp ${suites})
set_target_properties(biaslens_tests PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 8)
target_compile_definitions(biaslens_tests PRIVATE BIASLENS_PROGRAM="$<TARGET_FILE:biaslens>"
                                                  FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_link_libraries(biaslens_tests PRIVATE biaslens_gui biaslens_translations Qt6::Network Qt6::Svg Qt6::Test PkgConfig::codecs SQLiteCpp ${CMAKE_DL_LIBS})
add_dependencies(biaslens_tests biaslens)

foreach(path IN LISTS suites)
    string(REGEX REPLACE ".*/(.*)Test.cpp" "\\1" name ${path})
    add_test(NAME ${name} COMMAND biaslens_tests ${name}Test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
endforeach()

add_test(NAME Layers COMMAND python3 ${PROJECT_SOURCE_DIR}/scripts/check_layers.py)
