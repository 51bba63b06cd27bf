#include "core/infer/adoption.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/definition.h"

#include <QJsonArray>

namespace studio {

namespace {

void takeColumnType(QJsonObject& json, const DescribedColumn& column) {
    const auto setIf = [&](const char* key, bool applies, const QJsonValue& value) {
        json.insert(key, applies ? value : QJsonValue::Undefined);
    };
    const bool isDate = column.type == ColumnType::Date || column.type == ColumnType::DateTime;
    // A table may keep dates as text and booleans as integers, and then the file's type says more.
    const QString own = json.value("type").toString();
    const bool isOwnNarrower = (column.type == ColumnType::Text && own.startsWith("date")) ||
                               (column.type == ColumnType::Integer && own == "boolean");
    if (!isOwnNarrower) {
        setIf("type", column.type != ColumnType::Text, nameOf(*column.type));
        setIf("format", isDate, json.value("format"));
    }
    setIf("scale", column.type == ColumnType::Decimal, column.scale ? QJsonValue(*column.scale) : json.value("scale"));
    setIf("round", column.type == ColumnType::Integer || json.contains("scale"), json.value("round"));
    if (column.isRequired)
        json["required"] = true;
}

bool refersThrough(const QJsonObject& column, const ParentLink& link) {
    return column["reference"]["table"].toString().compare(link.parent.name, Qt::CaseInsensitive) == 0;
}

QJsonObject adoptedColumn(const OfferedColumn& offered, const DescribedColumn& column, const ParentLink* link) {
    QJsonObject json = offered.column;
    if (!json.contains("from") && !offered.header.isEmpty() && offered.name() != column.name)
        json["from"] = offered.name();
    json["name"] = column.name;
    if (link != nullptr && refersThrough(json, *link)) {
        QJsonObject reference = json["reference"].toObject();
        reference["take"] = link->take;
        json["reference"] = reference;
    } else if (const QString match = link != nullptr ? matchedParentColumn(offered, *link) : QString();
               !match.isEmpty()) {
        json = withReference(json, *link, match);
    }
    takeColumnType(json, column);
    return json;
}

// From an entry's old names to the new. A column that goes has none.
using Renaming = QHash<QString, QString>;

QStringList renamedColumns(QStringList names, const Renaming& renaming) {
    for (QString& name : names)
        name = renaming.value(name.toCaseFolded());
    return names;
}

// A name that goes stays here, so that the check of the definition points at it.
void followRenamingIn(QJsonObject& file, const QString& setting, const QString& key, const Renaming& renaming) {
    QJsonObject object = file.value(setting).toObject();
    const QStringList names = renamedColumns(textsOf(object.value(key)), renaming);
    if (names.isEmpty() || names.contains(QString()))
        return;
    object[key] = object.value(key).isString() ? QJsonValue(names.front()) : QJsonArray::fromStringList(names);
    file[setting] = object;
}

void chooseAdoptedKey(Adoption& adoption, const TableSample& table, const QStringList& mapped,
                      const Renaming& renaming) {
    if (!ModePolicy(modeNamed(adoption.file.value("mode").toString())).isKeyed())
        return;
    const QStringList own = renamedColumns(textsOf(adoption.file.value("key")), renaming);
    QList<QStringList> keys = QList<QStringList>{table.description.key} + table.uniqueKeys;
    keys.removeIf([&](const QStringList& key) {
        return key.isEmpty() || !std::ranges::all_of(key, [&](const QString& part) { return mapped.contains(part); });
    });
    const bool isOwnUnique =
        std::ranges::any_of(keys, [&](const QStringList& key) { return std::ranges::is_permutation(key, own); });
    const QStringList key = !keys.isEmpty() && !isOwnUnique ? keys.front()
                            : own.contains(QString())       ? QStringList()
                                                            : own;
    adoption.file.insert("key", key.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonArray::fromStringList(key));
    adoption.notes << (keys.isEmpty()
                           ? Text::tr("No key of the table is matched, so check the key on the Columns page.")
                           : Text::tr("Rows are told apart by %1.").arg(quotedList(key)));
}

qsizetype indexOfColumnNamed(const QJsonArray& columns, const QString& name) {
    const auto found = std::find_if(columns.begin(), columns.end(), [&](const QJsonValue& column) {
        return name.compare(column["name"].toString(), Qt::CaseInsensitive) == 0;
    });
    return found == columns.end() ? -1 : found - columns.begin();
}

// It keeps what the sub-plan says of the table, and takes how the value is found and read.
QJsonObject readLike(QJsonObject column, const QJsonObject& source) {
    for (const char* key : {"from", "expression", "value"})
        column.insert(key, source[key]);
    const ColumnType type = OfferedColumn{column}.type();
    const ColumnType sourceType = OfferedColumn{source}.type();
    QStringList keys{"lookup", "onMiss", "default", "reference"};
    if (type != ColumnType::Text)
        keys << "nullValues";
    if (isNumeric(type))
        keys << "strip" << "negative";
    if (type == ColumnType::Decimal || type == ColumnType::Real)
        keys << "percent";
    if (isTemporal(type) && isTemporal(sourceType))
        keys << "format";
    for (const QString& key : keys) {
        if (source.contains(key) && (key != "reference" || !column.contains(key)))
            column[key] = source[key];
    }
    return column;
}

// Takes the sub-plan's columns out of those that were adopted, and gives them in its order.
QJsonArray takeInheritedColumns(QJsonArray& adopted, const QJsonObject& file, const QJsonObject& inherited,
                                const TableSample& table, QStringList& notes) {
    const QJsonArray current = file["columns"].toArray();
    QJsonArray columns;
    QStringList empty;
    QStringList needed;
    for (const QJsonValue shared : inherited["columns"].toArray()) {
        const QString name = shared["name"].toString();
        const qsizetype own = indexOfColumnNamed(current, name);
        const QJsonObject column = (own < 0 ? shared : current[own]).toObject();
        const DescribedColumn* described = table.column(name);
        if (const qsizetype match = indexOfColumnNamed(adopted, name); match >= 0) {
            columns << readLike(column, adopted.takeAt(match).toObject());
        } else if (described == nullptr || !canBeLoaded(*described)) {
            columns << column;
        } else if (textsOf(file["key"]).contains(name, Qt::CaseInsensitive) || column["required"].toBool()) {
            columns << column;
            needed << name;
        } else {
            columns << readLike(column, {{"expression", "NULL"}});
            empty << name;
        }
    }
    if (!needed.isEmpty())
        notes << Text::tr("Choose a header for %1, which no row can do without.").arg(quotedList(needed));
    if (!empty.isEmpty())
        notes << Text::tr("Left empty in this import's rows: %1.").arg(quotedList(empty));
    return columns;
}

} // namespace

QJsonObject withReference(QJsonObject column, const ParentLink& link, const QString& match) {
    column["reference"] = QJsonObject{{"table", link.parent.name}, {"match", match}, {"take", link.take}};
    if (const DescribedColumn* taken = link.parent.column(link.take); taken != nullptr && taken->type) {
        column.remove("type");
        takeColumnType(column, {.type = taken->type, .scale = taken->scale});
    }
    return column;
}

QString matchedParentColumn(const OfferedColumn& offered, const ParentLink& link) {
    if (refersThrough(offered.column, link))
        return textsOf(offered.column["reference"]["match"]).join(", ");
    const QString match = offered.header.isEmpty() ? link.take : likeliestMatch(offered, link);
    return match == link.take ? QString() : match;
}

Adoption adoptTable(QJsonObject file, const QList<OfferedColumn>& offered, const TargetSample& target,
                    const QList<ColumnMatch>& matches, bool addsOthers, const QJsonObject& inherited) {
    const std::vector<DescribedColumn>& described = target.table.description.columns;
    QJsonArray columns;
    QStringList mapped;
    QStringList dropped;
    Renaming renaming;
    // In the entry's order, since an expression uses the columns before it.
    for (qsizetype index = 0; index < offered.size(); ++index) {
        const OfferedColumn& one = offered[index];
        const qsizetype first = mapped.size();
        for (qsizetype place = 0; place < matches.size(); ++place) {
            if (const DescribedColumn& column = described[size_t(place)]; matches[place].offered == index) {
                columns << adoptedColumn(one, column, target.linkOf(column.name));
                mapped << column.name;
            }
        }
        if (mapped.size() == first && one.isMapped && addsOthers && target.table.column(one.name()) == nullptr) {
            columns << one.column;
            mapped << one.name();
        }
        if (one.isMapped && mapped.size() > first)
            renaming[one.name().toCaseFolded()] = mapped[first];
        else if (one.isMapped && indexOfColumnNamed(inherited["columns"].toArray(), one.name()) < 0)
            dropped << (one.header.isEmpty() ? one.name() : one.header);
    }
    QStringList notes;
    QJsonArray all = takeInheritedColumns(columns, file, inherited, target.table, notes);
    for (const QJsonValue column : all)
        renaming[column["name"].toString().toCaseFolded()] = column["name"].toString();
    for (const QString& name : std::as_const(mapped))
        renaming.insert(name.toCaseFolded(), renaming.value(name.toCaseFolded(), name));
    std::copy(columns.cbegin(), columns.cend(), std::back_inserter(all));
    file["columns"] = all;
    followRenamingIn(file, "scopeFromFile", "values", renaming);
    followRenamingIn(file, "scopeFromFile", "range", renaming);
    followRenamingIn(file, "history", "columns", renaming);

    Adoption adoption{file, notes};
    if (!inherited.contains("key"))
        chooseAdoptedKey(adoption, target.table, mapped, renaming);
    if (!dropped.isEmpty())
        adoption.notes << Text::tr("Not loaded: %1.").arg(quotedList(dropped));
    QStringList unfilled;
    for (const DescribedColumn& column : described) {
        if (column.isRequired && !column.isComputed && !mapped.contains(column.name) &&
            target.table.description.key != QStringList{column.name})
            unfilled << column.name;
    }
    if (!unfilled.isEmpty())
        adoption.notes << Text::tr("The table requires %1. Unless it has a default there, it refuses new rows.")
                              .arg(quotedList(unfilled));
    return adoption;
}

} // namespace studio
