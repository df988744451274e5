#pragma once

#include "core/workflow/Study.h"
#include "tests/Support.h"

#include <protozero/pbf_writer.hpp>

namespace biaslens::test {

inline constexpr int lesionImageSize = 32;

/// A linear classifier as an ONNX file. Its logit for the second class is positive on red images or, with
/// `readsSignal`, on images whose left half is the brighter one. It expects values from 0 to 1.
struct LinearModel {
    bool readsSignal = false;
    bool isChannelsLast = false;
    int batchSize = 0; ///< 0 for a free one
    int outputCount = 2;
    std::string activation = "Identity";
    float gain = 1;

    QByteArray serialize() const
    {
        using Writer = protozero::pbf_writer;
        constexpr int size = lesionImageSize;
        std::vector<float> weights;
        for (int position = 0; position < 3 * size * size; ++position) {
            const int channel = isChannelsLast ? position % 3 : position / (size * size);
            const int x = (isChannelsLast ? position / 3 : position) % size;
            const int sign = readsSignal ? (x < size / 2 ? 1 : -1) : 1 - channel;
            weights.insert(weights.end(), outputCount - 1, 0);
            weights.push_back(gain * 16 * static_cast<float>(sign) / (size * size));
        }
        std::string bytes;
        Writer model(bytes);
        model.add_int64(1, 8);
        Writer(model, 8).add_int64(2, 13);
        {
            Writer graph(model, 7);
            graph.add_string(2, "linear");
            const auto addNode = [&](const std::string& type, const std::vector<std::string>& inputs,
                                     const std::string& output) {
                Writer node(graph, 1);
                for (const std::string& input : inputs)
                    node.add_string(1, input);
                node.add_string(2, output);
                node.add_string(4, type);
            };
            addNode("Flatten", {"x"}, "flat");
            addNode("MatMul", {"flat", "weights"}, "product");
            addNode(activation, {"product"}, "y");
            {
                Writer tensor(graph, 5);
                tensor.add_int64(1, 3 * size * size);
                tensor.add_int64(1, outputCount);
                tensor.add_int32(2, 1);
                tensor.add_string(8, "weights");
                tensor.add_packed_float(4, weights.begin(), weights.end());
            }
            const auto addPort = [&](int field, const std::string& name, const std::vector<int>& shape) {
                Writer port(graph, field);
                port.add_string(1, name);
                Writer type(port, 2);
                Writer tensor(type, 1);
                tensor.add_int32(1, 1);
                Writer dimensions(tensor, 2);
                for (const int length : shape)
                    if (Writer dimension(dimensions, 1); length > 0)
                        dimension.add_int64(1, length);
                    else
                        dimension.add_string(2, "N");
            };
            addPort(11, "x",
                    isChannelsLast ? std::vector{batchSize, size, size, 3} : std::vector{batchSize, 3, size, size});
            addPort(12, "y", {batchSize, outputCount});
        }
        return QByteArray::fromStdString(bytes);
    }
};

/// "malignant" images are brighter on the left, and "benign" ones on the right. In training, 95% of the malignant
/// images are red and 95% of the benign ones blue; in the test set, half are. The column `stain` says which.
struct LesionSet {
    static constexpr int trainCount = 240;
    static constexpr int testCount = 240;

    static bool isMalignant(int number) { return number % 2 == 1; }
    static bool isRed(int number)
    {
        return isMalignant(number) != (number < trainCount ? number / 2 % 20 == 1 : number / 2 % 2 == 1);
    }
    static cv::Rect getLesionBox(int number) { return {isMalignant(number) ? 6 : 18, 4 + number % 13, 8, 10}; }
    static QString getFile(int number) { return QString("images/%1.png").arg(1000 + number); }
    static QString getClass(bool malignant) { return malignant ? "malignant" : "benign"; }

    static cv::Mat3b createImage(int number)
    {
        cv::Mat3b pixels(lesionImageSize, lesionImageSize);
        const double tint = isRed(number) ? 30 : -30;
        cv::RNG(number + 1).fill(pixels, cv::RNG::NORMAL, cv::Scalar(120 + tint, 120, 120 - tint), cv::Scalar::all(10));
        pixels(getLesionBox(number)) += cv::Scalar::all(25);
        return pixels;
    }

    static DataSource write(const Scratch& scratch)
    {
        std::array<QString, 2> tables{"file,label,stain\n", "file,label,stain\n"};
        for (int number = 0; number < trainCount + testCount; ++number) {
            scratch.write(getFile(number), encodePng(createImage(number)));
            tables.at(number < trainCount ? 0 : 1) +=
                getFile(number) + ',' + getClass(isMalignant(number)) + (isRed(number) ? ",red\n" : ",blue\n");
        }
        return {scratch.write("train.csv", tables[0].toUtf8()), scratch.write("test.csv", tables[1].toUtf8())};
    }

    /// A table for the test images, with a wrong class wherever `isError` holds.
    static QByteArray createPredictions(const std::function<bool(int number)>& isError)
    {
        QString table = "file,predicted\n";
        for (int number = trainCount; number < trainCount + testCount; ++number)
            table += getFile(number) + ',' + getClass(isMalignant(number) != isError(number)) + '\n';
        return table.toUtf8();
    }
};

} // namespace biaslens::test
