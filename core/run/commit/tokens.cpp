#include "core/run/commit/tokens.h"

#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/transform/value_converter.h"

namespace studio {

namespace {

QString partTokenMarker(const LoadFile& file) {
    return "token of part of " + file.tableIdentity;
}

// A marker's name is short.
QString partName(const QString& constants) {
    return hashOf(constants.toStdString()).toHex();
}

} // namespace

QString constantsOf(const FilePlan& file) {
    QJsonObject constants;
    Arena arena;
    for (const int index : file.keyConstants()) {
        const Column& column = file.columns[size_t(index)];
        constants[column.name.toLower()] = constantOf(column, arena).toQString();
    }
    return constants.isEmpty() ? QString() : compactJson(constants);
}

bool areDisjoint(const QString& constants, const QString& others) {
    const QJsonObject own = storedJsonObject(constants);
    const QJsonObject theirs = storedJsonObject(others);
    return std::ranges::any_of(
        own.keys(), [&](const QString& column) { return theirs.contains(column) && own[column] != theirs[column]; });
}

// It is the file's own token, and then a hash of those of the others. A part's marker is its token and its constants.
QString tokenOf(Stager& stager, const LoadFile& file) {
    QString own;
    QStringList others;
    const QString whole = stager.marker(tableTokenMarker, file.tableIdentity);
    if (file.constants.isEmpty())
        own = whole;
    else if (!whole.isEmpty())
        others << whole;
    for (const QString& name : stager.markerNames(partTokenMarker(file))) {
        const QString marker = stager.marker(partTokenMarker(file), name);
        const QString constants = marker.section(' ', 1);
        if (constants == file.constants)
            own = marker.section(' ', 0, 0);
        else if (!areDisjoint(file.constants, constants))
            others << marker;
    }
    others.sort();
    return others.isEmpty() ? own : own + '/' + hashOf(others.join(' ').toStdString()).toHex();
}

QString tokenAfterWrite(const QString& token) {
    return randomToken() + (token.contains('/') ? token.sliced(token.indexOf('/')) : QString());
}

void replaceOwnToken(Stager& stager, const LoadFile& file, const QString& tokenAfter) {
    const QString own = tokenAfter.section('/', 0, 0);
    if (file.constants.isEmpty())
        return stager.setMarker(tableTokenMarker, file.tableIdentity, own);
    stager.setMarker(partTokenMarker(file), partName(file.constants), own + ' ' + file.constants);
    // Side effects are looked for in the tables that have a token.
    if (!stager.markerNames(tableTokenMarker).contains(file.tableIdentity))
        stager.setMarker(tableTokenMarker, file.tableIdentity, {});
}

} // namespace studio
