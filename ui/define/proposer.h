// Fills a file's format, columns and key in from its sample: at once from the first rows, then from all of them.
#pragma once

#include "core/infer/proposal.h"
#include "ui/define/draft.h"

#include <QTimer>

namespace studio {

class SampleProposer : public QObject {
    Q_OBJECT

public:
    explicit SampleProposer(Draft& draft);

    // Replaces the columns and the key of the draft's current file.
    void propose();
    bool isBusy() const { return m_proposing.isBusy() || m_formatPause.isActive(); }
    // What a person should check, or why there is no proposal.
    QStringList notes() const;
    // The first column of the current file that stays text because of a few values, with the edit that gives it its
    // type.
    struct Offer {
        QString label;
        DefinitionEdit edit;
    };
    std::optional<Offer> offer() const;

signals:
    void progressed();

private:
    void request(qint64 maxRows);
    void adopt(const QJsonObject& proposed);
    // -1 unless it is still there, and still text.
    int indexOf(const NearMiss& miss) const;
    void followFormat();
    WrittenFile file() const { return m_draft.written().file(m_entry); }

    Draft& m_draft;
    int m_entry = -1;
    QString m_sample;
    QJsonObject m_proposed; // what still equals this has not been edited, and may be refined
    QJsonObject m_format;
    QStringList m_notes;
    QStringList m_choiceNotes; // on what the quick look chose, which the full one takes as given
    std::vector<NearMiss> m_nearMisses;
    QTimer m_formatPause;
    Background m_proposing;
};

// A name for an import or a table: stock_2026-03-04.csv gives stock.
QString nameForSample(const QString& path);

} // namespace studio
