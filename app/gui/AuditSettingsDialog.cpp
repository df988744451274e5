#include "app/gui/AuditSettingsDialog.h"

#include "core/onnx/OnnxPreprocessing.h"
#include "core/report/AuditText.h"
#include "widgets/Style.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace biaslens {

void askForAuditSettings(QWidget* parent, const AuditRequest& request, const QStringList& projectClasses,
                         const QString& reason, const std::function<void(const AuditRequest&)>& accept)
{
    auto* dialog = named("auditSettings", new QDialog(parent));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Audit %1").arg(getPredictorName(request, {})));
    dialog->setMinimumWidth(520);

    auto* preprocessing = named("preprocessing", new QComboBox);
    preprocessing->addItem(QObject::tr("As the model declares"), QString());
    const QStringList descriptions{QObject::tr("ImageNet mean and deviation (most PyTorch models)"),
                                   QObject::tr("0 to 1"), QObject::tr("−1 to 1 (ViT, Inception, MobileNet)"),
                                   QObject::tr("0 to 255 (models that rescale by themselves)")};
    for (int preset = 0; preset < normalizationPresets.size(); ++preset)
        preprocessing->addItem(descriptions[preset], normalizationPresets[preset]);
    preprocessing->setCurrentIndex(preprocessing->findData(request.preprocessing));
    auto* inputSize = named("inputSize", new QSpinBox);
    inputSize->setRange(0, maxModelInputSize);
    inputSize->setSpecialValueText(QObject::tr("As the model declares"));
    inputSize->setValue(request.inputSize);
    auto* classes = named("outputClasses", new QLineEdit(request.classes.join(", ")));
    classes->setPlaceholderText(projectClasses.join(", "));
    classes->setToolTip(QObject::tr("The class of each output, in order, separated by commas"));
    auto* scores = named("scoreType", new QComboBox);
    scores->addItems({QObject::tr("automatic"), QObject::tr("logits"), QObject::tr("probabilities")});
    scores->setCurrentIndex(static_cast<int>(request.scoreType));
    auto* split = named("auditSplit", new QComboBox);
    for (const AuditSplit choice : {AuditSplit::Auto, AuditSplit::Test, AuditSplit::Validation, AuditSplit::All})
        split->addItem(getAuditSplitName(choice));
    split->setCurrentIndex(static_cast<int>(request.split));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(dialog);
    if (!reason.isEmpty())
        form->addRow(named("settingsReason", textLabel(reason)));
    const auto addField = [&](const QString& label, QWidget* field, bool isShown) {
        form->addRow(label, field);
        form->setRowVisible(field, isShown);
    };
    addField(QObject::tr("Pixel values"), preprocessing, request.type == PredictorType::Model);
    addField(QObject::tr("Input size"), inputSize, request.type == PredictorType::Model);
    addField(QObject::tr("Classes"), classes, request.type != PredictorType::Classifier);
    addField(QObject::tr("Scores"), scores, request.type != PredictorType::Classifier);
    addField(QObject::tr("Images"), split, true);
    form->addRow(buttons);

    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        AuditRequest edited = request;
        edited.preprocessing = preprocessing->currentData().toString();
        edited.inputSize = inputSize->value();
        edited.classes.clear();
        for (const QString& name : classes->text().trimmed().split(',', Qt::SkipEmptyParts))
            edited.classes += name.trimmed();
        edited.scoreType = static_cast<ScoreType>(scores->currentIndex());
        edited.split = static_cast<AuditSplit>(split->currentIndex());
        accept(edited);
    });
    dialog->open();
}

} // namespace biaslens
