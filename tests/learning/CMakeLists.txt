# From source, so that it is compiled with the same compiler and C++ runtime as the tests.
set(GOOGLETEST_SOURCE /usr/src/googletest CACHE PATH "The source directory of GoogleTest")
add_library(gtest STATIC ${GOOGLETEST_SOURCE}/googletest/src/gtest-all.cc ${GOOGLETEST_SOURCE}/googletest/src/gtest_main.cc)
set_target_properties(gtest PROPERTIES UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF)
target_include_directories(gtest SYSTEM PUBLIC ${GOOGLETEST_SOURCE}/googletest/include PRIVATE ${GOOGLETEST_SOURCE}/googletest)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(learning_tests ${sources})
target_link_libraries(learning_tests PRIVATE biaslens_training torch_headers gtest)

include(GoogleTest)
gtest_discover_tests(learning_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
