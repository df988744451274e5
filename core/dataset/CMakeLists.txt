add_biaslens_library(dataset PUBLIC biaslens_imageio PRIVATE ${CSV_LIBRARY})
