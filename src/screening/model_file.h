#pragma once

#include "knowledge/knowledge.h"

namespace noso::screening {

// As a file of the knowledge base. It holds summaries only, and no person's row.
std::string model_file(const knowledge::Population& population, std::span<const knowledge::RiskModel> models,
                       const knowledge::Knowledge& knowledge);

}  // namespace noso::screening
