#include "core/findings/measures.h"

namespace studio {
namespace {

// Raise it when a figure changes its meaning. Older measures are then taken again from the staged files.
constexpr int measuresVersion = 1;

QJsonObject storedFigures(const Figures& figures) {
    QJsonObject json;
    for (const auto [name, figure] : figures.asKeyValueRange()) {
        if (figure != 0)
            json[name] = figure;
    }
    return json;
}

Figures figuresFromStored(const QJsonObject& json) {
    Figures figures;
    for (auto figure = json.begin(); figure != json.end(); ++figure)
        figures[figure.key()] = figure->toDouble();
    return figures;
}

QJsonObject storedColumns(const ColumnMeasures& measures) {
    QJsonObject columns;
    for (const auto [name, figures] : measures.columns.asKeyValueRange())
        columns[name] = storedFigures(figures);
    return {{"rows", measures.rows}, {"columns", columns}};
}

ColumnMeasures columnsFromStored(const QJsonValue& json) {
    ColumnMeasures measures{json["rows"].toInteger()};
    const QJsonObject columns = json["columns"].toObject();
    for (auto column = columns.begin(); column != columns.end(); ++column)
        measures.columns[column.key()] = figuresFromStored(column->toObject());
    return measures;
}

} // namespace

QJsonObject Measures::toStored() const {
    return {{"version", measuresVersion},
            {"changed", storedColumns(changed)},
            {"added", storedColumns(added)},
            {"file", storedFigures(file)},
            {"overwritten", QString(overwritten.toBase64())}};
}

std::optional<Measures> Measures::fromStored(const QJsonObject& json) {
    if (json["version"] != measuresVersion)
        return std::nullopt;
    return Measures{columnsFromStored(json["changed"]), columnsFromStored(json["added"]),
                    figuresFromStored(json["file"].toObject()),
                    QByteArray::fromBase64(json["overwritten"].toString().toLatin1())};
}

} // namespace studio
