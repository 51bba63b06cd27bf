#pragma once

#include "core/diff/keyed_changes.h"
#include "core/run/apply/table_writer.h"
#include "core/run/references/parent_table.h"
#include "core/run/run_context.h"
#include "core/transform/row.h"

#include <set>

namespace studio {

// Gives a file's staged rows the values of their parents as they are in the load's transaction.
// Each row keeps the file's own value in its labels, so this can be done any number of times.
class Resolution {
public:
    // Before any write: parents that are yet to come stay unresolved.
    Resolution(const RunContext& context, Stager& stager, Load& load, size_t fileIndex, bool hasWaited);

    // Once the earlier files are written. It adds the missing parents, and makes bad rows of those that get none.
    void complete();
    // Once some rows have proved bad.
    void removeUnusedParents();
    // Whether a row has proved to have a key that was to go. It must then be compared with the table again.
    bool hasClaimedDeletes() const { return m_hasClaimedDeletes; }

private:
    struct Resolved {
        ClassifiedChange row;
        std::optional<Finding> fault;
    };

    void visitWrites(const std::function<void(ChangeKind, const Change&)>& visit) const;
    void createMissingParents();
    // Its views last until the next call.
    Resolved resolve(const Change& change);
    Finding missOf(size_t reference, const Value& given, const Parents::Match& match) const;
    void revise();

    const RunContext& m_context;
    Stager& m_stager;
    Load& m_load;
    size_t m_index;
    const FilePlan& m_plan;
    Codes m_codes;
    FileParents m_parents;
    Classifier m_classifier;
    std::vector<int> m_columns;
    bool m_areAsStaged = false; // the parents, so that the baseline holds
    bool m_isFinal = false;
    bool m_hasClaimedDeletes = false;
    std::vector<std::set<std::string>> m_created;           // for each reference, the texts of the values
    std::vector<std::map<std::string, QString>> m_refusals; // likewise, by the unresolved value
    std::vector<Label> m_labels;
    std::vector<Value> m_row;
    Arena m_arena;
    ByteWriter m_bytes;
};

} // namespace studio
