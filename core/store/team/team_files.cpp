// Files as rows. A seat reads and writes its own copies, and the store's word counts for any key that it has.
#include "core/base/text.h"
#include "core/store/team/file_copies.h"
#include "core/store/team/stored_content.h"
#include "core/store/team/team_stores.h"

#include <QFileInfo>

#include <filesystem>

namespace studio {
namespace {

// In bytes, '0' follows '/'.
const QString keyIsUnder = QStringLiteral(" (key = $1 OR (key > $1 || '/' AND key < $1 || '0')) ");

// Whoever can write the store must not reach beyond a seat's copies.
void checkStoredKey(const QString& key) {
    if (key.split('/').contains(".."))
        fail(ErrorKind::Environment, {}, Text::tr("%1 cannot name a file of the workspace.").arg(quoted(key)));
}

class TeamFiles : public FileStore {
public:
    explicit TeamFiles(std::shared_ptr<TeamStore> store) : m_store(std::move(store)), m_copies(m_store->home()) {}

    QString pathOf(const QString& key) const override { return local().pathOf(key); }
    QString keyOf(const QString& path) const override { return local().keyOf(path); }

    QString fetch(const QString& key) const override {
        const QMap<QString, StoredContent> contents = storedUnder(key);
        for (const auto [one, content] : contents.asKeyValueRange()) {
            if (isBeingWritten(one))
                continue;
            if (const QFileInfo copy(pathOf(one));
                m_copies.contentOf(one) != content.id || !copy.isFile() || copy.size() != content.size)
                downloadContent(*m_store, content, pathOf(one));
            m_copies.mark(one, content.id);
        }
        return pathOf(key);
    }

    QString placeFor(const QString& key) override {
        checkStoredKey(key);
        // It may be a link to the copy of another key.
        if (!m_copies.contentOf(key).isEmpty())
            QFile::remove(pathOf(key));
        m_copies.unmark(key);
        const std::scoped_lock lock(m_mutex);
        m_placed << key;
        return local().placeFor(key);
    }

    void keep(const QString& key) override {
        for (const QString& one : unkeptUnder(key)) {
            // What a process left behind when it died must not replace what another has kept since.
            if (isBeingWritten(one) || storedUnder(one).isEmpty())
                m_copies.mark(one, upload(one, pathOf(one)));
            const std::scoped_lock lock(m_mutex);
            m_placed.remove(one);
        }
        attempt([this] { m_copies.sweep(); });
    }

    void keepFrom(const QString& path, const QString& key) override { upload(key, path); }

    void copyOut(const QString& key, const QString& path) const override {
        const QMap<QString, StoredContent> contents = storedUnder(key);
        if (!contents.contains(key))
            fail(ErrorKind::Environment, m_store->identity(),
                 Text::tr("The store's copy of %1 is gone or damaged.").arg(key));
        downloadContent(*m_store, contents[key], path);
    }

    QStringList keysUnder(const QString& key) const override {
        QStringList keys = storedUnder(key).keys() + unkeptUnder(key);
        keys.removeDuplicates();
        keys.sort();
        return keys;
    }

    void copy(const QString& from, const QString& to) override {
        keep(from);
        const QMap<QString, StoredContent> contents = storedUnder(from);
        m_store->inTransaction([&](StoreLink& link) {
            for (const auto [one, content] : contents.asKeyValueRange())
                bind(link, to + one.sliced(from.size()), content.id);
        });
        for (const auto [one, content] : contents.asKeyValueRange()) {
            const QString target = to + one.sliced(from.size());
            std::error_code error;
            if (m_copies.contentOf(one) == content.id && QFileInfo::exists(pathOf(one))) {
                local().remove(target);
                std::filesystem::create_hard_link(QFile(pathOf(one)).filesystemFileName(),
                                                  QFile(local().placeFor(target)).filesystemFileName(), error);
                m_copies.mark(target, content.id);
            }
        }
    }

    void remove(const QString& key) override {
        if (!storedUnder(key).isEmpty())
            m_store->inTransaction([&](StoreLink& link) {
                dropUnused(link, link.run("DELETE FROM files WHERE" + keyIsUnder + "RETURNING content", {key}));
            });
        const QStringList copies = local().keysUnder(key);
        local().remove(key);
        for (const QString& one : copies)
            m_copies.unmark(one);
        const std::scoped_lock lock(m_mutex);
        m_placed.removeIf([&](const QString& one) { return one == key || one.startsWith(key + '/'); });
    }

private:
    FileStore& local() const { return m_copies.files(); }

    bool isBeingWritten(const QString& key) const {
        const std::scoped_lock lock(m_mutex);
        return m_placed.contains(key) && m_copies.contentOf(key).isEmpty() && QFileInfo::exists(pathOf(key));
    }

    QMap<QString, StoredContent> storedUnder(const QString& key) const {
        checkStoredKey(key);
        QMap<QString, StoredContent> contents;
        for (const StoreRow& row : m_store->read(
                 "SELECT key, content, size, modified FROM files NATURAL JOIN contents WHERE" + keyIsUnder, {key})) {
            checkStoredKey(row.text(0));
            contents[row.text(0)] = {row.text(1), row.integer(2), row.integer(3)};
        }
        return contents;
    }

    QStringList unkeptUnder(const QString& key) const {
        QStringList keys = local().keysUnder(key);
        keys.removeIf([this](const QString& one) { return !m_copies.contentOf(one).isEmpty(); });
        return keys;
    }

    // Returns the id of its content.
    QString upload(const QString& key, const QString& path) {
        QString content;
        m_store->inTransaction([&](StoreLink& link) { bind(link, key, content = uploadContent(link, path).id); });
        return content;
    }

    static void bind(StoreLink& link, const QString& key, const QString& content) {
        dropUnused(link, link.run("WITH bound AS (INSERT INTO files VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET "
                                  "content = $2) SELECT content FROM files WHERE key = $1",
                                  {key, content}));
    }

    static void dropUnused(StoreLink& link, const StoreRows& contents) {
        QStringList ids;
        for (const StoreRow& row : contents)
            ids << row.text(0);
        if (!ids.isEmpty())
            link.run("DELETE FROM contents WHERE content = ANY($1) AND NOT EXISTS (SELECT FROM files WHERE "
                     "files.content = contents.content)",
                     {ids});
    }

    std::shared_ptr<TeamStore> m_store;
    FileCopies m_copies;
    mutable std::mutex m_mutex;
    QSet<QString> m_placed; // by this process, and not kept yet
};

} // namespace

std::unique_ptr<FileStore> filesOfTeam(std::shared_ptr<TeamStore> store) {
    return std::make_unique<TeamFiles>(std::move(store));
}

} // namespace studio
