add_biaslens_library(imageio PUBLIC biaslens_common opencv PRIVATE Qt6::Gui PkgConfig::codecs ZLIB::ZLIB)
