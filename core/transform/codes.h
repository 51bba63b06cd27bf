// The lookups and existences of one run. They are made for it and die with it.
#pragma once

#include "core/base/hash.h"
#include "core/base/job.h"
#include "core/base/sql_session.h"
#include "core/definition/definition.h"
#include "core/definition/workspace.h"

#include <deque>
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
    std::unordered_map<std::string_view, Value> m_entries;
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

private:
    CodeTable* use(const QString& name, bool isLookup);

    std::deque<CodeTable> m_tables;
};

} // namespace studio
