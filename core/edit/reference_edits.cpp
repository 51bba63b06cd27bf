#include "core/edit/reference_edits.h"

#include "core/infer/adoption.h"

namespace studio {

DefinitionEdit referThrough(ColumnAt at, const ParentLink& link, const QString& match) {
    return [=](const WrittenImport& import) {
        const bool isNameTaken = import.file(at.entry).columnNames().contains(link.column, Qt::CaseInsensitive);
        const WrittenImport renamed(isNameTaken ? import.json() : renameColumn(at, link.column)(import));
        const WrittenColumn column = renamed.file(at.entry).column(at.index);
        return withValue(renamed, column.path(), withReference(column.json(), link, match));
    };
}

DefinitionEdit startReference(ColumnAt at) {
    return [at](const WrittenImport& import) {
        return withValue(import, import.file(at.entry).column(at.index).path() / "reference",
                         QJsonObject{{"table", ""}});
    };
}

DefinitionEdit removeReference(ColumnAt at) {
    return [at](const WrittenImport& import) {
        return withValue(import, import.file(at.entry).column(at.index).path() / "reference", QJsonValue::Undefined);
    };
}

} // namespace studio
