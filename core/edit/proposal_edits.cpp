#include "core/edit/proposal_edits.h"

#include <QJsonArray>

namespace studio {
namespace {

QJsonValue headerOfColumn(const QJsonValue& column) {
    return column["from"].isUndefined() ? column["name"] : column["from"];
}

QJsonObject columnUnder(const QJsonArray& columns, const QJsonValue& header) {
    const auto found = std::find_if(columns.begin(), columns.end(),
                                    [&](const QJsonValue& one) { return headerOfColumn(one) == header; });
    return found == columns.end() ? QJsonObject() : found->toObject();
}

// A column that was given a type stays as it is.
QJsonArray refinedColumns(QJsonArray current, const QJsonArray& earlier, const QJsonArray& refined) {
    if (current == earlier)
        return refined;
    for (QJsonValueRef entry : current) {
        QJsonObject column = entry.toObject();
        const QJsonObject first = columnUnder(earlier, headerOfColumn(column));
        const QJsonObject better = columnUnder(refined, headerOfColumn(column));
        if (first.isEmpty() || better.isEmpty() || column.value("type") != first["type"])
            continue;
        for (const QString& key : first.keys() + better.keys()) {
            if (column.value(key) == first[key])
                column.insert(key, better[key]);
        }
        entry = column;
    }
    return current;
}

} // namespace

DefinitionEdit adoptProposal(int entry, const ProposalStep& step) {
    return [entry, step](const WrittenImport& import) {
        const WrittenFile file = import.file(entry);
        QJsonObject json = file.json();
        const auto isUnedited = [&](const char* key) { return file.json()[key] == step.earlier[key]; };
        const auto take = [&](const char* key) { json.insert(key, step.proposed[key]); };
        json["columns"] = refinedColumns(file.columnList().value.toArray(), step.earlier["columns"].toArray(),
                                         step.proposed["columns"].toArray());
        // A proposal only ever takes the file for the whole table, so any other mode is a person's choice.
        if (isUnedited("key") && !file.policy().appliesAFileOnce()) {
            take("key");
            if (isUnedited("mode") && file.policy().isWholeTruth())
                take("mode");
        }
        if (file.format().json() == step.askedFormat)
            take("format");
        for (const char* key : {"table", "pattern"}) {
            if (!json.contains(key))
                take(key);
        }
        if (file.sameFile().value.toBool())
            json.remove("pattern");
        return withValue(import, file.path(), json);
    };
}

} // namespace studio
