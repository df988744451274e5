#include "core/common/Json.h"
#include "core/dataset/Table.h"
#include "tests/Support.h"

#include <QImage>
#include <QProcess>

namespace biaslens::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    struct Result {
        int status = 0;
        Json json;
        QString errors;
    };

    Result run(const QString& command, const QString& language = "en") const
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"LC_ALL", "LANGUAGE"})
            environment.insert(variable, language);
        environment.insert("LOCPATH", m_scratch.path());
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_scratch.path());
        process.start(BIASLENS_PROGRAM, QProcess::splitCommand(command) << "--json");
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                Json::parse(process.readAllStandardOutput().toStdString(), nullptr, false),
                process.readAllStandardError()};
    }

private slots:
    void initTestCase()
    {
        m_scratch.pets();
        m_scratch.pets("test", 3);
        m_scratch.write("pets/cat/broken.png", "x");
        const Result trained =
            run("train pets --test test --out p.biaslens --method thesis --network mlp --size 28 --epochs 30");
        QCOMPARE(trained.status, 0);
        QCOMPARE(trained.json.at("classifiers").at("shortcut").at("test_accuracy").get<double>(), 1.0);
        QVERIFY(trained.json.at("test_accuracy") == trained.json.at("classifiers").at("debiased").at("test_accuracy"));
        QVERIFY(trained.json.at("images_per_second") > 0 && trained.json.at("seconds") > 0);
    }

    void runsAreNumbersInAnyLanguage()
    {
        const Json first = run("runs p.biaslens --language de").json.at("runs").at(0);
        QVERIFY(first.at("run") == 1 && first.at("classifier") == "debiased" && first.at("outcome") == "finished");
        QVERIFY(first.at("classifiers").at("debiased").at("test_accuracy").is_number());
    }

    void inspect()
    {
        const Json json = run("inspect pets").json;
        QVERIFY(json.at("images") == 40 && json.at("classes") == Json({{"cat", 20}, {"dog", 20}}));
        QVERIFY(json.at("skipped").size() == 1 && json.at("skipped").at(0).at("file") == "cat/broken.png");
    }

    void perturbKeepsNamesApart()
    {
        m_scratch.image("wide/0.png", {200, 60, 60}, {90, 40});
        const Result result =
            run("perturb p.biaslens pets/dog/0.png wide/0.png --target dog --overshoot 200 --out pictures");
        QVERIFY(result.json.at("images").at(0).at("outcome") == "already_there");
        QVERIFY(result.json.at("images").at(1).at("outcome") == "reached");
        QCOMPARE(QDir(m_scratch.filePath("pictures")).entryList(QDir::Files).size(), 8);
        QCOMPARE(QImage(m_scratch.filePath("pictures/0-2.perturbed.png")).size(), QSize(28, 28));
        QCOMPARE(QImage(m_scratch.filePath("pictures/0-2.transferred.png")).size(), QSize(90, 40));
    }

    void predictNeedsNoLabels()
    {
        m_scratch.image("new/=sum.png", {60, 60, 200});
        QCOMPARE(run("predict p.biaslens new --classifier shortcut --out p.csv").status, 0);
        const Table table = readTable(m_scratch.filePath("p.csv"));
        QCOMPARE(table.header, QStringList({"file", "predicted", "cat", "dog", "out_of_distribution"}));
        QCOMPARE(table.rows.at(0).mid(0, 2), QStringList({"'=sum.png", "dog"}));
    }

    void figureWithoutPins()
    {
        QVERIFY(run("figure p.biaslens --random 4 --rows original,difference --out f.png").json.at("views") == 4);
        QVERIFY(!QImage(m_scratch.filePath("f.png")).isNull());
    }

    void aFileIsReplacedOnlyOnRequest()
    {
        const QString caption = m_scratch.write("mine.png.caption.txt", "edited");
        VERIFY_CONTAINS(run("figure p.biaslens --out mine.png").errors, "--replace");
        QVERIFY(readFile(caption) == "edited" && !QFile::exists(m_scratch.filePath("mine.png")));
        QCOMPARE(run("figure p.biaslens --out mine.png --replace").status, 0);
        QVERIFY(readFile(caption) != "edited");
    }

    void resultsDoNotDependOnTheLocale()
    {
        // Without a compiled locale, the C library would stay in the C locale whatever LC_ALL says.
        const QString german = "de_DE.UTF-8";
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", m_scratch.filePath(german)}), 0);
        const auto getResults = [&](const QString& language) {
            const Json findings = run("findings p.biaslens", language).json;
            QString results = QString::fromStdString(findings.at("cues").dump() + findings.at("text").dump());
            for (const QString command : {"predict p.biaslens test", "export p.biaslens shortcuts"})
                if (const QString name = language + command.first(6) + ".csv";
                    run(command + " --out " + name, language).status == 0)
                    results += readFile(m_scratch.filePath(name));
            return results;
        };
        const QString expected = getResults("C");
        VERIFY_CONTAINS(expected, "predicted");
        VERIFY_CONTAINS(expected, ",brightness");
        QCOMPARE(getResults(german), expected);
        QVERIFY(run("findings p.biaslens --language fr").json.at("headline") !=
                run("findings p.biaslens").json.at("headline"));
    }

    void oneCommandStartsAndResumes()
    {
        const QString command = "train pets --out r.biaslens --method vanilla --network mlp --epochs 2 --resume";
        VERIFY_CONTAINS(run(command).errors, "a new one starts");
        const Result again = run(command);
        VERIFY_CONTAINS(again.errors, "has finished already");
        QVERIFY(again.json.at("run") == 1 && again.json.at("outcome") == "finished");
        QVERIFY(run(command + " --seed 1").json.at("run") == 2);
    }

    void findingsNeedNoTraining()
    {
        QVERIFY(run("import pets --rename cat=feline --out data.biaslens").json.at("classes").at("feline") == 20);
        const Json json = run("findings data.biaslens").json;
        QVERIFY(json.at("verdict") == "strong" && json.at("cues").size() == 9 && json.at("columns").empty());
        QVERIFY(json.at("cues").at(0).at("strength") > 0.9);
        QCOMPARE(run("report data.biaslens --out r.pdf").status, 0);
        VERIFY_CONTAINS(run("export data.biaslens conflicting --out data.biaslens").errors, "replace the project");
    }

    void aDivergedRunIsReportedAndSparesTheEarlierOne()
    {
        const Result result =
            run("train pets --test test --out p.biaslens --method thesis --network mlp --learning-rate 1e6");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "NaN");
        QCOMPARE(run("predict p.biaslens test --out q.csv").status, 0);
    }

    void theDefaultMethodSaysWhichClassifierItUsesAndWhy()
    {
        const Json trained = run("train pets --test test --out c.biaslens --epochs 40").json;
        QVERIFY(trained.at("method") == "compact" && trained.at("test_accuracy") == 1.0);
        const Json predicted = run("predict c.biaslens test --out c.csv").json;
        QVERIFY(predicted.at("classifier") == "ordinary");
        VERIFY_CONTAINS(predicted.at("reason").get<QString>(), "too few images go against colour");
    }

    void findingsListTheShortcutsThatExportsAndPicturesAccept()
    {
        const Json findings = run("findings c.biaslens").json;
        const Json leading = findings.at("shortcuts").at(0);
        QVERIFY(leading.at("id") == "colour" && leading.at("kind") == "cue" && leading.at("verdict") == "strong");
        QVERIFY(findings.at("outcome") == Json("inconclusive"));
        VERIFY_CONTAINS(findings.at("collect").get<QString>(), "“dog” images that match “cat” images in colour");
        QCOMPARE(run("export c.biaslens shortcuts --out scores.csv").status, 0);
        const Table scores = readTable(m_scratch.filePath("scores.csv"));
        QVERIFY(scores.header.mid(0, 2) == QStringList({"file", "colour"}) && scores.rows.size() == 40);
        QVERIFY(run("perturb c.biaslens pets/cat/0.png --target dog --shortcut contrast --out edited")
                    .json.at("shortcut") == "contrast");
        VERIFY_CONTAINS(run("figure c.biaslens --shortcut format --out no.png").errors, "cannot show");
    }

    void retrainNeedsNoSourceFilesAndTakesSeveralBiases()
    {
        m_scratch.pets("temporary");
        QCOMPARE(run("import temporary --out t.biaslens").status, 0);
        QVERIFY(QDir(m_scratch.filePath("temporary")).removeRecursively());
        const Json trained = run("retrain t.biaslens --epochs 2 --bias colour,border").json;
        QVERIFY(trained.at("run") == 1 && trained.at("classifier") == "debiased");
        QVERIFY(trained.at("balanced_over") == Json::array({"colour", "border"}));
        VERIFY_CONTAINS(run("retrain t.biaslens --bias colour --signal colour").errors, "both a bias and real signal");
    }

    void relinkFindsMovedImages()
    {
        m_scratch.pets("before");
        QCOMPARE(run("import before --out l.biaslens").status, 0);
        QVERIFY(QDir(m_scratch.path()).rename("before", "after"));
        createDirectory(m_scratch.filePath("empty/nothing"));
        QCOMPARE(run("relink l.biaslens empty/nothing").status, 1);
        QCOMPARE(run("relink l.biaslens after").json.at("root").get<QString>(), m_scratch.filePath("after"));
    }

    void exportModelWritesTheRequestedClassifier()
    {
        const Json exported = run("export-model c.biaslens --classifier debiased --out m.onnx").json;
        QVERIFY(exported.at("classifier") == "debiased" && exported.at("classes") == Json({"cat", "dog"}));
        QCOMPARE(run("export-model c.biaslens --out n.onnx").status, 0);
        QVERIFY(readFile(m_scratch.filePath("m.onnx")).contains("debiased") &&
                readFile(m_scratch.filePath("n.onnx")).contains("ordinary"));
        VERIFY_CONTAINS(run("export-model c.biaslens --out m.bin").errors, ".onnx");
    }

    void anAddressSpaceLimitGivesTheMemoryError()
    {
        QProcess process;
        process.setWorkingDirectory(m_scratch.path());
        process.start(
            "sh",
            {"-c",
             R"(ulimit -v 3000000 && exec "$0" train pets --method thesis --network resnet --size 256 --out u.biaslens --language en)",
             BIASLENS_PROGRAM});
        process.waitForFinished(-1);
        VERIFY_CONTAINS(QString(process.readAllStandardError()), "This run needs about");
    }

    void refusalsExitWithTheCause_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no data") << "train nowhere --out q.biaslens"
                                 << "nowhere does not exist";
        QTest::newRow("size") << "train pets --out q.biaslens --size 20"
                              << "28 to 256";
        QTest::newRow("class") << "perturb p.biaslens pets/cat/0.png --target cow --out x"
                               << "cat, dog";
        QTest::newRow("image") << "perturb p.biaslens pets/cat/broken.png --target dog --out x"
                               << "broken.png: The file";
        QTest::newRow("run") << "figure p.biaslens --run 9 --out x.png"
                             << "no run 9";
    }
    void refusalsExitWithTheCause()
    {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        const Result result = run(command);
        QVERIFY(result.status > 0);
        VERIFY_CONTAINS(result.errors, cause);
        QVERIFY(!QFile::exists(m_scratch.filePath("q.biaslens")) && !QFile::exists(m_scratch.filePath("x")));
    }
};

REGISTER_SUITE(CommandLineTest)

} // namespace biaslens::test

#include "CommandLineTest.moc"
