#include "core/transform/source_fields.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/read/headers.h"

#include <QFileInfo>

namespace studio {
namespace {

qsizetype findAmongComparable(const FieldSource& source, const QStringList& comparable) {
    for (const QString& header : source.headers) {
        if (const qsizetype index = comparable.indexOf(comparableHeader(header)); index >= 0)
            return index;
    }
    return source.position <= comparable.size() ? source.position - 1 : -1;
}

} // namespace

qsizetype findField(const FieldSource& source, const QStringList& headers) {
    return findAmongComparable(source, comparableHeaders(headers));
}

int SourceFields::need(const FieldSource& source, bool isOptional) {
    auto slot = std::ranges::find(m_slots, source, &Slot::source);
    if (slot == m_slots.end())
        slot = m_slots.insert(slot, {source, isOptional});
    slot->isOptional = slot->isOptional && isOptional;
    ++slot->readers;
    return int(slot - m_slots.begin());
}

int SourceFields::make(const QString& header) {
    m_made << comparableHeader(header);
    return need({{header}});
}

qsizetype SourceFields::placeAmongMade(const FieldSource& source) const {
    return source.position > 0 || m_made.isEmpty() ? -1 : findAmongComparable(source, m_made);
}

int SourceFields::readersOf(size_t index) const {
    int readers = 0;
    for (const Slot& slot : m_slots)
        readers += slot.index == index ? slot.readers : 0;
    return readers;
}

QList<QStringList> SourceFields::wantedHeaders() const {
    QList<QStringList> wanted;
    for (const Slot& slot : m_slots) {
        if (placeAmongMade(slot.source) >= 0)
            continue;
        // The field of an enclosing record exists only if it is asked for.
        if (!slot.source.headers.isEmpty() && (!slot.isOptional || slot.source.headers.front().startsWith("../")))
            wanted << slot.source.headers;
    }
    return wanted;
}

void SourceFields::bind(const QStringList& headers, const QString& path) {
    const QStringList comparable = comparableHeaders(headers);
    QStringList missing;
    QStringList repeated;
    m_unmapped = headers;
    for (Slot& slot : m_slots) {
        if (const qsizetype made = placeAmongMade(slot.source); made >= 0) {
            if (const qsizetype own = comparable.indexOf(m_made[made]); own >= 0)
                fail(ErrorKind::Input, QFileInfo(path).fileName(),
                     Text::tr("The file has the header %1, which a manipulator makes too. Give the manipulator's field "
                              "another name.")
                         .arg(quoted(headers[own])),
                     "manipulators");
            slot.index = firstMade + size_t(made);
            continue;
        }
        const qsizetype index = findAmongComparable(slot.source, comparable);
        slot.index = size_t(index);
        if (index >= 0) {
            m_unmapped.removeOne(headers[index]);
            if (slot.source.position == 0 && comparable.count(comparable[index]) > 1)
                repeated << headers[index];
        } else if (!slot.isOptional) {
            missing << (slot.source.position > 0 ? positionalHeader(slot.source.position - 1)
                                                 : slot.source.headers.join(" / "));
        }
    }
    if (missing.isEmpty() && repeated.isEmpty())
        return;
    QStringList sentences;
    if (!missing.isEmpty())
        sentences << (missing.size() == 1 ? Text::tr("The header %1 is missing.")
                                          : Text::tr("The headers %1 are missing."))
                         .arg(quotedList(missing));
    if (!repeated.isEmpty())
        sentences << Text::tr("The header %1 appears more than once.").arg(quotedList(repeated));
    if (!m_unmapped.isEmpty())
        sentences << Text::tr("The file's unmapped headers are %1.").arg(quotedList(m_unmapped));
    fail(ErrorKind::Input, QFileInfo(path).fileName(), sentences.join(' '), "from");
}

} // namespace studio
