#include "core/figure/FigureFiles.h"
#include "core/workflow/FigureExport.h"
#include "core/workflow/Report.h"
#include "core/workflow/TrainStudy.h"
#include "tests/Support.h"

#include <QImageReader>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <tiffio.h>

namespace biaslens::test {

class FigureTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Study m_study;

    Figure figure(const FigurePlan& plan) const { return buildFigure(m_study, plan, ignoreProgress); }
    PicturePanel pictures(const FigurePlan& plan) const { return std::get<PicturePanel>(figure(plan).panels.at(0)); }
    QByteArray exported(const FigurePlan& plan, const QString& name) const
    {
        exportFigure(m_study, plan, m_scratch.filePath(name), ignoreProgress);
        return readFile(m_scratch.filePath(name));
    }

private slots:
    void initTestCase()
    {
        m_scratch.pets("pets", 40);
        QByteArray table = "file,label,patient,record,site\n";
        for (int i = 0; i < 80; ++i)
            table += QString("pets/%1/%2.png,<b>%1,SECRET%3,SECRET%3,%4\n")
                         .arg(i % 2 ? "cat" : "dog")
                         .arg(i / 2)
                         .arg(i)
                         .arg(i % 3 ? "<script>" : "B")
                         .toUtf8();
        m_study = trainStudy(importStudy(m_scratch.filePath("p.biaslens"),
                                         {m_scratch.write("t.csv", table + "SECRET.png,x,,,\n")}, ignoreProgress),
                             {.epochs = 4}, {}, {});
    }

    void onlyNeutralPicturesAreCalledDebiasedAndGeneratedOnesStayMarked()
    {
        QCOMPARE(pictures({.pins = {{0, 1, 1.02}}}).rowLabels.last(), "Debiased\n(generated)");
        QCOMPARE(pictures({.pins = {{0, 1, 1.02}, {0, 1, 3}}}).rowLabels.last(), "Shortcut moved\n(generated)");
        QCOMPARE(pictures({.pins = {{0, 1, 1.02}}, .labels = {{"Debiased", "Mine"}}}).rowLabels.last(),
                 "Mine\n(generated)");
    }

    void aSeedFixesTheRandomPanel()
    {
        QCOMPARE(figureImage(figure({.seed = 1}), 60), figureImage(figure({.seed = 1}), 60));
        QVERIFY(pictures({.seed = 1}).columns[0].cells[0].image != pictures({.seed = 2}).columns[0].cells[0].image);
        VERIFY_CONTAINS(figure({.seed = 7}).caption, "at random (seed 7)");
        VERIFY_CONTAINS(figure({.pins = {{0, 1}}}).caption, "picked");
    }

    void gridsAndSweepsHaveARowForEachImage()
    {
        const PicturePanel grid = pictures({.pins = {{0, 0, 2}, {0, 1, 2}, {1, 1, 2}}, .layout = "grid"});
        QVERIFY(grid.rowLabels.size() == 2 && grid.columns.size() == 3);
        const PicturePanel sweep = pictures({.pins = {{0, 1 - m_study.dataset->images[0].label}}, .layout = "sweep"});
        QCOMPARE(sweep.columns.at(1).cells[0].image, sweep.columns[0].cells[0].image);
        QVERIFY(sweep.columns.back().cells[0].image != sweep.columns[0].cells[0].image);
    }

