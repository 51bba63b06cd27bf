#include "core/infer/file_sample.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/definition.h"
#include "core/infer/proposal.h"
#include "core/read/headers.h"
#include "core/read/source_file.h"
#include "core/transform/source_fields.h"

#include <QJsonArray>

namespace studio {

namespace {

constexpr qint64 sampledFileRows = 1000;

FieldSource sourceOfColumn(const QJsonObject& column) {
    if (column.contains("expression") || column.contains("value"))
        return {};
    if (column["from"].isDouble())
        return {{}, column["from"].toInt()};
    return {textsOf(column[column.contains("from") ? "from" : "name"])};
}

void addFileValues(QList<OfferedColumn>& offered, Reader& reader) {
    QList<qsizetype> fields;
    for (const OfferedColumn& one : offered)
        fields << findField(sourceOfColumn(one.column), reader.headers());
    for (std::optional<Record> row; reader.recordCount() < sampledFileRows && (row = reader.read());) {
        for (qsizetype index = 0; index < offered.size() && row->fault() == Fault::None; ++index)
            offered[index].values.add(toQString(row->field(size_t(fields[index])).text()));
    }
}

} // namespace

ColumnType OfferedColumn::type() const {
    return ColumnType(std::max<qsizetype>(0, columnTypeNames().indexOf(column["type"].toString())));
}

QStringList headersMadeBySteps(const QJsonObject& entry) {
    QStringList headers;
    for (const QJsonValue step : entry["manipulators"].toArray()) {
        if (step["type"] == "unpivot")
            headers << step["nameTo"].toString() << step["valueTo"].toString();
    }
    return headers;
}

QList<OfferedColumn> offeredColumns(const QJsonObject& entry, const QString& path, const Job& job) {
    QList<OfferedColumn> offered;
    OpenRequest request{
        .path = path, .format = entry["format"].toObject(), .surveyedRecords = sampledFileRows, .job = job};
    for (const QJsonValue column : entry["columns"].toArray()) {
        const FieldSource source = sourceOfColumn(column.toObject());
        offered << OfferedColumn{column.toObject(),
                                 source.position > 0 ? positionalHeader(source.position - 1) : source.headers.value(0),
                                 true};
        if (!source.headers.isEmpty())
            request.wantedHeaders << source.headers;
    }
    if (path.isEmpty())
        return offered;
    request.hasDefinition = !request.wantedHeaders.isEmpty();
    const SourceFile file = openSourceFile(request);
    const QStringList headers = file.reader->headers();
    QSet<qsizetype> taken;
    for (OfferedColumn& one : offered) {
        const FieldSource source = sourceOfColumn(one.column);
        const qsizetype field = findField(source, headers);
        one.isMissing = one.header.isEmpty() ? one.column.value("expression") == "NULL"
                                             : field < 0 && findField({source.headers}, headersMadeBySteps(entry)) < 0;
        one.header = headers.value(field, one.header);
        taken << field;
    }
    QJsonObject format = request.format;
    format.insert("records", file.format["records"]);
    const Proposal proposal =
        proposeDefinition({.path = path, .name = "feed", .format = format, .maxRows = sampledFileRows}, job);
    for (const QJsonValue column : proposal.definition["files"][0]["columns"].toArray()) {
        if (const qsizetype field = findField(sourceOfColumn(column.toObject()), headers);
            field >= 0 && !taken.contains(field))
            offered << OfferedColumn{column.toObject(), headers[field]};
    }
    addFileValues(offered, *file.reader);
    return offered;
}

} // namespace studio
