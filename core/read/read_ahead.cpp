#include "core/read/read_ahead.h"

#include "core/base/side_task.h"

namespace studio {
namespace {

class ReadAheadSource : public ByteSource {
public:
    explicit ReadAheadSource(std::shared_ptr<ByteSource> source) : m_source(std::move(source)) {}

    size_t read(char* into, size_t capacity) override {
        if (m_directBytes < blockBytes * 2) {
            const size_t count = m_source->read(into, capacity);
            m_directBytes += count;
            if (m_directBytes >= blockBytes * 2)
                fillNext();
            return count;
        }
        while (m_position == m_current.size) {
            // The bytes before a failure are delivered first.
            if (m_current.failure)
                throw Failure(*m_current.failure);
            if (m_current.isLast)
                return 0;
            m_filling.wait();
            std::swap(m_current, m_next);
            m_position = 0;
            if (!m_current.isLast && !m_current.failure)
                fillNext();
        }
        const size_t count = std::string_view(m_current.bytes.data(), m_current.size).copy(into, capacity, m_position);
        m_position += count;
        return count;
    }

private:
    static constexpr size_t blockBytes = size_t(2) << 20;

    struct Block {
        std::vector<char> bytes;
        size_t size = 0;
        bool isLast = false;
        std::optional<Error> failure;
    };

    void fillNext() {
        m_filling.start([this] {
            m_next.bytes.resize(blockBytes);
            m_next.size = 0;
            const auto filled = attempt([this] {
                while (m_next.size < blockBytes && !m_next.isLast) {
                    const size_t count = m_source->read(&m_next.bytes[m_next.size], blockBytes - m_next.size);
                    m_next.size += count;
                    m_next.isLast = count == 0;
                }
            });
            if (!filled)
                m_next.failure = filled.error();
        });
    }

    std::shared_ptr<ByteSource> m_source;
    size_t m_directBytes = 0;
    Block m_current;
    size_t m_position = 0;
    Block m_next;
    SideTask m_filling; // last, so that it ends before what it uses
};

} // namespace

std::shared_ptr<ByteSource> readAheadOf(std::shared_ptr<ByteSource> source) {
    return std::make_shared<ReadAheadSource>(std::move(source));
}

} // namespace studio
