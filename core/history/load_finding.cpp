#include "core/history/load_finding.h"

#include "core/base/json.h"

#include <QJsonArray>

namespace studio {
namespace {

QJsonArray storedNumbers(const QList<qint64>& numbers) {
    QJsonArray json;
    std::ranges::copy(numbers, std::back_inserter(json));
    return json;
}

QList<qint64> numbersFromStored(const QJsonValue& json) {
    QList<qint64> numbers;
    for (const QJsonValue number : json.toArray())
        numbers << number.toInteger();
    return numbers;
}

} // namespace

QJsonObject LoadFinding::toStored() const {
    return {{"kind", kind},
            {"file", qint64(fileIndex)},
            {"column", column},
            {"rows", rows},
            {"message", message},
            {"rowsAre", rowsAre ? nameOf(*rowsAre) : QString()},
            {"columns", QJsonArray::fromStringList(columns)},
            {"shape", shape},
            {"value", value ? *value : QJsonValue()},
            {"lines", storedNumbers(lines)},
            {"usual", storedNumbers(usual)}};
}

LoadFinding LoadFinding::fromStored(const QJsonObject& json) {
    LoadFinding finding{.kind = json["kind"].toString(),
                        .fileIndex = size_t(json["file"].toInteger()),
                        .column = json["column"].toString(),
                        .rows = json["rows"].toInteger(),
                        .message = json["message"].toString(),
                        .columns = textsOf(json["columns"]),
                        .shape = json["shape"].toString(),
                        .lines = numbersFromStored(json["lines"]),
                        .usual = numbersFromStored(json["usual"])};
    for (const ChangeKind kind : allChangeKinds) {
        if (json["rowsAre"] == nameOf(kind))
            finding.rowsAre = kind;
    }
    if (json["value"].isString())
        finding.value = json["value"].toString();
    return finding;
}

} // namespace studio
