add_biaslens_library(cli PUBLIC biaslens_experiment biaslens_weights PRIVATE CLI11::CLI11)
