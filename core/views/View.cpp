#include "core/views/View.h"

#include <QObject>

namespace biaslens {

QString pictureName(Picture picture, bool neutral)
{
    return std::array{QObject::tr("Original"),
                      QObject::tr("Reconstruction"),
                      neutral ? QObject::tr("Debiased") : QObject::tr("Shortcut moved"),
                      QObject::tr("Change on original"),
                      QObject::tr("DisEnt swap"),
                      QObject::tr("Difference"),
                      QObject::tr("Most similar real image")}
        .at(static_cast<std::size_t>(picture));
}

QString missingPictureNote(const View& view, Picture picture, const QString& targetName)
{
    if (picture == Picture::Original || picture == Picture::Reconstruction)
        return {};
    if (picture == Picture::Counterpart)
        return view.pictures.at(picture).isNull()
                   ? QObject::tr("No similar image was found. That takes a search for concepts")
                   : QString();
    if (picture == Picture::Swapped)
        return view.pictures.at(picture).isNull() ? QObject::tr("No image has the shortcut of %1").arg(targetName)
                                                  : QString();
    if (view.outcome == BiasPath::Outcome::AlreadyThere)
        return QObject::tr("Already has the shortcut of %1").arg(targetName);
    if (view.outcome == BiasPath::Outcome::Unreachable)
        return QObject::tr("Cannot be moved to %1").arg(targetName);
    return {};
}

} // namespace biaslens
