add_biaslens_library(report PUBLIC biaslens_audit Qt6::Gui)
