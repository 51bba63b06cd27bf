// The lookups, existences and parents of one run. They are made for it and die with it.
#pragma once

#include "core/base/hash.h"
#include "core/base/job.h"
#include "core/base/sql_session.h"
#include "core/definition/definition.h"
#include "core/definition/workspace.h"
#include "core/transform/parents.h"

#include <atomic>
#include <deque>
#include <map>
#include <unordered_map>

namespace studio {

// Codes match whatever their letter case and surrounding spaces. An existence is a table without values.
class CodeTable {
public:
    CodeTable(CodeSource source, bool isLookup) : m_source(std::move(source)), m_isLookup(isLookup) {}

    const QString& name() const { return m_source.name; }
    // Null on a miss. Safe from several threads.
    const Value* find(std::string_view code) const;
    // Fails if the code already has another value.
    void add(const Value& code, const Value& value = {});

    bool grows = false; // a post-row processor adds to it during the run

private:
    friend class Codes;
    void fill(const Workspace& workspace, const std::function<SqlSession&()>& session, const Job& job);
    void fillFromFile(const QString& path, const Job& job);

    CodeSource m_source;
    bool m_isLookup;
    bool m_isUsed = false;
    Arena m_texts;
    struct Entry {
        Value value;
        std::string_view spelling;
    };
    void noteOtherCase(std::string_view code, const Entry& entry) const;

    std::unordered_map<std::string_view, Entry> m_entries;
    mutable std::atomic<bool> m_hasCaseNote = false;
    mutable QString m_caseNote;
    Hash m_contents; // whatever the order of the entries
};

class Codes {
public:
    explicit Codes(const Definition& definition);

    // These fail, at `place`, on an unknown name.
    CodeTable& lookup(const QString& name, const QString& place);
    CodeTable& existence(const QString& name, const QString& place);

    // Reads those that were asked for. The session is only opened if one of them needs it.
    void fill(const Workspace& workspace, const std::function<SqlSession&()>& session, const Job& job);
    void addToFingerprint(Hasher& hasher) const;

    // Those of a column with a reference. They are empty until somebody who knows the database fills them.
    Parents& parentsOf(const Column& column) { return m_parents.at(&*column.reference); }

    // A sentence for each existence that has taken a value for one in another letter case.
    QStringList caseNotes() const;

private:
    CodeTable* use(const QString& name, bool isLookup);

    std::deque<CodeTable> m_tables;
    std::map<const Reference*, Parents> m_parents;
};

} // namespace studio
