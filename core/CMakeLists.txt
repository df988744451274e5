# The training core also builds alone, with libtorch and the older tools of a GPU server (GCC 13, CMake 3.25):
#   cmake -S core -B build-training -DTORCH_PREFIX=...
cmake_minimum_required(VERSION 3.25...4.4)
project(BiasLensTraining LANGUAGES CXX)
include(../cmake/Compiler.cmake)
include(../cmake/Libtorch.cmake)

foreach(directory domain statistics nn backbone discovery concepts counterfactual compact thesis training)
    add_subdirectory(${directory})
endforeach()

add_executable(training_benchmark ../benchmarks/TrainingBenchmark.cpp)
set_target_properties(training_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
target_link_libraries(training_benchmark PRIVATE biaslens_training)

if(PROJECT_IS_TOP_LEVEL)
    enable_testing()
    add_subdirectory(../tests/learning tests)
    return()
endif()

foreach(directory common imageio dataset listing import recipes cues findings onnx audit views objects project figure
        report workflow experiment download weights)
    add_subdirectory(${directory})
endforeach()
