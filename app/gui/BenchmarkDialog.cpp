#include "app/gui/BenchmarkDialog.h"

#include "app/gui/PathField.h"
#include "app/session/Session.h"
#include "core/experiment/GridReport.h"
#include "widgets/Style.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace biaslens {
namespace {

std::vector<QCheckBox*> addTicks(QFormLayout& form, const QString& title, const QStringList& names)
{
    auto* row = new QHBoxLayout;
    std::vector<QCheckBox*> boxes;
    for (const QString& name : names) {
        row->addWidget(boxes.emplace_back(new QCheckBox(name)));
        boxes.back()->setChecked(true);
    }
    row->addStretch();
    form.addRow(title, row);
    return boxes;
}

template <typename List>
List ticked(const List& all, const std::vector<QCheckBox*>& boxes)
{
    List chosen;
    for (std::size_t index = 0; index < boxes.size(); ++index)
        if (boxes[index]->isChecked())
            chosen.push_back(all[index]);
    return chosen;
}

} // namespace

void askForBenchmark(QWidget* parent, Session& session)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Reproduce the Thesis’s Tables"));
    dialog.setMinimumWidth(620);
    auto* form = new QFormLayout(&dialog);
    form->addRow(
        textLabel(QObject::tr("Each run takes minutes on Colored MNIST. On the other two, all but compact need a GPU. "
                              "If you cancel, the same choices go on from there.")));
    std::map<QString, PathField*> sources;
    for (const auto& [set, source] :
         {std::pair("colored-mnist", "MNIST"), {"corrupted-cifar10", "CIFAR-10"}, {"camelyon17", "Camelyon17"}})
        form->addRow(source, sources[set] = new PathField(PathField::Accepts::Directory,
                                                          QObject::tr("Its folder; empty to leave it out")));
    GridPlan plan;
    QStringList percents;
    for (const double ratio : plan.ratios)
        percents += QLocale().toString(100 * ratio) + '%';
    const auto ratios = addTicks(*form, QObject::tr("Against the bias"), percents);
    const auto methods = addTicks(*form, QObject::tr("Methods"), plan.methods);
    auto* seeds = new QSpinBox;
    seeds->setRange(1, 100);
    seeds->setValue(plan.seeds);
    auto* out = new PathField(PathField::Accepts::Directory, QObject::tr("A folder for the results"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(QObject::tr("&Seeds"), seeds);
    form->addRow(QObject::tr("&Write to"), out);
    form->addRow(buttons);
    buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    QObject::connect(out, &PathField::changed, &dialog,
                     [&] { buttons->button(QDialogButtonBox::Ok)->setEnabled(!out->path().isEmpty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return;

    plan = {{}, ticked(plan.ratios, ratios), ticked(plan.methods, methods), seeds->value()};
    for (const auto& [set, field] : sources)
        if (!field->path().isEmpty())
            plan.sets[set] = field->path();
    session.exportTo(out->path(), [plan](const QString& directory, const Progress& progress) {
        const Grid grid(directory, plan);
        for (const QString& set : plan.sets.keys()) { // so that the tables grow while it runs
            std::vector<GridCell> cells = plan.cells();
            std::erase_if(cells, [&](const GridCell& cell) { return cell.set != set; });
            grid.run(cells, {}, progress);
            writeGridReport(grid);
        }
    });
}

} // namespace biaslens
