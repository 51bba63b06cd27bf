// The fields that a definition asks of a file, and where they stand in the file at hand.
#pragma once

#include "core/definition/definition.h"

namespace studio {

class SourceFields {
public:
    // Returns the field's slot. A file that lacks it fails to bind, unless it is optional.
    int need(const FieldSource& source, bool isOptional = false);
    // Returns the slot of a field that a step makes. Whatever needs that header gets it, and the file must lack it.
    int make(const QString& header);
    QList<QStringList> wantedHeaders() const;

    // Fails on a needed header that is missing or appears twice.
    void bind(const QStringList& headers, const QString& path);
    // Past every record's fields if an optional one is absent.
    size_t indexOf(int slot) const { return m_slots[size_t(slot)].index; }
    // The index of the first field that a step makes.
    static constexpr size_t firstMade = size_t(1) << 30;

    // How often the field at this index of the file was asked for.
    int readersOf(size_t index) const;
    QStringList unmappedHeaders() const { return m_unmapped; }
    // For a header that a step picked from the file.
    void noteMapped(const QString& header) { m_unmapped.removeOne(header); }

private:
    struct Slot {
        FieldSource source;
        bool isOptional = false;
        size_t index = SIZE_MAX;
        int readers = 0;
    };

    qsizetype placeAmongMade(const FieldSource& source) const;

    std::vector<Slot> m_slots;
    QStringList m_made; // comparable
    QStringList m_unmapped;
};

// The index of the field among these headers, or -1.
qsizetype findField(const FieldSource& source, const QStringList& headers);

} // namespace studio
