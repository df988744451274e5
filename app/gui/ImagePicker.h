#pragma once

#include "core/findings/ImageSelection.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace biaslens {

class ThumbnailBrowser;
class Session;

/// The thumbnail browser with its filters.
class ImagePicker : public QWidget {
    Q_OBJECT
public:
    struct Choice {
        int label = anyClass;
        ImageFilter filter = ImageFilter::BothRight;
        std::vector<int> images;
    };

    explicit ImagePicker(Session& session);

    const Choice& choice() const { return m_choice; }
    void setChoice(const Choice& choice);
    /// Filters again by the latest predictions. With nothing picked yet, it picks an image of each of a few classes.
    void refilter();
    bool isEmpty() const;
    /// Until the user chooses a filter again.
    void showOnly(const std::vector<int>& images);

signals:
    void changed();

private:
    void showCount(bool tooMany);

    Session& m_session;
    Choice m_choice;
    std::vector<int> m_sent;
    QComboBox* m_class;
    QComboBox* m_filter;
    ThumbnailBrowser* m_browser;
    QLabel* m_count;
};

} // namespace biaslens
