#include "core/read/grid/footer_reader.h"

#include "core/read/limits.h"

namespace studio {
namespace {

class FooterReader : public Reader {
public:
    FooterReader(std::unique_ptr<Reader> rows, size_t count) : Reader(std::move(rows)), m_count(count) {}

    const Batch& held() const { return m_held; }

protected:
    bool fill(Batch& batch) override {
        if (!nestedReader()->readBatch(batch))
            return false;
        const auto fresh = std::ptrdiff_t(batch.size());
        for (size_t index = 0; index < m_held.size(); ++index)
            batch.appendCopy(m_held[index]);
        std::ranges::rotate(batch.entries, batch.entries.begin() + fresh);

        size_t end = batch.size();
        while (end > 0 && isEmptyRow(batch[end - 1].fields))
            --end;
        const size_t released = end - std::min(end, m_count);
        m_held.clear();
        // More empty rows than the footer and a header can span would change nothing.
        for (size_t index = released; index < std::min(batch.size(), end + m_count + maxHeaderRows); ++index)
            m_held.appendCopy(batch[index]);
        batch.entries.resize(released);
        return true;
    }

private:
    size_t m_count;
    Batch m_held; // the footer, if the file ends here
};

} // namespace

std::unique_ptr<Reader> withoutFooter(std::unique_ptr<Reader> rows, int count) {
    if (count == 0)
        return rows;
    return std::make_unique<FooterReader>(std::move(rows), size_t(count));
}

std::vector<RecordView> footerOf(const Reader& reader) {
    std::vector<RecordView> rows;
    const auto* footer = reader.reader<FooterReader>();
    for (size_t index = 0; footer != nullptr && index < footer->held().size(); ++index) {
        if (!isEmptyRow(footer->held()[index].fields))
            rows.push_back(footer->held()[index]);
    }
    return rows;
}

} // namespace studio
