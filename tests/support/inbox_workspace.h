// A workspace with small imports of id, name and qty, whose files arrive in their folders.
#pragma once

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/sqlite.h"
#include "core/history/history.h"
#include "core/run/loads.h"
#include "tests/support/scratch_folder.h"

#include <QDirIterator>

namespace studio::tests {

class InboxWorkspace : public ScratchFolder {
public:
    // `top` and `file` are JSON members, in single quotes, that replace those of a plain sync import.
    void define(const QString& name, const QString& top = {}, const QString& file = {}) const {
        const QJsonObject entry = merged(
            "'table': '" + name +
                "', 'key': ['id'], 'columns': [{'name': 'id'}, {'name': 'name'}, {'name': 'qty', 'type': 'integer'}]",
            file);
        QJsonObject json = merged("'version': 1, 'name': '" + name + "', 'source': {'settleSeconds': 0}", top);
        if (!json.contains("files"))
            json["files"] = QJsonArray{entry};
        saveAtomically("imports/" + name + ".json", compactJson(json).toUtf8());
    }

    // Rows are apart by spaces: "a,Ann,1 b,Bolt,2".
    static QByteArray feed(const QString& rows) {
        return ("id,name,qty " + rows).trimmed().replace(' ', '\n').toUtf8() + '\n';
    }
    QString arrive(const QString& path, const QString& rows) const {
        return saveAtomically("inbox/" + path, feed(rows));
    }

    void setTime(const QString& name, const QDateTime& time) const {
        QFile file(path(name));
        file.open(QIODevice::ReadWrite);
        file.setFileTime(time, QFile::FileModificationTime);
    }

    Load run(const QString& name, const Job& job = {}) const { return runImport(workspace, {.importName = name}, job); }
    Load runOn(const QString& rows, RunRequest request = {}, const Job& job = {}) const {
        request.importName = request.importName.isEmpty() ? "t" : request.importName;
        request.files = {write("given/in.csv", feed(rows))};
        return runImport(workspace, request, job);
    }

    // As feed() takes them.
    QString rows(const QString& table = "t") const {
        return SqliteDatabase(path("data.db"))
            .text("SELECT group_concat(id || ',' || name || ',' || qty, ' ') FROM (SELECT * FROM " + table +
                  " ORDER BY id)");
    }

    // Oldest first, apart by spaces.
    QString statuses(const QString& name = "t") const {
        QStringList all;
        for (const Load& load : History(workspace).loads(name))
            all.prepend(nameOf(load.status));
        return all.join(' ');
    }

    QString logOf(const Load& load) const {
        QStringList lines;
        for (const LogLine& line : History(workspace).logOf(load.id))
            lines << line.text;
        return lines.join('\n');
    }

    // Their names, sorted and apart by spaces; hidden ones too.
    QString filesUnder(const QString& folder) const {
        QStringList names;
        for (QDirIterator files(path(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            names << files.nextFileInfo().fileName();
        names.sort();
        return names.join(' ');
    }

    // The kinds of the tasks that are owed, oldest first and apart by spaces.
    QString owedTasks() const {
        QStringList kinds;
        for (const OwedTask& task : History(workspace).store().tasks({}))
            kinds << task.kind;
        return kinds.join(' ');
    }

    Workspace workspace{path()};

private:
    // A null takes a member out.
    static QJsonObject merged(const QString& members, const QString& changes) {
        const auto parse = [](QString text) {
            return parseJsonObject('{' + text.replace('\'', '"').toUtf8() + '}', "test");
        };
        QJsonObject json = parse(members);
        const QJsonObject changed = parse(changes);
        for (const QString& key : changed.keys())
            json.insert(key, changed[key].isNull() ? QJsonValue(QJsonValue::Undefined) : changed[key]);
        return json;
    }

    // A runner may be looking.
    QString saveAtomically(const QString& name, const QByteArray& content) const {
        makeFolder(QFileInfo(path(name)).path());
        renameOver(write("next file", content), path(name));
        return path(name);
    }
};

} // namespace studio::tests
