#pragma once

#include <QWidget>

namespace biaslens {

class Thumbnails;

/// Some thumbnails of every class, one class under the other, where a difference between them is easy to see.
class ClassSheet : public QWidget {
    Q_OBJECT
public:
    struct Section {
        QString name;
        QString counts;
        std::vector<int> images;
    };

    explicit ClassSheet(Thumbnails& thumbnails, QWidget* parent = nullptr);

    void setSections(std::vector<Section> sections);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int sectionHeight(int lines) const;

    Thumbnails& m_thumbnails;
    std::vector<Section> m_sections;
};

} // namespace biaslens
