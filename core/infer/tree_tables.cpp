#include "core/infer/tree_tables.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/write_policy.h"
#include "core/infer/names.h"
#include "core/infer/proposal.h"
#include "core/read/tree/enclosed_reader.h"

namespace studio {

namespace {

bool liesIn(const QList<int>& inner, const QList<int>& outer) {
    return inner.size() > outer.size() && inner.first(outer.size()) == outer;
}

int countRecordsNamed(const OutlineNode& node, const QString& records) {
    int count = node.records == records ? 1 : 0;
    for (const OutlineNode& child : node.children)
        count += countRecordsNamed(child, records);
    return count;
}

QString headerOfEntryColumn(const QJsonValue& column) {
    return column["from"].toString(column["name"].toString());
}

QString stepsOutwards(const QString& header, qsizetype steps) {
    return QString("../").repeated(steps) + header;
}

class TreeProposer {
public:
    TreeProposer(const TreeRequest& request, const Job& job) : m_request(request), m_job(job) {}

    TreeProposal propose() {
        QStringList names;
        for (const PickedTable& picked : m_request.tables) {
            if (picked.table.isEmpty() || names.contains(picked.table, Qt::CaseInsensitive))
                fail(ErrorKind::Usage, {}, Text::tr("Each table needs a name of its own."));
            if (const QString& records = nodeAt(picked.place).records; countRecordsNamed(m_request.root, records) > 1)
                fail(ErrorKind::Usage, {},
                     Text::tr("The file has %1 in several places, and a table would get the rows of them all.")
                         .arg(quoted(records)));
            names << picked.table;
            m_proposal.entries << entryFor(picked);
        }
        return m_proposal;
    }

private:
    const OutlineNode& nodeAt(const QList<int>& place) const {
        const OutlineNode* node = &m_request.root;
        for (const int index : place)
            node = &node->children.at(size_t(index));
        return *node;
    }

    // The index of the nearest table around this one, or -1.
    qsizetype parentOf(const PickedTable& picked) const {
        qsizetype index = m_proposal.entries.size() - 1;
        while (index >= 0 && !liesIn(picked.place, m_request.tables[index].place))
            --index;
        return index;
    }

    QStringList fieldsOfOtherTables(const PickedTable& picked) const {
        QStringList fields;
        for (const PickedTable& other : m_request.tables) {
            if (!liesIn(other.place, picked.place))
                continue;
            QStringList names;
            for (qsizetype size = picked.place.size() + 1; size <= other.place.size(); ++size) {
                const OutlineNode& node = nodeAt(other.place.first(size));
                names << node.name;
                if (node.repeats)
                    break;
            }
            fields << names.join('.');
        }
        return fields;
    }

    // Where its parents get no table, a child carries their values.
    QStringList fieldsOfUnpickedParents(const PickedTable& picked) const {
        QStringList headers;
        for (qsizetype size = picked.place.size() - 1; size >= 0; --size) {
            const OutlineNode& outer = nodeAt(picked.place.first(size));
            for (const OutlineNode& field : outer.children) {
                if (outer.repeats && field.children.empty() && !field.repeats && !field.example.isEmpty())
                    headers << stepsOutwards(field.name, picked.place.size() - size);
            }
        }
        return headers;
    }

    // The parent's key columns, as its child reads them.
    QList<QJsonObject> tiesTo(qsizetype parent, const PickedTable& picked) const {
        const QJsonValue entry = m_proposal.entries[parent];
        const PickedTable& outer = m_request.tables[parent];
        const QStringList key = textsOf(entry["key"]);
        if (key.isEmpty())
            fail(ErrorKind::Usage, {},
                 Text::tr(
                     "No fields tell the rows of %1 apart, so those of %2 cannot be tied to them. Pick one of the two.")
                     .arg(quoted(outer.table), quoted(picked.table)));
        QList<QJsonObject> ties;
        for (const QJsonValue column : entry["columns"].toArray()) {
            const QString name = column["name"].toString();
            if (!key.contains(name))
                continue;
            const QString header = headerOfEntryColumn(column);
            const QString stem = singularOf(snakeCase(outer.table.section('.', -1)));
            QJsonObject tie = column.toObject();
            tie.remove("reference");
            tie["name"] = OuterField::of(header).steps > 0 || name.startsWith(stem) ? name : stem + '_' + name;
            tie["from"] = stepsOutwards(header, picked.place.size() - outer.place.size());
            ties << tie;
        }
        return ties;
    }

