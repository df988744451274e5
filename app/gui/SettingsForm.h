#pragma once

#include "core/training/Training.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace biaslens {

/// The settings of the next run.
class SettingsForm : public QWidget {
    Q_OBJECT
public:
    explicit SettingsForm(QWidget* parent = nullptr);

    RunSettings settings() const;
    void setSettings(const RunSettings& settings);

private:
    QComboBox* m_method;
    QComboBox* m_network;
    QSpinBox* m_size;
    QSpinBox* m_epochs;
    QDoubleSpinBox* m_rate;
    QSpinBox* m_seed;
    QComboBox* m_device;
    QSpinBox* m_threads;
};

} // namespace biaslens
