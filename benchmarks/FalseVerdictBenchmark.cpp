// Counts the verdicts on data sets whose labels are random per patient:  false_verdict_benchmark [SET_COUNT]

#include "core/nn/Runtime.h"
#include "tests/SyntheticFindings.h"

#include <print>

int main(int argc, char** argv)
try {
    using namespace biaslens;
    setThreadCount(1);
    const int setCount = argc > 1 ? std::stoi(argv[1]) : 200;
    std::array<int, 3> verdictCounts{};
    for (int seed = 0; seed < setCount; ++seed) {
        QRandomGenerator generator(seed);
        // Log-uniform from 8 to 200, since small sets are the hard case.
        const int patientCount = qRound(8 * std::pow(25, generator.generateDouble()));
        const Findings findings = test::createRandomLabelData(seed, patientCount, generator.bounded(1, 41)).detect();
        ++verdictCounts.at(std::to_underlying(findings.verdict));
        std::println(stderr, "seed {}: {} patients, {} images: {}", seed, patientCount, findings.task->getImageCount(),
                     getKey(findings.verdict));
    }
    std::println("{} sets: {} none, {} possible, {} strong", setCount, verdictCounts[0], verdictCounts[1],
                 verdictCounts[2]);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
