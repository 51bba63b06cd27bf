#pragma once

#include "core/edit/written.h"

namespace studio {

// The slips that a spreadsheet's user makes in an expression, and keeping expressions true to a renamed column.

struct ExpressionAdvice {
    QString text;

    QString right;
    QString corrected; // the whole expression
};

// About the first slip. The expression may well compile: round(price * 1,19) does.
std::optional<ExpressionAdvice> adviseOn(const QString& expression, const WrittenFile& file,
                                         const QStringList& headers);
QString withColumnRenamed(const QString& expression, const QString& from, const QString& to);

} // namespace studio
