#include "core/edit/file_edits.h"

namespace studio {
namespace {

DefinitionEdit changeFileList(const std::function<QJsonValue(const QJsonValue&)>& change) {
    return [change](const WrittenImport& import) {
        return withValue(import, import.fileList().path, change(import.fileList().value));
    };
}

DefinitionEdit setInFormat(int entry, const QString& key, const QJsonValue& value) {
    return
        [=](const WrittenImport& import) { return withValue(import, import.file(entry).format().path() / key, value); };
}

} // namespace

DefinitionEdit addFileEntry() {
    return changeFileList([](const QJsonValue& list) { return listWith(list, QJsonObject()); });
}

DefinitionEdit removeFileEntry(int entry) {
    return changeFileList([entry](const QJsonValue& list) { return listWithout(list, entry); });
}

DefinitionEdit moveFileEntry(int from, int to) {
    return changeFileList([from, to](const QJsonValue& list) { return listWithMove(list, from, to); });
}

DefinitionEdit haveAFileEntry() {
    return [](const WrittenImport& import) { return import.files().empty() ? addFileEntry()(import) : import.json(); };
}

DefinitionEdit setPattern(int entry, const QString& pattern) {
    return [=](const WrittenImport& import) { return withValue(import, import.file(entry).pattern().path, pattern); };
}

DefinitionEdit setEncoding(int entry, const QString& encoding) {
    return setInFormat(entry, "encoding", encoding);
}

DefinitionEdit setDecimalSeparator(int entry, QChar separator) {
    return setInFormat(entry, "decimalSeparator", QString(separator));
}

DefinitionEdit setLocale(int entry, const QString& locale) {
    return setInFormat(entry, "locale", locale);
}

DefinitionEdit setTable(int entry, const QString& table) {
    return [=](const WrittenImport& import) { return withValue(import, import.file(entry).table().path, table); };
}

DefinitionEdit replaceFileEntry(int entry, const QJsonObject& file) {
    return [=](const WrittenImport& import) { return withValue(import, import.file(entry).path(), file); };
}

DefinitionEdit replaceFileEntries(int entry, int count, const QJsonArray& files) {
    return changeFileList([=](const QJsonValue& list) {
        QJsonArray entries = list.toArray();
        for (int gone = 0; gone < count && entry < entries.size(); ++gone)
            entries.removeAt(entry);
        for (qsizetype index = 0; index < files.size(); ++index)
            entries.insert(entry + index, files[index]);
        return entries;
    });
}

} // namespace studio
