#include "core/infer/matching.h"

#include "core/infer/names.h"
#include "core/infer/proposal.h"

namespace studio {

namespace {

constexpr double leastTellingShare = 0.5;

// Words that suppliers use for the same thing become the first of them.
QString usualWord(const QString& word) {
    static const QList<QStringList> synonyms{{"number", "no", "nr", "num", "nummer"},
                                             {"quantity", "qty", "menge"},
                                             {"price", "preis"},
                                             {"name", "title", "bezeichnung"},
                                             {"description", "desc", "descr", "beschreibung"},
                                             {"ean", "gtin", "barcode"},
                                             {"color", "colour", "farbe"},
                                             {"amount", "amt"},
                                             {"stock", "bestand"},
                                             {"zip", "postcode", "plz"}};
    const QString one = singularOf(word);
    const auto found = std::ranges::find_if(synonyms, [&](const QStringList& words) { return words.contains(one); });
    return found == synonyms.end() ? one : found->front();
}

struct NameWords {
    explicit NameWords(const QString& name)
        : words(snakeCase(name).split('_', Qt::SkipEmptyParts)), letters(words.join(QString())) {
        std::ranges::transform(words, words.begin(), usualWord);
    }

    QStringList words;
    QString letters;
};

// 1 for the same name, and less for the part of their words that they share.
double likenessOf(const NameWords& one, const NameWords& other) {
    constexpr double ofSameWords = 0.9;
    if (one.letters.isEmpty() || other.letters.isEmpty())
        return 0;
    if (one.letters == other.letters)
        return 1;
    const auto shared =
        std::ranges::count_if(one.words, [&](const QString& word) { return other.words.contains(word); });
    // Net price and gross price share a word, and are opposites.
    if (shared < std::min(one.words.size(), other.words.size()))
        return 0;
    return ofSameWords * std::min(1.0, 2 * double(shared) / double(one.words.size() + other.words.size()));
}

bool isFraction(ColumnType type) {
    return type == ColumnType::Decimal || type == ColumnType::Real;
}

bool isSameKind(ColumnType own, ColumnType table) {
    return own == table || (isFraction(own) && isFraction(table)) ||
           (own == ColumnType::Date && table == ColumnType::DateTime);
}

bool fitsColumn(const OfferedColumn& offered, const DescribedColumn& column) {
    const ColumnType own = offered.type();
    return offered.values.size() == 0 || column.type == ColumnType::Text || isSameKind(own, *column.type) ||
           (own == ColumnType::Integer && (isFraction(*column.type) || column.type == ColumnType::Boolean)) ||
           (own == ColumnType::Boolean && column.type == ColumnType::Integer) ||
           (own == ColumnType::Text && (column.type == ColumnType::Json || column.type == ColumnType::Time));
}

// It tells something if most values of either are among the other's.
double tellingShare(const ValueSample& file, const ValueSample& table) {
    const double share = file.isDistinctive() ? file.shareIn(table) : 0;
    const double shared = share * double(file.size());
    return share >= leastTellingShare || (shared >= 2 && shared >= leastTellingShare * double(table.size())) ? share
                                                                                                             : 0;
}

struct Candidate {
    double score = 0;
    qsizetype column = 0;
    ColumnMatch match;
};

class Matcher {
public:
    Matcher(const QList<OfferedColumn>& offered, const TargetSample& target)
        : m_offered(offered), m_target(target), m_columns(target.table.description.columns),
          m_matches(std::ssize(m_columns)) {
        for (const OfferedColumn& one : offered)
            m_names.emplace_back(NameWords(one.name()), NameWords(one.header));
    }

    QList<ColumnMatch> suggest() {
        std::vector<Candidate> candidates;
        for (qsizetype column = 0; column < m_matches.size(); ++column) {
            const NameWords name(m_columns[size_t(column)].name);
            for (qsizetype index = 0; index < m_offered.size() && isOpen(column); ++index) {
                if (const Candidate candidate = weigh(index, column, name); candidate.score > 0)
                    candidates.push_back(candidate);
            }
        }
        std::ranges::sort(candidates, {},
                          [](const Candidate& one) { return std::tuple(-one.score, one.column, one.match.offered); });
        for (const Candidate& candidate : candidates) {
            if (isOpen(candidate.column) && !isTaken(candidate.match.offered))
                m_matches[candidate.column] = candidate.match;
        }
        for (const ColumnType type : {ColumnType::DateTime, ColumnType::Decimal, ColumnType::Boolean})
            matchLastOfKind(type);
        return m_matches;
    }

private:
    bool isOpen(qsizetype column) const {
        return m_matches[column].offered < 0 && canBeLoaded(m_columns[size_t(column)]);
    }
    bool isTaken(qsizetype offered) const { return std::ranges::count(m_matches, offered, &ColumnMatch::offered) > 0; }

