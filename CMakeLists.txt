cmake_minimum_required(VERSION 4.4)
project(BiasLens VERSION 0.6.0 LANGUAGES C CXX)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "GCC 16 or later is required, but this is ${CMAKE_CXX_COMPILER_VERSION}. ./run installs it.")
endif()
include(cmake/Compiler.cmake)
include(cmake/Libtorch.cmake)
include(cmake/OnnxRuntime.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Network PrintSupport Svg Test Widgets)
find_package(QCustomPlotQt6 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(GIF REQUIRED)
find_package(ZLIB REQUIRED)
find_path(PROTOZERO_INCLUDE protozero/pbf_writer.hpp REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET
    charls lcms2 libarchive libdeflate libexif libjpeg libopenjp2 libtiff-4 libwebpdemux libxxhash libzip libzstd libpng openslide)

# The package of Debian's SQLiteCpp links a target that CMake has deprecated.
find_package(SQLite3 REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)
add_library(SQLiteCpp INTERFACE)
target_link_libraries(SQLiteCpp INTERFACE ${SQLITECPP_LIBRARY} SQLite3::SQLite3)

# DCMTK's package would link all of its two dozen libraries, and Debian's NIfTI library has none.
find_path(NIFTI_INCLUDE nifti2_io.h PATH_SUFFIXES nifti REQUIRED)
target_include_directories(PkgConfig::codecs INTERFACE ${NIFTI_INCLUDE})
foreach(name dcmjpeg dcmdata oflog ofstd nifti2)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    target_link_libraries(PkgConfig::codecs INTERFACE ${${name}_LIBRARY})
endforeach()

# Debian's OpenCV modules come without a CMake package, unless all of OpenCV is installed.
add_library(opencv INTERFACE)
find_path(OPENCV_INCLUDE opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
target_include_directories(opencv SYSTEM INTERFACE ${OPENCV_INCLUDE})
foreach(module core imgproc)
    find_library(OPENCV_${module} opencv_${module} REQUIRED)
    target_link_libraries(opencv INTERFACE ${OPENCV_${module}})
endforeach()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

enable_testing()
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(translations)

add_subdirectory(tests)
add_subdirectory(benchmarks)
add_subdirectory(packaging)
