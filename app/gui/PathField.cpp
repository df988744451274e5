#include "app/gui/PathField.h"

#include "app/gui/Drops.h"
#include "app/gui/FileDialogs.h"

#include <QAccessible>
#include <QDropEvent>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace biaslens {

PathField::PathField(Accepts accepts, const QString& placeholder, QWidget* parent)
    : QWidget(parent), m_edit(new QLineEdit)
{
    m_edit->setPlaceholderText(placeholder);
    m_edit->setClearButtonEnabled(true);
    connect(m_edit, &QLineEdit::textChanged, this, &PathField::changed);
    setFocusProxy(m_edit);
    // A screen reader announces the edit, but a form gives its label to the whole field, and only later.
    QMetaObject::invokeMethod(
        this,
        [this] { m_edit->setAccessibleName(QAccessible::queryAccessibleInterface(this)->text(QAccessible::Name)); },
        Qt::QueuedConnection);
    m_edit->setAcceptDrops(false);
    setAcceptDrops(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_edit, 1);
    const auto addButton = [&](const QString& text, const std::function<QString()>& ask) {
        auto* button = new QPushButton(text);
        layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, ask] {
            if (const QString chosen = ask(); !chosen.isEmpty())
                setPath(chosen);
        });
    };
    addButton(tr("Folder…"), [this] { return askForDirectory(this, tr("Choose a Folder")); });
    if (accepts == Accepts::DirectoryOrTable)
        addButton(tr("File…"), [this] { return askForTable(this); });
}

QString PathField::path() const
{
    return m_edit->text();
}

void PathField::setPath(const QString& path)
{
    m_edit->setText(path);
}

void PathField::dragEnterEvent(QDragEnterEvent* event)
{
    if (droppedPaths(*event->mimeData()).size() == 1)
        event->acceptProposedAction();
}

void PathField::dropEvent(QDropEvent* event)
{
    setPath(droppedPaths(*event->mimeData()).value(0));
}

} // namespace biaslens
