add_biaslens_library(recipes PUBLIC biaslens_import PRIVATE biaslens_download Qt6::Gui PkgConfig::codecs)
