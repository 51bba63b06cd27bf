// A change test in words, such as "price may not move by more than 30%".
#pragma once

#include "core/edit/edit.h"

namespace studio {

struct ChangeLimit {
    enum class Kind { Move, Rise, Fall, AnyChange };

    QString column;
    Kind kind = Kind::Move;
    double percent = 0; // of the old value; AnyChange has none
};

// Adds it as the last change test. Under a percentage, a value may still be filled in or emptied.
DefinitionEdit addChangeLimit(int entry, const ChangeLimit& limit);
// Quoted only if it has to be.
QString nameInExpression(const QString& column);

} // namespace studio
