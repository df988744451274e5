#pragma once

#include "app/gui/MainWindow.h"
#include "tests/Support.h"
#include "widgets/PictureGrid.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>

namespace biaslens::test {

/// Drives the real window with the mouse and the keyboard.
class WindowDriver {
protected:
    static constexpr int patience = 300'000;
    std::unique_ptr<MainWindow> m_window;

    template <typename Widget>
    Widget* find(const QString& name = {}) const
    {
        return m_window->findChild<Widget*>(name);
    }
    bool click(const QString& name) const
    {
        auto* button = find<QAbstractButton>(name);
        const bool usable = button && button->isVisible() && button->isEnabled();
        if (usable)
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
        return usable;
    }
    static void clickRow(QListView* list, int row, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, modifiers,
                          list->visualRect(list->model()->index(row, 0)).center());
    }
    void goTo(MainWindow::Step step) const { clickRow(find<QListWidget>("steps"), step); }
    bool isIdle() const { return m_window->session().getJobs().isIdle(); }
    const PictureGrid::Content& pictures() const { return find<PictureGrid>("grid")->content(); }

    void drop(const QString& path) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &enter);
        QApplication::sendEvent(m_window.get(), &dropped);
    }
    static void answerFileDialog(const QString& path)
    {
        QTimer::singleShot(10, [path] {
            if (!QApplication::activeModalWidget()) {
                answerFileDialog(path);
                return;
            }
            auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
    }

    bool openWindow()
    {
        m_window = std::make_unique<MainWindow>();
        m_window->show();
        m_window->activateWindow();
        return QTest::qWaitForWindowActive(m_window.get());
    }
};

} // namespace biaslens::test
