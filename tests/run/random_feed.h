// A supplier's file and its import's rules, which drift at random from one day to the next.
#pragma once

#include "tests/run/model.h"
#include "tests/support/test_workspace.h"

#include <QRandomGenerator>

namespace studio::tests {

class RandomFeed {
public:
    explicit RandomFeed(quint32 seed);

    bool chance(int percent) { return below(100) < percent; }
    int below(int limit) { return m_random.bounded(limit); }
    // Some days bring an accident, which the next day's file does not have.
    std::vector<FeedRow> nextFile();
    // Mode update needs a table.
    void editRules(bool hasTable);
    void editLookup();
    // Writes the import, the workspace's lookups and the table of countries.
    void define(const TestWorkspace& studio, const QString& name) const;

    FeedRules rules;

private:
    QString oneOf(const QStringList& texts) { return texts[below(int(texts.size()))]; }
    FeedRow randomRow(int number);
    void drift();

    QRandomGenerator m_random;
    std::vector<FeedRow> m_rows;
    int m_edits = 0;
    Mode m_mainMode;
};

} // namespace studio::tests
