#include "core/source/file_sets.h"

#include "core/base/name_order.h"

#include <QCollator>
#include <QRegularExpression>

#include <map>
#include <numeric>
#include <ranges>

namespace studio {
namespace {

// What upload programs and editors call a file that is not the real one.
bool isPartialUpload(const QString& name, const QString& pattern) {
    static const QStringList suffixes{".part", ".partial", ".filepart", ".crdownload", ".tmp"};
    return name.startsWith('.') || name.startsWith("~$") || std::ranges::any_of(suffixes, [&](const QString& suffix) {
               return name.endsWith(suffix, Qt::CaseInsensitive) && !pattern.endsWith(suffix, Qt::CaseInsensitive);
           });
}

class NamePattern {
public:
    explicit NamePattern(const QString& text)
        : m_text(text), m_expression(QRegularExpression::wildcardToRegularExpression(text).replace("[^/]*", "([^/]*)"),
                                     QRegularExpression::CaseInsensitiveOption) {}

    // What its stars stand for in the name, apart by slashes. Null if it does not take that name.
    std::optional<QString> stemOf(const QString& name) const {
        const QRegularExpressionMatch match = m_expression.match(name);
        if (!match.hasMatch() || isPartialUpload(name, m_text))
            return std::nullopt;
        return match.capturedTexts().sliced(1).join('/').toCaseFolded();
    }

    QString nameWith(const QString& stem) const {
        QString name;
        QStringList parts = stem.split('/');
        for (const QChar letter : m_text)
            name += letter == '*' && !parts.isEmpty() ? parts.takeFirst() : QString(letter);
        return name;
    }

    const QString& text() const { return m_text; }

private:
    QString m_text;
    QRegularExpression m_expression;
};

// The files that one pattern takes, by their place in the sorted list.
struct PatternFiles {
    NamePattern pattern;
    std::vector<std::pair<size_t, QString>> inOrder; // with their stems
    QMultiHash<QString, size_t> byStem;
    size_t next = 0; // in `inOrder`
};

class SetMaker {
public:
    SetMaker(const std::vector<OfferedFile>& files, const QStringList& patterns, const QList<QStringList>& earlierNames)
        : m_files(files), m_isUsed(files.size()), m_leader(size_t(patterns.size())) {
        for (const QString& text : patterns) {
            PatternFiles& entry = m_entries.emplace_back(PatternFiles{NamePattern(text)});
            for (size_t index = 0; index < files.size(); ++index) {
                if (const auto stem = entry.pattern.stemOf(files[index].name)) {
                    entry.inOrder.emplace_back(index, *stem);
                    entry.byStem.insert(*stem, index);
                }
            }
        }
        std::iota(m_leader.begin(), m_leader.end(), 0);
        for (size_t entry = 1; entry < m_entries.size(); ++entry) {
            for (size_t earlier = 0; earlier < entry && m_leader[entry] == entry; ++earlier) {
                if (pairByName(earlier, entry, earlierNames))
                    m_leader[entry] = m_leader[earlier];
            }
        }
    }

    FileSets make() {
        FileSets sets;
        for (FileSet set(m_entries.size()); sets.missing.isEmpty();) {
            for (size_t entry = 0; entry < m_entries.size() && sets.missing.isEmpty(); ++entry) {
                if (m_leader[entry] == entry && !takeNext(entry, set))
                    sets.missing = m_entries[entry].pattern.text();
            }
            if (sets.missing.isEmpty())
                sets.complete.push_back(set);
        }
        sets.unpaired = unpaired();
        if (!sets.unpaired.empty())
            sets.missing = sets.unpaired.front().partner;
        return sets;
    }

private:
    bool pairByName(size_t first, size_t second, const QList<QStringList>& earlierNames) const {
        const PatternFiles& one = m_entries[first];
        const PatternFiles& other = m_entries[second];
        if (one.pattern.text() == other.pattern.text() || !one.pattern.text().contains('*') ||
            !other.pattern.text().contains('*'))
            return false;
        const auto hasPartner = [&](const auto& file) {
            return other.byStem.value(file.second, file.first) != file.first;
        };
        const auto agreed = [&](const QStringList& names) {
            const QString stem = one.pattern.stemOf(names.value(qsizetype(first))).value_or(QString());
            return !stem.isEmpty() && stem == other.pattern.stemOf(names.value(qsizetype(second)));
        };
        return std::ranges::any_of(one.inOrder, hasPartner) ||
               (!earlierNames.isEmpty() && std::ranges::all_of(earlierNames, agreed));
    }

