#pragma once

#include "clinical/lab_value.h"
#include "text/reader.h"

namespace noso::evaluation {

enum class Perturbation : std::uint8_t { units, order, dropped_labs, noise, paraphrase };
BOOST_DESCRIBE_ENUM(Perturbation, units, order, dropped_labs, noise, paraphrase)

// The reading of a case after a change that should matter little. docs/evaluation.md describes each.
text::Reading read_perturbed(const Case& given, UnitSystem units, Perturbation perturbation, std::uint64_t seed,
                             const knowledge::Knowledge& knowledge);

}  // namespace noso::evaluation
