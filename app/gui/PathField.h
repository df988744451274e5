#pragma once

#include <QWidget>

class QLineEdit;

namespace biaslens {

/// A path that can be typed, dropped or browsed for.
class PathField : public QWidget {
    Q_OBJECT
public:
    enum class Accepts { Directory, DirectoryOrTable };

    PathField(Accepts accepts, const QString& placeholder, QWidget* parent = nullptr);

    QString path() const;
    void setPath(const QString& path);

signals:
    void changed();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLineEdit* m_edit;
};

} // namespace biaslens