    // The ties come first, with their parent's types, in place of the columns that were proposed for them.
    static QStringList putTiesFirst(QJsonObject& entry, const QList<QJsonObject>& ties, const QStringList& headers) {
        QJsonArray own;
        QStringList names;
        for (const QJsonValue column : entry["columns"].toArray()) {
            if (headers.contains(headerOfEntryColumn(column)))
                continue;
            own << column;
            names << column["name"].toString();
        }
        QStringList key = textsOf(entry.value("key"));
        key.removeIf([&](const QString& part) { return !names.contains(part); });
        const qsizetype ownCount = names.size();
        for (const QJsonObject& tie : ties)
            names << tie["name"].toString();
        const QStringList tieNames = columnNamesFor(names).sliced(ownCount);
        for (qsizetype index = 0; index < ties.size(); ++index) {
            QJsonObject tie = ties[index];
            tie["name"] = tieNames[index];
            own.insert(index, tie);
        }
        entry["columns"] = own;
        if (!key.isEmpty())
            entry["key"] = QJsonArray::fromStringList(tieNames + key);
        return tieNames;
    }

    // Through a reference, a parent that lost all its children still says so.
    void keepToParentsInFile(QJsonObject& entry, const QStringList& ties, qsizetype parent) {
        const QJsonValue outer = m_proposal.entries.at(parent);
        QJsonObject part{{"values", QJsonArray::fromStringList(ties)}};
        QJsonArray columns = entry["columns"].toArray();
        QJsonObject tie = columns.first().toObject();
        if (ties.size() == 1 && !tie.contains("format")) {
            tie["reference"] =
                QJsonObject{{"table", outer["table"]}, {"match", outer["key"][0]}, {"take", outer["key"][0]}};
            columns[0] = tie;
            entry["columns"] = columns;
            part["of"] = outer["table"];
        } else {
            m_proposal.notes << Text::tr("A row of %1 that comes without any %2 keeps its old ones.")
                                    .arg(quoted(outer["table"].toString()), quoted(entry["table"].toString()));
        }
        entry["scopeFromFile"] = part;
    }

    QJsonObject entryFor(const PickedTable& picked) {
        const qsizetype parent = parentOf(picked);
        const QList<QJsonObject> ties = parent < 0 ? QList<QJsonObject>() : tiesTo(parent, picked);
        ProposalRequest request{.path = m_request.path,
                                .name = "feed",
                                .format = m_request.entry["format"].toObject(),
                                .outerHeaders = parent < 0 ? fieldsOfUnpickedParents(picked) : QStringList(),
                                .areOuterHeadersTies = parent >= 0,
                                .leftOut = fieldsOfOtherTables(picked)};
        request.format["records"] = nodeAt(picked.place).records;
        for (const QJsonObject& tie : ties)
            request.outerHeaders << tie["from"].toString();
        const Proposal proposal = proposeDefinition(request, m_job);
        for (const QString& note : proposal.notes)
            m_proposal.notes << picked.table + ": " + note;

        QJsonObject entry = proposal.definition["files"][0].toObject();
        if (entry["columns"].toArray().isEmpty())
            fail(ErrorKind::Usage, {}, Text::tr("%1 would have no columns of its own.").arg(quoted(picked.table)));
        entry["table"] = picked.table;
        entry.insert("preProcessors", m_request.entry["preProcessors"]);
        if (!m_proposal.entries.isEmpty() || m_request.entry["sameFile"].toBool()) {
            entry.remove("pattern");
            entry["sameFile"] = true;
        } else if (m_request.entry.contains("pattern")) {
            entry["pattern"] = m_request.entry["pattern"];
        }
        const QStringList tieNames = putTiesFirst(entry, ties, parent < 0 ? QStringList() : request.outerHeaders);
        if (!m_request.isWholeFeed && parent >= 0)
            keepToParentsInFile(entry, tieNames, parent);
        else if (!m_request.isWholeFeed)
            entry["mode"] = nameOf(entry.contains("key") ? Mode::Upsert : Mode::Append);
        return entry;
    }

    const TreeRequest& m_request;
    const Job& m_job;
    TreeProposal m_proposal;
};

} // namespace

TreeProposal proposeTreeTables(const TreeRequest& request, const Job& job) {
    return TreeProposer(request, job).propose();
}

} // namespace studio
