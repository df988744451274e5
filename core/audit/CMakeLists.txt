add_biaslens_library(audit PUBLIC biaslens_findings biaslens_onnx PRIVATE Qt6::Gui)
