// A definition as it is written, whether it is valid or not: each setting with its value and its place.
#pragma once

#include "core/definition/definition.h"
#include "core/definition/json_path.h"

namespace studio {

struct WrittenSetting {
    const Setting* setting;
    JsonPath path;
    QJsonValue value;

    bool isSet() const { return !value.isUndefined(); }
    // Or else the setting's fallback.
    QString text() const { return value.toString(setting->fallback.toString()); }
};

using WrittenSettings = std::vector<WrittenSetting>;

// An object of settings. Like all the classes here, it is a copy, and does not follow later edits.
class WrittenPart {
public:
    WrittenPart(const Settings& settings, JsonPath path, const QJsonValue& json)
        : m_settings(&settings), m_path(std::move(path)), m_json(json.toObject()) {}

    const JsonPath& path() const { return m_path; }
    const QJsonObject& json() const { return m_json; }
    WrittenSettings all() const;

protected:
    WrittenSetting setting(const QString& key) const;
    WrittenPart part(const QString& key) const;
    // The names that the entries of a list have so far.
    QStringList namesIn(const QString& list) const;

private:
    const Settings* m_settings;
    JsonPath m_path;
    QJsonObject m_json;
};

class WrittenColumn : public WrittenPart {
public:
    WrittenColumn(JsonPath path, const QJsonValue& json);

    WrittenSetting name() const { return setting("name"); }
    WrittenSetting from() const { return setting("from"); }
    WrittenSetting expression() const { return setting("expression"); }
    WrittenSetting type() const { return setting("type"); }
    WrittenSetting scale() const { return setting("scale"); }
    WrittenSetting round() const { return setting("round"); }
    WrittenSetting dateFormat() const { return setting("format"); }
    WrittenSetting required() const { return setting("required"); }
    WrittenSetting nullValues() const { return setting("nullValues"); }
    WrittenSetting strip() const { return setting("strip"); }
    WrittenSetting lookup() const { return setting("lookup"); }
    WrittenSetting onMiss() const { return setting("onMiss"); }

    // Text, if it is none that is known.
    ColumnType columnType() const;
    // Those that it is read from; none if it is computed, or read by position.
    QStringList headers() const;
};

// Its settings depend on its type, so a form asks the format's descriptor for them.
class WrittenFormat {
public:
    explicit WrittenFormat(const QJsonValue& json, JsonPath path = {})
        : m_path(std::move(path)), m_json(json.toObject()) {}
    // The choice of a format, which is followed by the settings of this one.
    static Settings settingsOfType(const QString& type);

    const JsonPath& path() const { return m_path; }
    const QJsonObject& json() const { return m_json; }
    // Both are empty unless they are set.
    QString type() const { return m_json["type"].toString(); }
    QString encoding() const { return m_json["encoding"].toString(); }
    int skippedRows() const { return m_json["skipRows"].toInt(); }

private:
    JsonPath m_path;
    QJsonObject m_json;
};

// An entry of "files".
class WrittenFile : public WrittenPart {
public:
    WrittenFile(JsonPath path, const QJsonValue& json);

    WrittenSetting pattern() const { return setting("pattern"); }
    WrittenSetting parts() const { return setting("parts"); }
    WrittenSetting sameFile() const { return setting("sameFile"); }
    WrittenSetting preProcessors() const { return setting("preProcessors"); }
    WrittenFormat format() const { return WrittenFormat(json()["format"], path() / "format"); }
    WrittenSetting table() const { return setting("table"); }
    WrittenSetting mode() const { return setting("mode"); }
    WrittenSetting key() const { return setting("key"); }
    WrittenSetting columnList() const { return setting("columns"); }
    WrittenSetting manipulators() const { return setting("manipulators"); }
    WrittenSetting litmusTests() const { return setting("litmusTests"); }
    WrittenSetting warningTests() const { return setting("warningTests"); }
    WrittenSetting changeTests() const { return setting("changeTests"); }
    WrittenSetting controlTotals() const { return setting("controlTotals"); }
    WrittenSetting postRowProcessors() const { return setting("postRowProcessors"); }
    // Those that refine the mode.
    WrittenSettings writing() const;
    WrittenPart restatedPart() const { return part("scopeFromFile"); }
    WrittenPart stamps() const { return part("stamps"); }
    WrittenPart history() const { return part("history"); }

    ModePolicy policy() const { return ModePolicy(modeNamed(mode().text())); }
    WrittenColumn column(int index) const;
    std::vector<WrittenColumn> columns() const;
    QStringList columnNames() const { return namesIn("columns"); }
    bool isInKey(const QString& column) const;
    // The column that holds this path, or is at it.
    std::optional<WrittenColumn> columnAround(const JsonPath& inner) const;
};

enum class CodeKind { Lookup, Existence };
inline constexpr std::array allCodeKinds{CodeKind::Lookup, CodeKind::Existence};

// A lookup or an existence.
class WrittenCode : public WrittenPart {
public:
    using WrittenPart::WrittenPart;

    WrittenSetting name() const { return setting("name"); }
    WrittenSetting values() const { return setting("values"); }
    WrittenSetting sql() const { return setting("sql"); }
    WrittenSetting file() const { return setting("file"); }
    // Those of the last three that are set, or else all of them.
    WrittenSettings origins() const;
};

// The workspace's shared lookups and a sub-plan have some of an import's settings, so it reads those too.
class WrittenImport : public WrittenPart {
public:
    explicit WrittenImport(const QJsonObject& json);

    WrittenSetting name() const { return setting("name"); }
    WrittenSetting connection() const { return setting("connection"); }
    WrittenSetting subPlan() const { return setting("subPlan"); }
    WrittenSetting alwaysFull() const { return setting("alwaysFull"); }
    WrittenSetting alterTables() const { return setting("alterTables"); }
    WrittenSetting fileList() const { return setting("files"); }
    WrittenSetting postProcessors() const { return setting("postProcessors"); }
    WrittenSetting guardList() const { return setting("guards"); }
    WrittenPart guards() const { return part("guards"); }
    WrittenPart source() const { return part("source"); }
    WrittenPart remote() const;
    WrittenPart schedule() const { return part("schedule"); }
    // How it runs unattended, beyond its source and its schedule.
    WrittenSettings operation() const;
    // Only a sub-plan has these.
    WrittenFile sharedFile() const { return {path() / "file", json()["file"]}; }
    WrittenFormat sharedFormat() const { return WrittenFormat(json()["format"], path() / "format"); }

    bool isPaused() const { return json()["paused"].toBool(); }
    QString folder() const;
    // Equal for two imports that make the same rows of a file.
    QJsonValue rowRules() const;

    WrittenFile file(int entry) const;
    std::vector<WrittenFile> files() const;
    // The entry whose file this one reads: itself, unless it has "sameFile".
    int sourceEntry(int entry) const;
    // The entry that holds this path, or is at it. In a sub-plan, its "file".
    std::optional<WrittenFile> fileAround(const JsonPath& inner) const;

    WrittenSetting codeList(CodeKind kind) const;
    WrittenCode code(CodeKind kind, int index) const;
    std::vector<WrittenCode> codes(CodeKind kind) const;
    QStringList codeNames(CodeKind kind) const { return namesIn(codeList(kind).setting->key); }
};

} // namespace studio
