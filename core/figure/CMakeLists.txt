add_biaslens_library(figure PUBLIC biaslens_dataset Qt6::Gui PRIVATE Qt6::Svg GIF::GIF PkgConfig::codecs)
