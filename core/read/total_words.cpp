#include "core/read/total_words.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <array>

namespace studio {

bool isWordForTotal(std::string_view cell) {
    // Only ASCII is compared in any case, so the other letters come in each spelling.
    static constexpr auto words = std::to_array<std::string_view>(
        {"total",      "totals",     "subtotal",      "subtotals",     "sub-total",     "grand total", "grand totals",
         "sum",        "summe",      "gesamt",        "gesamtsumme",   "zwischensumme", "endsumme",    "insgesamt",
         "totaux",     "sous-total", "total général", "total gÉnÉral", "somme",         "totale",      "totali",
         "subtotale",  "totales",    "total general", "suma",          "soma",          "totaal",      "subtotaal",
         "eindtotaal", "totalt",     "summa",         "i alt",         "yhteensä",      "yhteensÄ",    "razem",
         "ogółem",     "ogÓŁem",     "celkem",        "spolu",         "összesen",      "Összesen",    "ukupno",
         "skupaj",     "toplam",     "итого",         "Итого",         "ИТОГО",         "σύνολο",      "Σύνολο",
         "ΣΥΝΟΛΟ"});
    if (cell.empty() || isDigit(cell.back()))
        return false;
    const std::string_view word = cell.ends_with(':') ? trimmed(cell.substr(0, cell.size() - 1)) : cell;
    return std::ranges::any_of(
        words, [&](std::string_view one) { return one.size() == word.size() && equalsIgnoringAsciiCase(word, one); });
}

bool startsWithWordForTotal(const QString& cell) {
    static const QRegularExpression start(R"(\A[^\p{L}\d]*((\p{L}++)(?![-_]?\d)(?:[ -]\p{L}+)?))");
    const auto words = start.match(cell);
    return isWordForTotal(words.captured(1).toStdString()) || isWordForTotal(words.captured(2).toStdString());
}

} // namespace studio
