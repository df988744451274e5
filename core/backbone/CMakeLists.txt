add_biaslens_library(backbone PUBLIC biaslens_nn PRIVATE torch_headers)
# at::parallel_for is a template, and runs on one thread unless its caller is compiled for OpenMP.
target_compile_options(biaslens_backbone PRIVATE -fopenmp)
