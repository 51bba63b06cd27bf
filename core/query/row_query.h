// Which rows a view shows. Every grid and every export takes one.
#pragma once

#include "core/history/load_finding.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace studio {

// Of bad and warn rows.
struct WithCause {
    QString cause;
    QString column;
};
struct OfAge {
    bool isNew = false;
};
struct MeetingSql {
    QString condition; // over the columns of bad_rows
};

struct MendedRows;
struct StillBad {
    std::shared_ptr<const MendedRows> mended;
};

// Of changed rows.
struct ChangedIn {
    int column = 0;
};

// Of added, changed and deleted rows.
struct OfFinding {
    LoadFinding finding;
};

// Of any rows. Numbers compare as numbers, dates as dates, and text in any letter case.
struct ColumnFilter {
    enum class Test { Equal, Unequal, Greater, AtLeast, Less, AtMost, Contains, Lacks, StartsWith, Empty, Filled };

    int column = 0;
    Test test = Test::Equal;
    QString operand;
};

using RowFilter = std::variant<WithCause, OfAge, MeetingSql, StillBad, ChangedIn, OfFinding, ColumnFilter>;
using RowFilters = std::vector<RowFilter>;

struct RowSort {
    int column = 0;
    bool isDescending = false;
};

struct RowPage {
    qint64 first = 0;
    qint64 count = INT64_MAX;
};

// A column is an index into the RowSet's.
struct RowQuery {
    RowFilters filters;          // all must hold
    QString search;              // part of a value, in any letter case
    std::optional<RowSort> sort; // without one, the rows keep their own order
    RowPage page;                // of the rows that are left, once sorted

    // Whether it takes the rows' values to answer it.
    bool looksAtValues() const {
        return sort || !search.isEmpty() || std::ranges::any_of(filters, [](const RowFilter& filter) {
                   return std::holds_alternative<ColumnFilter>(filter);
               });
    }

    // Removes the first filter of this type, and returns it.
    template <class Filter>
    std::optional<Filter> take() {
        for (auto filter = filters.begin(); filter != filters.end(); ++filter) {
            if (std::holds_alternative<Filter>(*filter)) {
                Filter taken = std::get<Filter>(*filter);
                filters.erase(filter);
                return taken;
            }
        }
        return std::nullopt;
    }
};

} // namespace studio
