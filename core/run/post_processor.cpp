#include "core/run/post_processor.h"

namespace studio {

PostProcessor sqlPostProcessor();
PostProcessor exportPostProcessor();

const std::vector<PostProcessor>& postProcessors() {
    static const std::vector<PostProcessor> all{sqlPostProcessor(), exportPostProcessor()};
    return all;
}

} // namespace studio
