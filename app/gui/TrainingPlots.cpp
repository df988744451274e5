#include "app/gui/TrainingPlots.h"

#include "core/report/RunText.h"
#include "widgets/CurvePlot.h"
#include "widgets/Style.h"

#include <QGridLayout>

namespace biaslens {

TrainingPlots::TrainingPlots(QWidget* parent)
    : QWidget(parent), m_plots{{"balanced", named("balanced", new CurvePlot({}, CurvePlot::Scale::Share))},
                               {"accuracy", new CurvePlot(tr("Plain accuracy, %"), CurvePlot::Scale::Share)},
                               {"loss", named("loss", new CurvePlot(tr("Loss"), CurvePlot::Scale::Logarithmic))}}
{
    QLabel* help =
        textLabel(tr("With dots: held-out images. Thin: training images. Plain accuracy rewards the shortcut; "
                     "balanced accuracy gives the images that go against it an equal say."));
    help->setForegroundRole(QPalette::PlaceholderText);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_plots["balanced"], 0, 0);
    grid->addWidget(m_plots["accuracy"], 0, 1);
    grid->addWidget(m_plots["loss"], 0, 2);
    grid->addWidget(help, 1, 0, 1, 3);
    grid->setRowStretch(0, 1);
}

void TrainingPlots::reset(int classCount, const QString& balancedLabel)
{
    replace({});
    m_plots["balanced"]->setChance(1.0 / classCount);
    m_plots["balanced"]->setTitle(balancedLabel + ", %");
}

void TrainingPlots::replace(const std::vector<CurvePoint>& points)
{
    for (const auto& [kind, plot] : m_plots)
        plot->clear();
    add(points);
}

void TrainingPlots::add(const std::vector<CurvePoint>& points)
{
    std::map<std::string, std::pair<QString, QColor>> looks{{"reconstruction", {tr("Reconstruction"), seriesColour(3)}},
                                                            {"divergence", {tr("KL divergence"), seriesColour(4)}},
                                                            {"total", {tr("Total"), quietTextColour(palette())}}};
    const std::map<std::string, QString> cues{{"colour", tr("Shortcut: colour")},
                                              {"patches", tr("Shortcut: patches")},
                                              {"place", tr("Shortcut: place")},
                                              {"texture", tr("Shortcut: texture")}};
    for (int colour = 2; const auto& [cue, name] : cues)
        looks[cue] = {name, seriesColour(colour++)};
    for (const Classifier classifier : allClassifiers)
        looks[getKey(classifier)] = {getClassifierName(classifier), classifierColour(classifier)};
    for (const CurvePoint& point : points) {
        const std::size_t dot = point.series.find('.');
        const std::string term = point.series.substr(dot + 1);
        const auto& [name, colour] =
            looks.try_emplace(term, QString::fromStdString(term), seriesColour(5)).first->second;
        if (const auto plot = m_plots.find(point.series.substr(0, dot)); plot != m_plots.end())
            plot->second->add(name, colour, point.validation, point.epoch, point.value);
    }
}

} // namespace biaslens
