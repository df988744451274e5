# Runs at install time. The program must not depend on a libtorch or an ONNX Runtime in its builder's home, so those
# come along.
cmake_policy(VERSION 4.4)

# MKL loads its kernels by name.
file(GLOB kernels ${TORCH_PREFIX}/lib/libmkl_def.so.* ${TORCH_PREFIX}/lib/libmkl_avx*.so.*
     ${TORCH_PREFIX}/lib/libmkl_mc3.so.* ${TORCH_PREFIX}/lib/libmkl_vml_*.so.*)
# ONNX Runtime's prefix has a second C++ runtime, and a CUDA provider that is never loaded. Only the library is taken.
file(GLOB onnxruntime ${ONNXRUNTIME_PREFIX}/lib/libonnxruntime.so.?)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PROGRAM} RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^libonnxruntime"
     UNRESOLVED_DEPENDENCIES_VAR unused POST_EXCLUDE_REGEXES "^/lib" "^/usr/lib")
file(INSTALL ${libraries} ${kernels} ${onnxruntime} DESTINATION ${CMAKE_INSTALL_PREFIX}/${LIBRARIES} FOLLOW_SYMLINK_CHAIN)

file(GLOB records ${TORCH_PREFIX}/conda-meta/*.json ${ONNXRUNTIME_PREFIX}/conda-meta/onnxruntime*.json)
foreach(path IN LISTS records)
    file(READ ${path} record)
    string(JSON name GET "${record}" name)
    string(JSON unpacked GET "${record}" extracted_package_dir)
    string(JSON licence ERROR_VARIABLE unstated GET "${record}" license)
    string(JSON version GET "${record}" version)
    set(folder ${CMAKE_INSTALL_PREFIX}/${LICENCES}/${name})
    file(WRITE $ENV{DESTDIR}${folder}/PACKAGE "${name} ${version} from conda-forge: ${licence}\n")
    if(EXISTS ${unpacked}/info/licenses)
        file(INSTALL ${unpacked}/info/licenses/ DESTINATION ${folder})
    endif()
endforeach()
