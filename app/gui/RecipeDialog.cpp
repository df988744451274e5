#include "app/gui/RecipeDialog.h"

#include "app/gui/PathField.h"
#include "core/recipes/RemoteSets.h"
#include "widgets/Style.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QUrl>

namespace biaslens {

std::optional<RecipeOptions> askForRecipe(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Make a Data Set with a Known Shortcut"));
    dialog.setMinimumWidth(560);
    auto* recipe = named("recipe", new QComboBox);
    recipe->addItems(recipeNames());
    auto* source =
        new PathField(PathField::Accepts::DirectoryOrTable, QObject::tr("The data that the recipe starts from"));
    auto* remote = new QComboBox;
    remote->addItem(QObject::tr("Nothing"));
    for (const QString& name : remoteSetNames())
        remote->addItem(QObject::tr("%1, from %2").arg(name, QUrl(remoteSet(name).address).host()), name);
    auto* conflicting = new QDoubleSpinBox;
    conflicting->setRange(0, 100);
    conflicting->setValue(2);
    conflicting->setSuffix("%");
    auto* bias = named("bias", new QComboBox);
    bias->addItems(plantedBiasNames());
    auto* secondBias = named("secondBias", new QComboBox);
    secondBias->addItem(QObject::tr("Nothing"));
    for (const QString& name : plantedBiasNames())
        secondBias->addItem(name, ',' + name);
    auto* marked = new QLineEdit;
    marked->setPlaceholderText(QObject::tr("The last"));
    auto* strength = new QDoubleSpinBox;
    strength->setRange(0.05, 4);
    strength->setSingleStep(0.1);
    strength->setValue(1);
    auto* seed = new QSpinBox;
    seed->setRange(0, 1'000'000'000);
    auto* out = new PathField(PathField::Accepts::Directory, QObject::tr("A new or empty folder"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(&dialog);
    form->addRow(QObject::tr("&Recipe"), recipe);
    form->addRow(QObject::tr("&Source"), source);
    form->addRow(QObject::tr("&Download"), remote);
    form->addRow(QObject::tr("&Plant"), bias);
    form->addRow(QObject::tr("A&lso plant"), secondBias);
    form->addRow(QObject::tr("In the &class"), marked);
    form->addRow(QObject::tr("S&trength"), strength);
    form->addRow(QObject::tr("Images &against the shortcut"), conflicting);
    form->addRow(QObject::tr("S&eed"), seed);
    form->addRow(QObject::tr("&Write to"), out);
    form->addRow(buttons);

    const auto refresh = [&] {
        source->setEnabled(!isDemoRecipe(recipe->currentText()));
        remote->setEnabled(source->isEnabled() && recipe->currentText() != "camelyon17");
        for (QWidget* field : std::array<QWidget*, 4>{bias, secondBias, marked, strength})
            field->setEnabled(recipe->currentText() == "planted");
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!out->path().isEmpty());
    };
    refresh();
    QObject::connect(recipe, &QComboBox::currentIndexChanged, &dialog, refresh);
    QObject::connect(out, &PathField::changed, &dialog, refresh);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return RecipeOptions{
        recipe->currentText(), {source->path()},  conflicting->value() / 100,
        seed->value(),         out->path(),       bias->currentText() + secondBias->currentData().toString(),
        marked->text(),        strength->value(), remote->isEnabled() ? remote->currentData().toString() : QString()};
}

} // namespace biaslens
