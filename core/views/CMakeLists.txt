add_biaslens_library(views PUBLIC biaslens_imageio biaslens_domain Qt6::Gui)
