#pragma once

#include "llm/models.h"

namespace noso::evaluation {

// The judge's grade of some reasoning, from 0 (none) to 1 (excellent) in quarters. Throws ModelError.
double judge_reasoning(std::string_view case_text, std::string_view reasoning, const Models& models);

}  // namespace noso::evaluation
