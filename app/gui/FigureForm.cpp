#include "app/gui/FigureForm.h"

#include "app/session/Session.h"
#include "core/common/Format.h"
#include "core/workflow/PicturePanels.h"
#include "widgets/Style.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QRadioButton>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QSpinBox>
#include <QTableWidget>

namespace biaslens {
namespace {

constexpr std::array rowOrder{Picture::Original,    Picture::Reconstruction, Picture::Swapped,    Picture::Perturbed,
                              Picture::Transferred, Picture::Difference,     Picture::Counterpart};

QSpinBox* numberBox(int minimum, int maximum, const QString& suffix = {})
{
    auto* box = new QSpinBox;
    box->setRange(minimum, maximum);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    return box;
}

/// Its items move by dragging, or with Alt and the arrow keys. `changed` runs once the list is at rest.
QListWidget* orderedList(const char* name, const QString& title, const std::function<void()>& changed)
{
    auto* list = named(name, new QListWidget);
    list->setAccessibleName(title);
    list->setToolTip(QObject::tr("Drag to reorder, or press Alt with an arrow key."));
    list->setDragDropMode(QAbstractItemView::InternalMove);
    QObject::connect(list->model(), &QAbstractItemModel::rowsMoved, list, changed, Qt::QueuedConnection);
    for (const auto& [key, offset] : {std::pair(Qt::Key_Up, -1), {Qt::Key_Down, 2}})
        new QShortcut(
            Qt::ALT | key, list, list,
            [list, step = offset] { list->model()->moveRow({}, list->currentRow(), {}, list->currentRow() + step); },
            Qt::WidgetShortcut);
    return list;
}

} // namespace

FigureForm::FigureForm(Session& session)
    : m_session(session), m_layout(named("layout", new QComboBox)), m_pinned(new QRadioButton),
      m_random(named("random", new QRadioButton(tr("Images drawn at random")))), m_pinsBox(new QWidget),
      m_pins(orderedList("pins", tr("Pinned views"), [this] { readPins(); })), m_randomBox(new QWidget),
      m_count(numberBox(1, maxPanelViews)), m_seed(numberBox(0, 1'000'000'000)),
      m_overshoot(numberBox(0, qRound(100 * maxOvershoot), "%")), m_preset(named("preset", new QComboBox)),
      m_width(numberBox(0, 0, tr(" mm"))), m_title(named("title", new QLineEdit)),
      m_panels(orderedList("panels", tr("Panels"), [this] { readPanels(); })), m_column(new QComboBox),
      m_labels(named("labels", new QTableWidget(0, 1)))
{
    addTab(makePicturesPage(), tr("Pictures"));
    addTab(makePanelsPage(), tr("Page"));
    addTab(m_labels, tr("Labels"));
    m_labels->setAccessibleName(tr("Labels"));
    m_labels->setHorizontalHeaderLabels({tr("Type to reword; clear to restore")});
    m_labels->horizontalHeader()->setStretchLastSection(true);
    m_labels->verticalHeader()->hide();
    m_labels->setTabKeyNavigation(false);

    const auto readForm = [this] {
        edit([this](FigurePlan& plan) {
            plan.layout = m_layout->currentData().toString();
            plan.random = m_random->isChecked();
            plan.count = m_count->value();
            plan.seed = m_seed->value();
            plan.overshoot = m_overshoot->value() / 100.0;
            plan.rows.clear();
            std::ranges::copy_if(rowOrder, std::back_inserter(plan.rows),
                                 [this](Picture row) { return m_rows[row]->isChecked(); });
            plan.title = m_title->text();
            plan.column = m_column->currentData().toString();
            const QString preset = m_preset->currentData().toString();
            plan.widthMm = preset == plan.preset ? m_width->value() : FigureStyle::preset(preset).widthMm;
            plan.preset = preset;
        });
    };
    for (QSpinBox* box : findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, readForm);
    for (QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, this, readForm);
    for (QAbstractButton* button : findChildren<QAbstractButton*>())
        if (button->isCheckable())
            connect(button, &QAbstractButton::clicked, this, readForm);
    connect(m_title, &QLineEdit::textEdited, this, readForm);
    connect(m_panels, &QListWidget::itemChanged, this, [this] {
        if (!m_showing)
            QMetaObject::invokeMethod(this, &FigureForm::readPanels, Qt::QueuedConnection);
    });
    connect(m_labels, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        edit([item](FigurePlan& plan) {
            plan.labels[item->data(Qt::UserRole).toString()] = item->text().simplified();
            plan.labels.removeIf(
                [](const auto& entry) { return entry.value().isEmpty() || entry.value() == entry.key(); });
        });
    });
    connect(&session.thumbnails(), &Thumbnails::loaded, this, [this] {
        for (int row = 0; isVisible() && row < m_pins->count(); ++row) {
            QListWidgetItem* item = m_pins->item(row);
            item->setIcon(m_session.thumbnails().get(m_plan.pins.at(item->data(Qt::UserRole).toInt()).image));
        }
    });
}

QWidget* FigureForm::makePicturesPage()
{
    for (const auto& [key, name] : figureLayouts())
        m_layout->addItem(name, key);
    m_layout->setAccessibleName(tr("Layout"));
    m_pins->setIconSize({28, 28});
    auto* remove = new QPushButton(tr("Remove"));
    connect(remove, &QPushButton::clicked, this, [this] {
        delete m_pins->currentItem();
        readPins();
    });
    auto* pinned = new QVBoxLayout(m_pinsBox);
    pinned->setContentsMargins({});
    pinned->addWidget(m_pins);
    pinned->addWidget(remove, 0, Qt::AlignLeft);
    auto* drawn = new QFormLayout(m_randomBox);
    drawn->setContentsMargins({});
    drawn->addRow(tr("Images"), m_count);
    drawn->addRow(tr("Seed"), m_seed);
    drawn->addRow(tr("Overshoot"), m_overshoot);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    for (QWidget* widget :
         std::array<QWidget*, 6>{m_layout, m_pinned, m_random, m_pinsBox, m_randomBox, headingLabel(tr("Rows"))})
        column->addWidget(widget);
    for (const Picture row : rowOrder)
        column->addWidget(m_rows[row] = new QCheckBox(row == Picture::Perturbed ? tr("Debiased, or shortcut moved")
                                                                                : pictureName(row, true)));
    column->addStretch();
    return page;
}

QWidget* FigureForm::makePanelsPage()
{
    const QStringList names{tr("Any size"), tr("Nature, two columns"), tr("Nature, one column"), tr("PLOS"),
                            tr("Slides")};
    for (int index = 0; index < names.size(); ++index)
        m_preset->addItem(names[index], FigureStyle::presetNames().at(index));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(tr("Made for"), m_preset);
    form->addRow(tr("Width"), m_width);
    form->addRow(tr("Title"), m_title);
    form->addRow(headingLabel(tr("Panels")));
    form->addRow(m_panels);
    form->addRow(tr("Groups by"), m_column);
    return page;
}

void FigureForm::setPlan(const FigurePlan& plan)
{
    const QScopedValueRollback showing(m_showing, true);
    m_plan = plan;
    showPins();
    showPanels();
    m_layout->setCurrentIndex(m_layout->findData(plan.layout));
    m_count->setValue(plan.count);
    m_seed->setValue(plan.seed);
    m_overshoot->setValue(qRound(100 * plan.overshoot));
    for (const auto& [row, box] : m_rows) {
        box->setChecked(std::ranges::count(plan.rows, row) > 0);
        box->setEnabled((!box->isChecked() || plan.rows.size() > 1) &&
                        (plan.layout == "rows" || row == Picture::Transferred));
    }
    if (m_title->text() != plan.title)
        m_title->setText(plan.title);
    const FigureStyle style = FigureStyle::preset(plan.preset);
    m_preset->setCurrentIndex(m_preset->findData(plan.preset));
    m_width->setRange(qRound(style.minWidthMm), qRound(style.maxWidthMm));
    m_width->setValue(qRound(plan.widthMm));
}

void FigureForm::showPins()
{
    m_pinned->setText(m_plan.pins.empty() ? tr("Pinned views (pin some in Explore)")
                                          : tr("Pinned views (%1)").arg(m_plan.pins.size()));
    m_pinned->setEnabled(!m_plan.pins.empty());
    (m_plan.drawsAtRandom() ? m_random : m_pinned)->setChecked(true);
    m_pinsBox->setVisible(!m_plan.drawsAtRandom());
    m_randomBox->setVisible(m_plan.drawsAtRandom());
    const int current = m_pins->currentRow();
    m_pins->clear();
    for (const ViewRequest& pin : m_plan.pins) {
        auto* item =
            new QListWidgetItem(m_session.thumbnails().get(pin.image),
                                describeMove(*m_session.study().dataset, pin) + ", " + formatPercent(pin.overshoot));
        item->setData(Qt::UserRole, m_pins->count());
        m_pins->addItem(item);
    }
    m_pins->setCurrentRow(std::clamp(current, 0, std::max(0, m_pins->count() - 1)));
}

void FigureForm::showPanels()
{
    auto choices = figurePanels();
    std::ranges::stable_sort(choices, {},
                             [this](const auto& choice) { return std::size_t(m_plan.panels.indexOf(choice.first)); });
    const QString current = m_panels->currentItem() ? m_panels->currentItem()->text() : QString();
    m_panels->clear();
    for (const auto& [key, name] : choices) {
        auto* item = new QListWidgetItem(name, m_panels);
        item->setData(Qt::UserRole, key);
        item->setCheckState(m_plan.panels.contains(key) ? Qt::Checked : Qt::Unchecked);
        if (name == current)
            m_panels->setCurrentItem(item);
    }
    m_column->clear();
    m_column->addItem(tr("Label"), QString());
    for (const QString& column : m_session.study().dataset ? m_session.study().dataset->columns : QStringList())
        m_column->addItem(column, column);
    m_column->setCurrentIndex(std::max(0, m_column->findData(m_plan.column)));
}

void FigureForm::setLabels(const QStringList& labels)
{
    const QScopedValueRollback showing(m_showing, true);
    m_labels->setRowCount(static_cast<int>(labels.size()));
    for (int row = 0; row < labels.size(); ++row) {
        if (!m_labels->item(row, 0))
            m_labels->setItem(row, 0, new QTableWidgetItem);
        m_labels->item(row, 0)->setData(Qt::UserRole, labels[row]);
        m_labels->item(row, 0)->setText(m_plan.labels.value(labels[row], labels[row]));
    }
}

void FigureForm::edit(const std::function<void(FigurePlan&)>& change)
{
    if (m_showing)
        return;
    FigurePlan plan = m_plan;
    change(plan);
    emit edited(plan);
}

void FigureForm::readPins()
{
    edit([this](FigurePlan& plan) {
        plan.pins.clear();
        for (int row = 0; row < m_pins->count(); ++row)
            plan.pins.push_back(m_plan.pins[m_pins->item(row)->data(Qt::UserRole).toInt()]);
    });
}

void FigureForm::readPanels()
{
    edit([this](FigurePlan& plan) {
        plan.panels.clear();
        for (int row = 0; row < m_panels->count(); ++row)
            if (m_panels->item(row)->checkState() == Qt::Checked)
                plan.panels += m_panels->item(row)->data(Qt::UserRole).toString();
    });
}

} // namespace biaslens