    void presetsKeepToTheJournalsRules_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QSizeF>("millimetres");
        QTest::addColumn<QPoint>("points");
        QTest::addColumn<int>("dpi");
        QTest::newRow("nature") << "nature" << QSizeF(183, 170) << QPoint(5, 7) << 450;
        QTest::newRow("nature-single") << "nature-single" << QSizeF(89, 170) << QPoint(5, 7) << 450;
        QTest::newRow("plos") << "plos" << QSizeF(190, 222) << QPoint(8, 12) << 300;
    }
    void presetsKeepToTheJournalsRules()
    {
        QFETCH(QString, preset);
        QFETCH(QSizeF, millimetres);
        QFETCH(QPoint, points);
        QFETCH(int, dpi);
        const FigurePlan plan{
            .widthMm = 0, .title = "T", .preset = preset, .panels = {"pictures", "cues", "bias-map", "region"}};
        const QImage png = QImage::fromData(exported(plan, "f.png"));
        QCOMPARE(qRound(png.dotsPerMeterX() * 0.0254), dpi);
        QVERIFY(std::abs(png.width() * 25.4 / dpi - millimetres.width()) < 0.1 &&
                png.height() * 25.4 / dpi <= millimetres.height());
        int texts = 0;
        for (const auto& size :
             QRegularExpression(R"re(<text[^>]*font-size="(\d+)")re").globalMatch(QString(exported(plan, "f.svg")))) {
            QVERIFY(size.captured(1).toInt() >= 10 * points.x() && size.captured(1).toInt() <= 10 * points.y());
            ++texts;
        }
        QVERIFY(texts > 30);
    }

    void whatCannotFitIsRefused()
    {
        VERIFY_CONTAINS(getErrorMessage([&] {
                            exported({.count = 60, .widthMm = 0, .preset = "nature-single", .layout = "sweep"},
                                     "f.png");
                        }),
                        "170 mm");
        VERIFY_CONTAINS(getErrorMessage([&] { figure({.widthMm = 200, .preset = "plos"}); }), "67 to 190");
        VERIFY_CONTAINS(getErrorMessage([&] { figure({.panels = {"groups"}, .column = "record"}); }),
                        "its values identify patients");
        VERIFY_CONTAINS(getErrorMessage([&] { exported({}, "f.doc"); }), ".png");
    }

    void filesAreLosslessAndTextStaysText()
    {
        const FigurePlan plan{.widthMm = 120, .title = "a<script>&b", .preset = "plos"};
        QVERIFY(QSvgRenderer(exported(plan, "f.svg")).isValid());
        VERIFY_CONTAINS(exported(plan, "f.svg"), "a&lt;script&gt;&amp;b");
        const QByteArray pdf = exported(plan, "f.pdf");
        QVERIFY(pdf.contains("/Image") && pdf.contains("/Font") && !pdf.contains("/DCTDecode"));

        exported(plan, "f.tif");
        exported(plan, "f.png");
        QCOMPARE(cv::norm(decodeImage(m_scratch.filePath("f.tif")), decodeImage(m_scratch.filePath("f.png"))), 0.0);
        const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(
            TIFFOpen(QFile::encodeName(m_scratch.filePath("f.tif")), "r"), TIFFClose);
        std::uint16_t compression = 0;
        std::uint16_t samples = 0;
        float dpi = 0;
        TIFFGetField(tiff.get(), TIFFTAG_COMPRESSION, &compression);
        TIFFGetField(tiff.get(), TIFFTAG_SAMPLESPERPIXEL, &samples);
        TIFFGetField(tiff.get(), TIFFTAG_XRESOLUTION, &dpi);
        QVERIFY(compression == COMPRESSION_LZW && samples == 3 && dpi == 300);
    }

    void theSettingsBesideAnExportRegenerateIt()
    {
        const QByteArray first =
            exported({.count = 3, .seed = 5, .layout = "sweep", .panels = {"loss", "pictures"}}, "a.png");
        QCOMPARE(exported(Json::parse(readFile(m_scratch.filePath("a.png.settings.json")).toStdString()).at("figure"),
                          "b.png"),
                 first);
        VERIFY_CONTAINS(readFile(m_scratch.filePath("a.png.caption.txt")), "(b) Originals");
    }

    void anAnimationGoesThereAndBack()
    {
        exported({.count = 1}, "a.gif");
        QCOMPARE(QImageReader(m_scratch.filePath("a.gif")).imageCount(), 40);
    }

    void aScaleBarShowsARoundLength()
    {
        QImage black(8, 8, QImage::Format_RGB32);
        black.fill(Qt::black);
        writeFigure({FigureStyle::preset("nature"), {}, {PicturePanel{{}, {{{}, {}, {{black, {}, 1, 0.096}}}}}}},
                    m_scratch.filePath("s.svg"));
        VERIFY_CONTAINS(readFile(m_scratch.filePath("s.svg")), "20 µm");
    }

    void aReportEscapesUsersTextAndNamesNoOne()
    {
        writeReport(m_study, m_scratch.filePath("r.html"), {}, ignoreProgress);
        const QString html = readFile(m_scratch.filePath("r.html"));
        for (const char* part :
             {"A strong shortcut", "&lt;script&gt;", "&lt;b&gt;cat", "data:image/png", "Skipped files: 1."})
            VERIFY_CONTAINS(html, part);
        for (const char* part : {"<script", "<b>", "SECRET", "pets/"})
            QVERIFY2(!html.contains(part), part);
        writeReport(m_study, m_scratch.filePath("r.pdf"), {}, ignoreProgress);
        QVERIFY(readFile(m_scratch.filePath("r.pdf")).contains("/Image"));
    }
};

REGISTER_SUITE(FigureTest)

} // namespace biaslens::test

#include "FigureTest.moc"
