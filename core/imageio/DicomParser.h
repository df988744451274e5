#pragma once

#include <QString>
#include <dcmtk/dcmdata/dcfilefo.h>

namespace biaslens {

/// Parses the attributes before `stopTag`, or all of them; long values stay on disk. A run of zero bytes where an
/// attribute should start ends the file, and is an error unless pixel data came before it.
OFCondition parseDicom(DcmFileFormat& file, const QString& path, const DcmTagKey& stopTag = DCM_UndefinedTagKey);

} // namespace biaslens
