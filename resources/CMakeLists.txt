add_library(biaslens_resources OBJECT)
qt_add_resources(biaslens_resources icons PREFIX / BASE icons FILES icons/biaslens.png)
target_link_libraries(biaslens_resources PUBLIC Qt6::Core)
set_target_properties(biaslens_resources PROPERTIES UNITY_BUILD OFF)
