include_guard(GLOBAL)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)
# Parsing Qt's and libtorch's headers dominates the build, so files share that work.
option(CMAKE_UNITY_BUILD "Compile several files at once" ON)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

option(BIASLENS_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
if(BIASLENS_SANITIZE)
    add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # Static, since libtorch is linked ahead of every other library, and the sanitizer must come first.
    add_link_options(-fsanitize=address,undefined -static-libasan -static-libubsan)
endif()

get_filename_component(BIASLENS_ROOT ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)

# Declares the library biaslens_NAME from the current directory's sources. The other arguments are those of
# target_link_libraries.
function(add_biaslens_library name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_library(biaslens_${name} STATIC ${sources})
    target_include_directories(biaslens_${name} PUBLIC ${BIASLENS_ROOT})
    if(ARGN)
        target_link_libraries(biaslens_${name} ${ARGN})
    endif()
endfunction()
