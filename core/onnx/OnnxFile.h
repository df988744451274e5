#pragma once

#include "core/domain/Model.h"

#include <QByteArray>

namespace biaslens {

/// An ONNX model (IR 8, operator set 13) that resizes images of any size as BiasLens does, then runs `classifier`.
QByteArray onnxFile(const OperatorGraph& classifier, const ModelSpec& spec,
                    const std::map<std::string, std::string>& facts);

} // namespace biaslens
