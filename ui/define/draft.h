// The import that the Define dialog edits, and what its pages know around it.
#pragma once

#include "core/edit/inheritance.h"
#include "core/edit/topics.h"
#include "core/prepare/converted_file.h"
#include "core/preview/preview.h"
#include "ui/common/background.h"
#include "ui/forms/control.h"

namespace studio {

struct RemoteBrowser;

class Draft : public QObject {
    Q_OBJECT

public:
    // `saved` is empty for a new import. There is one sample for each file that a load takes, or none.
    Draft(Workspace workspace, const QJsonObject& saved, const QStringList& samples);

    const Workspace workspace;
    Document document; // spelled out, with what it inherits
    QJsonObject saved;
    QString serverPassword; // as typed, until Save puts it in the keychain

    bool isNew() const { return saved.isEmpty(); }
    WrittenImport written() const { return WrittenImport(document.json()); }
    QString name() const { return written().name().text(); }
    FormContext context();
    RemoteBrowser serverBrowser() const;
    void reload(const QJsonObject& json);

    const Inheritance& inheritance() const { return m_inheritance; }
    // What is checked, previewed and saved.
    QJsonObject stored() const { return m_inheritance.stored(document.json()); }
    bool isEdited();
    // Its own, or else its sub-plan's.
    QString connection() const;
    QString fallbackConnection() const { return WrittenImport(m_subPlan).connection().text(); }

    // The entry of "files" that the pages and the preview show.
    int entry() const { return m_entry; }
    int entryCount() const;
    void setEntry(int entry);
    WrittenFile file() const { return written().file(m_entry); }
    void addFile(const QString& sample);
    void removeFile();
    // The new entries all read the sample of the first old one.
    void replaceFiles(int first, int count, const QJsonArray& files);
    void moveFileUp();

    QString givenSample() const { return givenSample(m_entry); }
    // One for each file that a load takes.
    QStringList givenSamples() const;
    void setSample(const QString& path);
    // What is read: empty while an entry's converters have not made it.
    QString sample() const { return samples().value(m_entry); }
    QStringList samples() const;
    // The given sample's path. Of a copy in the cache, such as one from a server, only the name means anything.
    QString shownSample() const;
    QString whyNoSample() const;
    PreviewRequest previewRequest() const;
    // Only the converters that were saved run unasked, since a half-typed command could do harm.
    void convertSample();

    // What the preview found in the sample.
    const QStringList& headers() const { return m_headers; }
    const QJsonObject& formatInForce() const { return m_formatInForce; }
    void setSource(const QStringList& headers, const QJsonObject& formatInForce);
    // Values to offer.
    void setKnown(Vocabulary vocabulary, const QStringList& values);
    // Reads the names of connections, sub-plans, imports and shared lookups.
    void lookAround();

signals:
    void entryChanged();
    void sampleChanged();
    void sourceChanged();
    void proposalWanted();
    // A sub-plan or the shared lookups were saved.
    void sharedFileChanged();
    void subPlanRead();

private:
    class SampleEdit;
    using Vocabularies = QMap<Vocabulary, QStringList>;

    void editFiles(QStringList samples, const DefinitionEdit& edit);
    void announceSample();
    void followSample();
    void readSubPlan();
    void inherit(const Inheritance& inheritance);
    QString givenSample(int entry) const { return m_samples.value(written().sourceEntry(entry)); }
    QString conversionOf(int entry) const;
    QList<Suggestion> suggest(const Setting& setting) const;
    // Whether the sample gave a setting of the format an unusual value.
    bool isDetected(const JsonPath& path) const;
    QStringList codeNames(CodeKind kind) const;
    QStringList expressionWords() const;

    int m_entry = 0;
    QStringList m_samples; // by entry
    QString m_followedSample;
    QHash<QString, Result<std::shared_ptr<ConvertedFile>>> m_converted; // by conversionOf()
    Background m_converting;
    QStringList m_headers;
    QJsonObject m_formatInForce;
    Vocabularies m_known;
    Background m_looking;
    QString m_subPlanName;
    QJsonObject m_subPlan;
    Inheritance m_inheritance;
    bool m_hasEditsBeyondUndo = false;
    Background m_readingSubPlan;
};

} // namespace studio