    double likeness(qsizetype index, const NameWords& name) const {
        const auto& [own, header] = m_names[size_t(index)];
        return std::max(likenessOf(own, name), likenessOf(header, name));
    }

    // The same name beats everything, and values beat a name that is only similar.
    Candidate weigh(qsizetype index, qsizetype column, const NameWords& name) const {
        constexpr double ofSameName = 4;
        const OfferedColumn& offered = m_offered[index];
        if (offered.isMissing)
            return {};
        const double named = likeness(index, name);
        if (named == 1)
            return {ofSameName + likenessOf(m_names[size_t(index)].first, name), column, {index, Evidence::SameName}};
        if (const ParentLink* link = m_target.linkOf(m_columns[size_t(column)].name)) {
            double share = 0;
            for (const ValueSample& values : link->parent.values)
                share = std::max(share, tellingShare(offered.values, values));
            if (share > 0)
                return {1 + share + named, column, {index, Evidence::ParentValues, share}};
            return {std::max(named, likeness(index, NameWords(link->parent.name.section('.', -1)))),
                    column,
                    {index, Evidence::SimilarName}};
        }
        if (!fitsColumn(offered, m_columns[size_t(column)]))
            return {};
        if (const double share = tellingShare(offered.values, m_target.table.values[column]); share > 0)
            return {1 + share + named, column, {index, Evidence::Values, share}};
        // "id" is a word of "order id" and "supplier id", and is neither.
        return {name.letters == "id" ? 0 : named, column, {index, Evidence::SimilarName}};
    }

    // If each side has just one date left, say, the two likely belong together.
    void matchLastOfKind(ColumnType kind) {
        QList<qsizetype> columns;
        QList<qsizetype> offered;
        for (qsizetype column = 0; column < m_matches.size(); ++column) {
            if (isOpen(column) && isSameKind(*m_columns[size_t(column)].type, kind))
                columns << column;
        }
        for (qsizetype index = 0; index < m_offered.size(); ++index) {
            if (!isTaken(index) && !m_offered[index].isMissing && isSameKind(m_offered[index].type(), kind))
                offered << index;
        }
        if (columns.size() == 1 && offered.size() == 1 &&
            fitsColumn(m_offered[offered.front()], m_columns[size_t(columns.front())]))
            m_matches[columns.front()] = {offered.front(), Evidence::Type};
    }

    const QList<OfferedColumn>& m_offered;
    const TargetSample& m_target;
    const std::vector<DescribedColumn>& m_columns;
    std::vector<std::pair<NameWords, NameWords>> m_names; // of each offered column and its header
    QList<ColumnMatch> m_matches;
};

} // namespace

bool canBeLoaded(const DescribedColumn& column) {
    return !column.isComputed && column.type;
}

QList<ColumnMatch> suggestMatches(const QList<OfferedColumn>& offered, const TargetSample& target) {
    return Matcher(offered, target).suggest();
}

QString likeliestMatch(const OfferedColumn& offered, const ParentLink& link) {
    const std::vector<DescribedColumn>& columns = link.parent.description.columns;
    const NameWords header(offered.header);
    QString best = link.take;
    std::tuple<double, double, bool, bool> mostReason{-1, 0, false, false};
    for (qsizetype index = 0; index < std::ssize(columns); ++index) {
        const DescribedColumn& column = columns[size_t(index)];
        if (!column.type || !fitsColumn(offered, column))
            continue;
        const NameWords name(column.name);
        const bool isTake = column.name == link.take;
        const bool isUnique = isTake || link.parent.uniqueKeys.contains(QStringList{column.name});
        const double named = isTake && likenessOf(header, NameWords(link.column)) == 1 ? 1 : likenessOf(header, name);
        // Small numbers turn up among any ids, so there the header's name goes first.
        const double share = offered.values.shareIn(link.parent.values[index]);
        const double first = offered.values.isDistinctive() ? share : named;
        const std::tuple reason{first, share + named, isUnique, isTake || name.words.contains("name")};
        if (reason > mostReason) {
            mostReason = reason;
            best = column.name;
        }
    }
    return best;
}

} // namespace studio
