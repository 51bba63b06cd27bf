// Proposes a definition from a sample file: its format, columns, types and key.
#pragma once

#include "core/base/job.h"
#include "core/definition/definition.h"

#include <QJsonObject>
#include <QStringList>

namespace studio {

struct ProposalRequest {
    QString path;
    QString name;
    QStringList key;    // headers or column names; proposed if empty
    QJsonObject format; // what is left out is detected
    qint64 maxRows = 0; // 0 is the whole file
    // For one of several tables in a JSON or XML file.
    QStringList outerHeaders;         // of enclosing records
    bool areOuterHeadersTies = false; // if so, they start the key
    QStringList leftOut;              // fields that become no columns, with all that is in them
};

// A column that stays text because of a few values.
struct NearMiss {
    QString column;
    ColumnType type;
    QString note; // one of the proposal's
};

struct Proposal {
    QJsonObject definition;
    QStringList notes; // what a person should check, such as two readings that both fit
    std::vector<NearMiss> nearMisses;
};

Proposal proposeDefinition(const ProposalRequest& request, const Job& job);
// "Unit Price (EUR)" and "unitPriceEUR" are both unit_price_eur. Empty if the header has no letter or digit.
QString snakeCase(const QString& header);

} // namespace studio
