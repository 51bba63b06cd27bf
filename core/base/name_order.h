#pragma once

#include <QCollator>

namespace studio {

// The order of file names, in which part2 comes before part10. It is the same for every user.
class NameOrder {
public:
    NameOrder() { m_natural.setNumericMode(true); }

    bool operator()(const QString& one, const QString& other) const {
        const int order = m_natural.compare(one, other);
        return order != 0 ? order < 0 : one < other;
    }

private:
    QCollator m_natural{QLocale(QLocale::English)}; // the C locale cannot compare numbers
};

} // namespace studio
