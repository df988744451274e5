# Nettle's SHA-256 uses the processor's SHA extensions, and Qt 6.4's does not.
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET GLOBAL nettle)
add_biaslens_library(download PUBLIC biaslens_common PRIVATE Qt6::Network PkgConfig::nettle)
