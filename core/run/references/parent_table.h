#pragma once

#include "core/history/load.h"
#include "core/target/stager.h"
#include "core/transform/codes.h"
#include "core/transform/parent_namer.h"

namespace studio {

// Fills the Parents of a column from the database, and from what earlier files of the load will write.

class ParentTable {
public:
    // Reads the table. Fails if it cannot give what the reference asks for.
    ParentTable(Stager& stager, const Definition& definition, const Column& column, Codes& codes, Job job);

    const Column& column() const { return m_column; }
    Parents& parents() const { return m_parents; }
    // Whether an earlier file loads it.
    bool isLoaded() const { return m_entry >= 0; }

    // Takes in that file's staged changes. After that, a miss is final.
    void foresee(const Workspace& workspace, const Load& load);
    // Once they are written: gives the awaited rows their values.
    void receive();
    // Those whose names had no match.
    void takeInNewRows();
    TableShape shapeOfNames() const;
    // Adds a row for each name. Returns why not for those that the database refuses.
    std::map<std::string, QString> create(const std::vector<std::string>& names);

    // The value that the column stores for a parent with this `take`. It lasts until the next call.
    Value storedFor(const Value& take);

private:
    void describe();
    void readRows(const std::function<void(std::string_view name, const Value& value)>& visit);
    const Reference& reference() const { return *m_column.reference; }

    Stager& m_stager;
    const Definition& m_definition;
    const Column& m_column;
    Parents& m_parents;
    Job m_job;
    int m_entry;
    QString m_query;                   // empty while the table, or a column of it, is yet to be created
    std::vector<size_t> m_paddedParts; // of the query
    ValueConverter m_converter;
    Arena m_arena;
};

// Those of all of a file's references.
class FileParents {
public:
    FileParents(Stager& stager, const Definition& definition, const FilePlan& file, Codes& codes, const Job& job);

    void foresee(const Workspace& workspace, const Load& load);
    // Empty without a reference.
    QString digest() const;
    bool areDisturbed() const;

    std::deque<ParentTable> tables;
};

} // namespace studio
