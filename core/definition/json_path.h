// Where a value stands in a definition's JSON, and how to read or replace it there.
#pragma once

#include <QJsonValue>
#include <QVariantList>

namespace studio {

class JsonPath {
public:
    // Keys in the place must be those of settings, which have no dots or brackets.
    static JsonPath ofPlace(const QString& place);
    JsonPath parent() const;
    // The last step; empty unless that is a key.
    QString key() const;
    // The entry of this list that the path leads to or through; -1 if none.
    int indexIn(const JsonPath& list) const;
    JsonPath operator/(const QString& key) const { return with(key); }
    JsonPath operator/(int index) const { return with(index); }
    bool operator==(const JsonPath&) const = default;

    // As errors spell it: files[0].columns[2].type
    QString place() const;
    QJsonValue in(const QJsonValue& root) const;
    // Undefined removes the value, and with it any list or object that only held it under a key.
    QJsonValue replaced(const QJsonValue& root, const QJsonValue& value, qsizetype depth = 0) const;

private:
    JsonPath with(const QVariant& step) const;

    QVariantList m_steps;
};

} // namespace studio
