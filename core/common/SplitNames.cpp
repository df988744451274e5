#include "core/common/SplitNames.h"

#include <QHash>
#include <QRegularExpression>

namespace biaslens {

std::optional<Split> parseSplit(const QString& word)
{
    static const QHash<QString, Split> splits{{"train", Split::Training},        {"training", Split::Training},
                                              {"val", Split::Validation},        {"valid", Split::Validation},
                                              {"validation", Split::Validation}, {"validate", Split::Validation},
                                              {"dev", Split::Validation},        {"test", Split::Test},
                                              {"testing", Split::Test}};
    static const QRegularExpression suffix("[_ -]?(set|data|images|imgs|labels|split)$");
    if (word.isEmpty())
        return std::nullopt;
    auto found = splits.find(word.toLower());
    if (found == splits.end())
        found = splits.find(word.toLower().remove(suffix));
    return found == splits.end() ? std::nullopt : std::optional(*found);
}

} // namespace biaslens
