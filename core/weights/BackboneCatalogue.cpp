#include "core/weights/BackboneCatalogue.h"

#include <algorithm>

namespace biaslens {

const QList<BackboneCatalogueEntry>& getBackboneCatalogue()
{
    static const QList<BackboneCatalogueEntry> catalogue{
        {.name = "dinov2-small",
         .repository = "facebook/dinov2-small",
         .revision = "ed25f3a31f01632728cabb09d1542f84ab7b0056",
         .licence = "Apache-2.0",
         .config = {"1809f83e3bdb1609a501a610ad4a742f4fd8ae44d72ca4aa0df52d1f2ac8628d", 547},
         .weights = {"ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1", 88'249'960}}};
    return catalogue;
}

QStringList listBackboneNames()
{
    QStringList names;
    std::ranges::transform(getBackboneCatalogue(), std::back_inserter(names), &BackboneCatalogueEntry::name);
    return names;
}

const BackboneCatalogueEntry* findCatalogueEntry(const QString& name)
{
    const auto& catalogue = getBackboneCatalogue();
    const auto found = std::ranges::find(catalogue, name, &BackboneCatalogueEntry::name);
    return found == catalogue.end() ? nullptr : &*found;
}

QUrl getRepositoryUrl(const BackboneCatalogueEntry& entry)
{
    QString endpoint = qEnvironmentVariable("HF_ENDPOINT");
    if (endpoint.isEmpty())
        endpoint = "https://huggingface.co";
    return {endpoint + (endpoint.endsWith('/') ? "" : "/") + entry.repository};
}

} // namespace biaslens
