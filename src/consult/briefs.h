#pragma once

#include "consult/result.h"

// What the models are shown, as plain text.
namespace noso::consult {

std::string case_text(const Case& given);
// `hypotheses` is how many of the engine's to show.
std::string briefing_text(const Briefing& briefing, std::size_t hypotheses);
std::string differential_text(std::span<const CheckedHypothesis> hypotheses);
// The verifier's warnings and the divergence flags.
std::vector<std::string> objections_in(const CheckedClaims& checked);
std::string literature_text(std::span<const LiteratureFinding> findings);

}  // namespace noso::consult
