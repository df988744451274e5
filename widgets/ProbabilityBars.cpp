#include "widgets/ProbabilityBars.h"

#include "core/common/Format.h"
#include "core/report/RunText.h"
#include "widgets/Style.h"

#include <QPainter>

namespace biaslens {

ProbabilityBars::ProbabilityBars(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Probabilities"));
    setToolTip(tr("The shortcut classifier reads the bias latent, which the slider moves. The other classifiers look "
                  "at the original with the change added."));
}

void ProbabilityBars::setPredictionChanges(std::vector<PredictionChange> predictionChanges, const QStringList& classes,
                                           int label, int target)
{
    m_opinions = std::move(predictionChanges);
    m_classes = classes;
    m_label = label;
    m_target = target;
    const auto linesEach = static_cast<int>(1 + std::min<qsizetype>(3, classes.size()));
    setMinimumHeight((1 + static_cast<int>(m_opinions.size()) * linesEach) * lineHeight());
    update();
}

/// The image's class, the target, and the strongest of the others.
std::vector<int> ProbabilityBars::classesShown(const PredictionChange& change) const
{
    std::vector<int> shown{m_label};
    if (m_target != m_label)
        shown.push_back(m_target);
    Probabilities strength = change.after;
    std::ranges::transform(strength, change.before, strength.begin(), std::plus{});
    strength[m_label] = strength[m_target] = -1;
    if (std::ssize(shown) < m_classes.size())
        shown.push_back(findMostLikelyClass(strength));
    return shown;
}

void ProbabilityBars::paintEvent(QPaintEvent*)
{
    if (m_opinions.empty())
        return;
    QPainter painter(this);
    const int third = width() / 3;
    const auto box = [&](int line, int column) {
        return QRect(column * third, line * lineHeight(), third - 4, lineHeight() - 2);
    };
    painter.setPen(quietTextColour(palette()));
    painter.drawText(box(0, 1), Qt::AlignCenter, tr("original"));
    painter.drawText(box(0, 2), Qt::AlignCenter, tr("changed"));
    painter.setPen(palette().color(QPalette::WindowText));
    QFont bold = font();
    bold.setBold(true);
    int line = 1;
    for (const PredictionChange& change : m_opinions) {
        const auto [name, colour] = m_predictor.value_or(std::pair(
            tr("%1 classifier").arg(getClassifierName(change.classifier)), classifierColour(change.classifier)));
        painter.setFont(bold);
        painter.drawText(box(line++, 0), Qt::AlignVCenter | Qt::TextDontClip, name);
        painter.setFont(font());
        for (const int shown : classesShown(change)) {
            painter.drawText(box(line, 0), Qt::AlignVCenter,
                             fontMetrics().elidedText(m_classes[shown], Qt::ElideRight, third - 4));
            for (const int column : {1, 2}) {
                const float probability = (column == 1 ? change.before : change.after)[shown];
                const QRectF bar = box(line, column);
                painter.fillRect(bar, palette().base());
                painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * probability, bar.height())),
                                 blend(palette().color(QPalette::Base), colour, 0.5F));
                painter.drawText(bar, Qt::AlignCenter, formatPercent(probability));
            }
            ++line;
        }
    }
}

} // namespace biaslens
