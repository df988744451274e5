# Declares ONNX Runtime by hand, since conda-forge's CMake package names an include directory without its headers.
include_guard(GLOBAL)

if(NOT ONNXRUNTIME_PREFIX)
    set(ONNXRUNTIME_PREFIX "$ENV{ONNXRUNTIME_PREFIX}" CACHE PATH "The directory that holds ONNX Runtime's include/ and lib/" FORCE)
endif()
find_path(ONNXRUNTIME_INCLUDE onnxruntime_cxx_api.h PATHS ${ONNXRUNTIME_PREFIX}/include
          PATH_SUFFIXES onnxruntime onnxruntime/core/session NO_DEFAULT_PATH NO_CACHE)
if(NOT ONNXRUNTIME_INCLUDE OR NOT EXISTS ${ONNXRUNTIME_PREFIX}/lib/libonnxruntime.so)
    message(FATAL_ERROR "No ONNX Runtime in '${ONNXRUNTIME_PREFIX}'. Use ./run, or set ONNXRUNTIME_PREFIX.")
endif()

# The library exports only a C interface, so its protobuf cannot clash with libtorch's.
add_library(onnxruntime INTERFACE)
target_include_directories(onnxruntime SYSTEM INTERFACE ${ONNXRUNTIME_INCLUDE})
target_compile_options(onnxruntime INTERFACE -fmacro-prefix-map=${ONNXRUNTIME_PREFIX}=onnxruntime)
target_link_libraries(onnxruntime INTERFACE ${ONNXRUNTIME_PREFIX}/lib/libonnxruntime.so)
