#pragma once

#include "core/dataset/DataSource.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace biaslens {

/// How DICOM files, slides and arrays become images. Shows only the choices that the files call for.
class ReadingForm : public QWidget {
    Q_OBJECT
public:
    explicit ReadingForm(QWidget* parent = nullptr);

    void setOptions(const ReadOptions& options);
    ReadOptions options() const;
    void showOptionsFor(const QStringList& paths);

signals:
    void changed();

private:
    QComboBox* m_window;
    QWidget* m_slideRow;
    QDoubleSpinBox* m_magnification;
    QSpinBox* m_tileSize;
    QSpinBox* m_tilesPerSlide;
    QCheckBox* m_annotations;
    QSpinBox* m_labelIndex;
    QWidget* m_channelRow;
    QLineEdit* m_channels;
};

} // namespace biaslens
