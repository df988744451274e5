#include "app/gui/StartStep.h"

#include "app/session/BackboneSetting.h"
#include "app/session/RecentProjects.h"
#include "app/session/Session.h"
#include "core/recipes/DemoSkin.h"
#include "core/recipes/DemoTissue.h"
#include "core/views/Change.h"
#include "core/weights/BackboneStore.h"
#include "widgets/Style.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QListWidget>

namespace biaslens {
namespace {

/// A row of a demo's images per class. The bias follows the class in all columns but the last.
QGridLayout* createDemoIllustration(const QStringList& classNames, cv::Mat (*drawImage)(bool label, int bias, cv::RNG&))
{
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    cv::RNG generator(7);
    for (const int row : {0, 1}) {
        grid->addWidget(new QLabel(classNames[row]), row, 0);
        for (int column = 1; column <= 7; ++column) {
            auto* tile = new QLabel;
            tile->setPixmap(QPixmap::fromImage(toQImage(drawImage(row == 1, column == 7 ? 1 - row : row, generator))));
            tile->setScaledContents(true);
            tile->setFixedSize(90, 90);
            grid->addWidget(tile, row, column);
        }
    }
    grid->setColumnStretch(8, 1);
    return grid;
}

QWidget* createDemoSection(const StartStep::Commands& commands, bool showsRulerDemo)
{
    auto* section = new QWidget;
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    QHBoxLayout* buttonRow = nullptr;
    const auto addButtonRow = [&] { layout->addLayout(buttonRow = new QHBoxLayout); };
    const auto addButton = [&](QPushButton* button, QAction* action) {
        button->setMinimumHeight(36);
        button->setEnabled(action->isEnabled());
        buttonRow->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    };
    if (showsRulerDemo) {
        layout->addLayout(createDemoIllustration(
            {StartStep::tr("nevus"), StartStep::tr("melanoma")},
            [](bool label, int bias, cv::RNG& generator) { return drawSkinImage(label, bias == 1, generator); }));
        layout->addWidget(textLabel(
            StartStep::tr("In the ruler demo’s synthetic images, melanoma nearly always has a ruler beside it. A model "
                          "that learns the ruler looks excellent, and fails on images like the last two.")));
        addButtonRow();
        addButton(named("rulerDemo", primaryButton(StartStep::tr("Try the ruler demo"))), commands.rulerDemo);
        addButton(named("demo", new QPushButton(StartStep::tr("Try the stain demo"))), commands.stainDemo);
        addButtonRow();
    } else {
        layout->addLayout(createDemoIllustration({QObject::tr("normal"), QObject::tr("tumour")}, drawTissueTile));
        layout->addWidget(textLabel(
            StartStep::tr("In the demo’s synthetic tiles, tumour is nearly always stained purple. A model that "
                          "learns the colour looks excellent, and fails on tiles like the last two.")));
        addButtonRow();
        addButton(named("demo", primaryButton(StartStep::tr("Try the demo"))), commands.stainDemo);
    }
    addButton(new QPushButton(StartStep::tr("Open a folder of images…")), commands.directory);
    addButton(new QPushButton(StartStep::tr("Open a label table…")), commands.table);
    addButton(new QPushButton(StartStep::tr("Open a project…")), commands.project);
    return section;
}

} // namespace

StartStep::StartStep(Session& session, const Commands& commands)
    : m_commands(commands), m_demoSection(new QWidget), m_recentBox(new QWidget), m_recent(new QListWidget)
{
    auto* recentLayout = new QVBoxLayout(m_recentBox);
    recentLayout->setContentsMargins({});
    recentLayout->addWidget(headingLabel(tr("Recent projects")));
    recentLayout->addWidget(m_recent);
    m_recent->setMaximumHeight(130);
    m_recent->setAccessibleName(tr("Recent projects"));
    connect(m_recent, &QListWidget::itemActivated, this,
            [&session](const QListWidgetItem* item) { session.open(item->data(Qt::UserRole).toString()); });

    auto* column = new QWidget;
    column->setFixedWidth(750);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(12);
    layout->addWidget(headingLabel(tr("Would a model learn the disease, or the scanner?"), 1.9));
    layout->addWidget(textLabel(tr("BiasLens finds the shortcut in your labelled images, shows it as a change to those "
                                   "images, and trains a classifier that ignores it. Nothing leaves this computer.")));
    layout->addWidget(m_demoSection);
    layout->addWidget(textLabel(tr("Or drop a folder with one folder per class, or a table of files and labels, here. "
                                   "It may hold photos, DICOM, slides or volumes.")));
    layout->addWidget(m_recentBox);
    layout->insertStretch(0, 1);
    layout->addStretch(2);
    auto* outer = new QHBoxLayout(this);
    outer->addWidget(column);
    updateDemoSection();
    connect(&session, &Session::backboneChanged, this, &StartStep::updateDemoSection);
}

/// The ruler demo comes first if a backbone can find its object.
void StartStep::updateDemoSection()
{
    const bool hasBackbone = isBackboneAvailable(getBackboneRequest());
    if (std::exchange(m_showsRulerDemo, hasBackbone) == hasBackbone)
        return;
    QWidget* section = createDemoSection(m_commands, hasBackbone);
    delete m_demoSection->parentWidget()->layout()->replaceWidget(m_demoSection, section);
    delete std::exchange(m_demoSection, section);
    // A new widget would otherwise come last in the tab order.
    QWidget* previous = m_recent;
    const QList<QPushButton*> buttons = section->findChildren<QPushButton*>();
    for (QPushButton* button : buttons)
        setTabOrder(std::exchange(previous, button), button);
    setTabOrder(previous, m_recent);
}

void StartStep::showEvent(QShowEvent*)
{
    m_recent->clear();
    for (const QString& path : recentProjects()) {
        auto* item = new QListWidgetItem(QFileInfo(path).completeBaseName() + "   " + QFileInfo(path).path(), m_recent);
        item->setData(Qt::UserRole, path);
    }
    m_recentBox->setVisible(m_recent->count() > 0);
}

} // namespace biaslens
