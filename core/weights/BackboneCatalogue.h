#pragma once

#include <QList>
#include <QUrl>

namespace biaslens {

/// A checkpoint on the Hugging Face Hub, pinned by revision and checksums.
struct BackboneCatalogueEntry {
    struct File {
        QString sha256;
        qint64 byteCount = 0;
    };

    QString name;
    QString repository;
    QString revision;
    QString licence;
    File config;
    File weights;
};

/// The first entry is the default backbone.
const QList<BackboneCatalogueEntry>& getBackboneCatalogue();
QStringList listBackboneNames();
/// Null for an unknown name.
const BackboneCatalogueEntry* findCatalogueEntry(const QString& name);

/// On huggingface.co, or on the mirror that the environment variable HF_ENDPOINT names.
QUrl getRepositoryUrl(const BackboneCatalogueEntry& entry);

} // namespace biaslens
