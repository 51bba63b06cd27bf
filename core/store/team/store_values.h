// Values on their way to a team's store, and the rows that come back.
#pragma once

#include <QVariantList>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct pg_result;

namespace studio {

class StoreRow {
public:
    StoreRow(std::shared_ptr<pg_result> answer, int row) : m_answer(std::move(answer)), m_row(row) {}

    int width() const;
    bool isNull(int column) const;
    // It lasts as long as the row. NULL is empty.
    std::string_view view(int column) const;
    QString text(int column) const;
    qint64 integer(int column) const;
    bool isTrue(int column) const { return view(column) == "t"; }
    QByteArray bytes(int column) const;

private:
    std::shared_ptr<pg_result> m_answer;
    int m_row;
};

using StoreRows = std::vector<StoreRow>;

// PostgreSQL takes neither NUL nor invalid UTF-8 as text, so each becomes a mark that it does take.
std::string storableText(std::string_view text);
// A text, a number, a boolean or a QStringList, as a parameter.
std::string parameterText(const QVariant& value);
QString storeLiteral(const QString& text);

// The data of a COPY.
class CopiedRows {
public:
    void add(std::string_view text);
    void add(qint64 number) { add(std::to_string(number)); }
    void addNull() { m_data += "\\N\t"; }
    void endRow() { m_data.back() = '\n'; }
    const std::string& data() const { return m_data; }
    // Enough for one COPY.
    bool isFull() const { return m_data.size() >= size_t(4) << 20; }
    void clear() { m_data.clear(); }

private:
    std::string m_data;
};

} // namespace studio
