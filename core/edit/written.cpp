#include "core/edit/written.h"

#include "core/base/json.h"
#include "core/definition/schema.h"
#include "core/run/registry.h"

namespace studio {

WrittenSettings WrittenPart::all() const {
    WrittenSettings settings;
    for (const Setting& one : *m_settings)
        settings.push_back(setting(one.key));
    return settings;
}

WrittenSetting WrittenPart::setting(const QString& key) const {
    return {findSetting(*m_settings, key), m_path / key, m_json[key]};
}

WrittenPart WrittenPart::part(const QString& key) const {
    return {findSetting(*m_settings, key)->children, m_path / key, m_json[key]};
}

QStringList WrittenPart::namesIn(const QString& list) const {
    QStringList names;
    for (const QJsonValue entry : m_json[list].toArray())
        names << entry["name"].toString();
    names.removeAll(QString());
    return names;
}

WrittenColumn::WrittenColumn(JsonPath path, const QJsonValue& json)
    : WrittenPart(columnSettings(), std::move(path), json) {}

ColumnType WrittenColumn::columnType() const {
    return ColumnType(std::max<qsizetype>(0, columnTypeNames().indexOf(type().text())));
}

QStringList WrittenColumn::headers() const {
    if (expression().isSet() || json().contains("value") || from().value.isDouble())
        return {};
    return textsOf((from().isSet() ? from() : name()).value);
}

Settings WrittenFormat::settingsOfType(const QString& type) {
    return settingsInside({.type = SettingType::Format}, {{"type", type}}, extensions());
}

WrittenFile::WrittenFile(JsonPath path, const QJsonValue& json) : WrittenPart(fileSettings(), std::move(path), json) {}

WrittenSettings WrittenFile::writing() const {
    return {setting("duplicates"), setting("unknownKeys"), setting("scope"), setting("markDeleted"),
            setting("statusColumn")};
}

WrittenColumn WrittenFile::column(int index) const {
    return {columnList().path / index, json()["columns"][index]};
}

std::vector<WrittenColumn> WrittenFile::columns() const {
    const WrittenSetting list = columnList();
    std::vector<WrittenColumn> all;
    for (const QJsonValue entry : list.value.toArray())
        all.emplace_back(list.path / int(all.size()), entry);
    return all;
}

bool WrittenFile::isInKey(const QString& column) const {
    return textsOf(key().value).contains(column, Qt::CaseInsensitive);
}

std::optional<WrittenColumn> WrittenFile::columnAround(const JsonPath& inner) const {
    const int index = inner.indexIn(columnList().path);
    return index < 0 ? std::nullopt : std::optional(column(index));
}

WrittenSettings WrittenCode::origins() const {
    const WrittenSettings every{values(), sql(), file()};
    WrittenSettings set;
    std::ranges::copy_if(every, std::back_inserter(set), &WrittenSetting::isSet);
    return set.empty() ? every : set;
}

WrittenImport::WrittenImport(const QJsonObject& json) : WrittenPart(importSettings(), {}, json) {}

WrittenSettings WrittenImport::operation() const {
    WrittenSettings settings;
    for (const Setting& one : operationSettings()) {
        if (one.type != SettingType::Object)
            settings.push_back(setting(one.key));
    }
    return settings;
}

WrittenPart WrittenImport::remote() const {
    return {remoteSettings(), source().path() / "remote", json()["source"]["remote"]};
}

QString WrittenImport::folder() const {
    return json()["source"]["folder"].toString(defaultInboxOf(name().text()));
}

QJsonValue WrittenImport::rowRules() const {
    return QJsonArray{fileList().value, codeList(CodeKind::Lookup).value, codeList(CodeKind::Existence).value,
                      connection().value, subPlan().value};
}

WrittenFile WrittenImport::file(int entry) const {
    return {fileList().path / entry, json()["files"][entry]};
}

std::vector<WrittenFile> WrittenImport::files() const {
    std::vector<WrittenFile> all;
    for (const QJsonValue entry : fileList().value.toArray())
        all.emplace_back(fileList().path / int(all.size()), entry);
    return all;
}

int WrittenImport::sourceEntry(int entry) const {
    while (entry > 0 && file(entry).sameFile().value.toBool())
        --entry;
    return entry;
}

std::optional<WrittenFile> WrittenImport::fileAround(const JsonPath& inner) const {
    if (inner.place().section('.', 0, 0) == sharedFile().path().place())
        return sharedFile();
    const int entry = inner.indexIn(fileList().path);
    return entry < 0 ? std::nullopt : std::optional(file(entry));
}

WrittenSetting WrittenImport::codeList(CodeKind kind) const {
    return setting(kind == CodeKind::Lookup ? "lookups" : "existences");
}

WrittenCode WrittenImport::code(CodeKind kind, int index) const {
    const WrittenSetting list = codeList(kind);
    return {list.setting->children, list.path / index, list.value[index]};
}

std::vector<WrittenCode> WrittenImport::codes(CodeKind kind) const {
    std::vector<WrittenCode> all;
    for (int index = 0; index < codeList(kind).value.toArray().size(); ++index)
        all.push_back(code(kind, index));
    return all;
}

} // namespace studio
