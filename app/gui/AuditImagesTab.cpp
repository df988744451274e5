#include "app/gui/AuditImagesTab.h"

#include "app/gui/ExportableTable.h"
#include "app/session/Session.h"
#include "core/common/Format.h"
#include "widgets/Style.h"
#include "widgets/TextTable.h"
#include "widgets/ThumbnailBrowser.h"

#include <QBoxLayout>

namespace biaslens {

AuditImagesTab::AuditImagesTab(Session& session, const QString& fileName)
    : m_session(session), m_table(new ExportableTable(session, fileName)), m_caption(textLabel()),
      m_explore(new QPushButton(tr("Show in Explore"))),
      m_gallery(new ThumbnailBrowser(session.thumbnails(), [this](int image) {
          return m_audit ? m_session.study().dataset->images[image].file : QString();
      }))
{
    m_gallery->setAccessibleName(tr("Misclassified images"));
    m_gallery->setCaptions([this](int image) { return getPredictedName(image); });
    auto* rows = m_table->findChild<TextTable*>();
    rows->setSelectionBehavior(QAbstractItemView::SelectRows);
    connect(rows->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { showImages(current.row()); });
    connect(m_explore, &QPushButton::clicked, this, [this] {
        std::vector<int> images = m_gallery->picked(INT_MAX);
        std::ranges::sort(images);
        emit imagesSent(images.empty() ? m_gallery->images() : images);
    });

    m_table->layout()->setContentsMargins({});
    auto* captionRow = new QHBoxLayout;
    captionRow->addWidget(m_caption, 1);
    captionRow->addWidget(m_explore);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_table, 1);
    layout->addLayout(captionRow);
    layout->addWidget(m_gallery, 1);
}

void AuditImagesTab::setContent(std::shared_ptr<const Audit> audit, Table table, const QString& explanation,
                                RowLister listRows)
{
    showImages(-1);
    m_audit = std::move(audit);
    m_listRows = std::move(listRows);
    m_table->setTable(std::move(table), explanation);
    m_table->findChild<TextTable*>()->selectRow(0);
}

void AuditImagesTab::showImages(int tableRow)
{
    std::vector<int> errors;
    for (const int row : tableRow >= 0 ? m_listRows(tableRow) : std::vector<int>())
        if (m_audit->images.isError(row))
            errors.push_back(m_audit->images.indices[row]);
    m_caption->setText(tableRow < 0 ? QString()
                                    : tr("Misclassified on the side with more errors, with the predicted class: %1")
                                          .arg(formatCount(std::ssize(errors))));
    m_explore->setEnabled(!errors.empty() && m_session.study().canDraw());
    m_gallery->setImages(std::move(errors), {});
}

QString AuditImagesTab::getPredictedName(int image) const
{
    if (!m_audit)
        return {};
    const ScoredImages& images = m_audit->images;
    const auto position = std::ranges::lower_bound(images.indices, image);
    return position == images.indices.end()
               ? QString()
               : m_session.study().dataset->classes.value(images.predictions[position - images.indices.begin()]);
}

} // namespace biaslens
