#include "app/gui/SettingsForm.h"

#include "core/training/Training.h"
#include "widgets/Style.h"

#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>

namespace biaslens {
namespace {

QComboBox* choiceBox(const std::vector<std::string>& choices)
{
    auto* box = new QComboBox;
    for (const std::string& choice : choices)
        box->addItem(QString::fromStdString(choice));
    return box;
}

/// The step below `minimum` means "auto".
QSpinBox* autoSpinBox(int minimum, int maximum)
{
    auto* box = new QSpinBox;
    box->setRange(minimum - 1, maximum);
    box->setSpecialValueText(QObject::tr("auto"));
    return box;
}

} // namespace

SettingsForm::SettingsForm(QWidget* parent)
    : QWidget(parent), m_method(named("method", choiceBox(methodNames()))),
      m_network(named("network", choiceBox({"auto", "mlp", "resnet"}))),
      m_size(named("size", autoSpinBox(minWorkingSize, maxWorkingSize))),
      m_epochs(named("epochs", autoSpinBox(1, 10'000))), m_rate(named("rate", new QDoubleSpinBox)),
      m_seed(new QSpinBox), m_device(choiceBox({"auto", "cpu", "cuda"})), m_threads(autoSpinBox(1, 1024))
{
    m_rate->setDecimals(5);
    m_rate->setRange(0, 1000);
    m_rate->setSingleStep(0.0005);
    m_rate->setSpecialValueText(tr("auto"));
    m_seed->setRange(0, 1'000'000'000);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    int count = 0;
    const auto add = [&](const QString& name, QWidget* field, const QString& help) {
        auto* label = new QLabel(name);
        label->setBuddy(field);
        field->setToolTip(help);
        grid->addWidget(label, count % 2, count / 2 * 2, Qt::AlignRight);
        grid->addWidget(field, count % 2, count / 2 * 2 + 1);
        grid->setColumnStretch(count++ / 2 * 2 + 1, 1);
    };
    add(tr("Method"), m_method,
        tr("compact takes about a minute. thesis is the published method, and takes hours for photographs without a "
           "GPU. vanilla, lff and disent are its baselines, and draw no pictures."));
    add(tr("Network"), m_network,
        tr("For all but compact: mlp suits small drawings on black, and resnet suits photographs."));
    add(tr("Working size"), m_size, tr("Images are resized to a square of this many pixels, with nothing cropped."));
    add(tr("Epochs"), m_epochs, tr("An epoch is one pass over the training images. thesis may stop sooner."));
    add(tr("Learning rate"), m_rate, tr("Lower it if training diverges."));
    add(tr("Seed"), m_seed, tr("On the CPU, the same seed and number of threads give the same run."));
    add(tr("Device"), m_device, tr("auto uses an NVIDIA GPU if there is one."));
    add(tr("Threads"), m_threads, tr("auto uses one per processor core."));
    connect(m_method, &QComboBox::currentTextChanged, this,
            [this](const QString& method) { m_network->setEnabled(method != "compact"); });
    m_network->setEnabled(m_method->currentText() != "compact");
    setSettings({});
}

RunSettings SettingsForm::settings() const
{
    const auto getValue = [](const QSpinBox* box) { return box->value() == box->minimum() ? 0 : box->value(); };
    return {.method = m_method->currentText().toStdString(),
            .network = m_network->isEnabledTo(this) ? m_network->currentText().toStdString() : "auto",
            .size = getValue(m_size),
            .epochs = getValue(m_epochs),
            .learningRate = m_rate->value(),
            .seed = m_seed->value(),
            .device = m_device->currentText().toStdString(),
            .threads = getValue(m_threads)};
}

void SettingsForm::setSettings(const RunSettings& settings)
{
    m_method->setCurrentText(QString::fromStdString(settings.method));
    m_network->setCurrentText(QString::fromStdString(settings.network));
    m_size->setValue(settings.size);
    m_epochs->setValue(settings.epochs);
    m_rate->setValue(settings.learningRate);
    m_seed->setValue(settings.seed);
    m_device->setCurrentText(QString::fromStdString(settings.device));
    m_threads->setValue(settings.threads);
}

} // namespace biaslens