    // The oldest of that stem that no set has.
    std::optional<size_t> unusedFile(size_t entry, const QString& stem) const {
        QList<size_t> files = m_entries[entry].byStem.values(stem);
        files.removeIf([this](size_t file) { return m_isUsed[file]; });
        return files.isEmpty() ? std::nullopt : std::optional(std::ranges::min(files));
    }

    // The pattern that has no file of this stem, among those that pair with the entry's.
    const NamePattern* lackingPartner(size_t entry, const QString& stem) const {
        for (size_t other = 0; other < m_entries.size(); ++other) {
            if (other != entry && m_leader[other] == m_leader[entry] && !unusedFile(other, stem))
                return &m_entries[other].pattern;
        }
        return nullptr;
    }

    bool takeNext(size_t leader, FileSet& set) {
        for (PatternFiles& entry = m_entries[leader]; entry.next < entry.inOrder.size(); ++entry.next) {
            const auto& [file, stem] = entry.inOrder[entry.next];
            if (m_isUsed[file] || lackingPartner(leader, stem) != nullptr)
                continue;
            for (size_t member = leader; member < m_entries.size(); ++member) {
                if (m_leader[member] != leader)
                    continue;
                const std::optional<size_t> taken = member == leader ? file : unusedFile(member, stem);
                if (!taken)
                    return false;
                m_isUsed[*taken] = true;
                set[member] = m_files[*taken];
            }
            return true;
        }
        return false;
    }

    std::vector<UnpairedFile> unpaired() const {
        std::map<size_t, UnpairedFile> byAge;
        for (size_t entry = 0; entry < m_entries.size(); ++entry) {
            for (const auto& [file, stem] : m_entries[entry].inOrder) {
                if (const NamePattern* lacking = m_isUsed[file] ? nullptr : lackingPartner(entry, stem))
                    byAge.emplace(file, UnpairedFile{m_files[file], lacking->nameWith(stem)});
            }
        }
        const auto files = std::views::values(byAge);
        return {files.begin(), files.end()};
    }

    const std::vector<OfferedFile>& m_files;
    std::vector<bool> m_isUsed;
    std::vector<PatternFiles> m_entries;
    std::vector<size_t> m_leader; // for each entry, the first of those that it pairs with
};

} // namespace

FileSets sortIntoSets(std::vector<OfferedFile> files, const QStringList& patterns,
                      const QList<QStringList>& earlierNames) {
    // The C locale cannot compare numbers, and the order must be the same for every user.
    QCollator natural((QLocale(QLocale::English)));
    natural.setNumericMode(true);
    std::ranges::sort(files, [&](const OfferedFile& one, const OfferedFile& other) {
        if (one.modified != other.modified)
            return one.modified < other.modified;
        const int order = natural.compare(one.name, other.name);
        return order != 0 ? order < 0 : one.touched < other.touched;
    });
    return SetMaker(files, patterns, earlierNames).make();
}

std::vector<OfferedFile> takeMatching(std::vector<OfferedFile>& files, const QString& pattern) {
    const NamePattern names(pattern);
    const auto matches = [&](const OfferedFile& file) { return names.stemOf(file.name).has_value(); };
    std::vector<OfferedFile> taken;
    std::ranges::copy_if(files, std::back_inserter(taken), matches);
    std::erase_if(files, matches);
    std::ranges::sort(taken, NameOrder(), &OfferedFile::name);
    return taken;
}

bool isTakenBy(const QString& pattern, const QString& name) {
    // A listing asks the same few patterns about thousands of names.
    thread_local std::map<QString, NamePattern> compiled;
    constexpr size_t mostKept = 100;
    if (compiled.size() > mostKept)
        compiled.clear();
    return compiled.try_emplace(pattern, pattern).first->second.stemOf(name).has_value();
}

bool isTakenByAny(const QStringList& patterns, const QString& name) {
    return std::ranges::any_of(patterns, [&](const QString& pattern) { return isTakenBy(pattern, name); });
}

QStringList filesMatchingNone(const std::vector<OfferedFile>& files, const QStringList& patterns) {
    const std::vector<NamePattern> all(patterns.begin(), patterns.end());
    QStringList names;
    for (const OfferedFile& file : files) {
        if (!isPartialUpload(file.name, {}) && std::ranges::none_of(all, [&](const NamePattern& pattern) {
                return pattern.stemOf(file.name).has_value();
            }))
            names << file.name;
    }
    names.sort();
    return names;
}

} // namespace studio
