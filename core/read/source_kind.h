// What a file is to its feed, and what follows from that for a load.
#pragma once

#include <QString>

namespace studio {

// By default, the supplier's whole file.
struct SourceKind {
    // An export of bad rows that came back.
    static SourceKind mendedRows();
    // The supplier's whole file, unless another kind has that id.
    static SourceKind withId(const QString& id);

    // As a sentence names it: "an export of bad rows".
    QString name() const;

    QString id = "whole";        // stored with the load
    bool isWhole = true;         // it can stand for the feed, as a sample or as one side of a diff
    bool mayDelete = true;       // the keys that it lacks
    bool mayReplace = true;      // all rows of a table without a key
    bool needsConverting = true; // by the pre-processors that make the supplier's files readable
};

} // namespace studio
