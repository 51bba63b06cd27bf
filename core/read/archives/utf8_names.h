// While it lasts, libarchive spells names in UTF-8 on this thread. In the C locale it drops those that are not ASCII.
#pragma once

#include <QtGlobal>

#include <clocale>

namespace studio {

class Utf8Names {
public:
    Utf8Names() {
        static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        m_outer = uselocale(utf8);
    }
    ~Utf8Names() { uselocale(m_outer); }
    Q_DISABLE_COPY_MOVE(Utf8Names)

private:
    locale_t m_outer;
};

} // namespace studio
