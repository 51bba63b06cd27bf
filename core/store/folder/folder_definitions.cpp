// Documents as JSON files that people can edit.
#include "core/base/files.h"
#include "core/store/folder/folder_stores.h"

#include <QDir>

namespace studio {
namespace {

class FolderDefinitions : public DefinitionStore {
public:
    explicit FolderDefinitions(QString folder) : m_folder(std::move(folder)) {}

    QStringList names(DocumentKind kind) const override {
        const QFileInfo any(placeOf({kind, "*"}));
        QStringList all;
        for (const QFileInfo& file :
             any.dir().entryInfoList({any.fileName()}, QDir::Files, QDir::Name | QDir::IgnoreCase))
            all << file.completeBaseName();
        return all;
    }

    std::optional<QByteArray> read(const DocumentId& id) const override {
        return has(id) ? std::optional(readWholeFile(placeOf(id))) : std::nullopt;
    }

    std::optional<DocumentVersion> version(const DocumentId& id) const override {
        const QFileInfo file(placeOf(id));
        return file.exists() ? std::optional(DocumentVersion{stampOf(file), file.lastModified().toUTC()})
                             : std::nullopt;
    }

    void write(const DocumentId& id, const QByteArray& bytes) override {
        saveWholeFile(placeOf(id), bytes);
        makeDurable(QFileInfo(placeOf(id)).path());
    }

    void backdate(const DocumentId& id, const QDateTime& edited) override {
        QFile file(placeOf(id));
        openFile(file, QIODevice::ReadOnly);
        file.setFileTime(edited, QFile::FileModificationTime);
    }

    void remove(const DocumentId& id) override { removeFile(placeOf(id)); }
    QString placeOf(const DocumentId& id) const override { return m_folder + '/' + documentPath(id); }

private:
    QString m_folder;
};

} // namespace

std::unique_ptr<DefinitionStore> definitionsInFolder(const QString& folder) {
    return std::make_unique<FolderDefinitions>(folder);
}

} // namespace studio
