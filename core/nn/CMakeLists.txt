add_biaslens_library(nn PUBLIC biaslens_statistics torch_runtime PRIVATE torch_headers)
# at::parallel_for is a template, and runs on one thread unless its caller is compiled for OpenMP.
target_compile_options(biaslens_nn PRIVATE -fopenmp)
