#pragma once

#include <span>

#include "formats/parsed_case.h"

namespace noso::improvement {

// Choices are made on the first part alone.
struct Split {
  std::vector<formats::ParsedCase> choosing;
  std::vector<formats::ParsedCase> held_out;
  std::string digest;  // Of both parts
};

// By a hash of each case's content, so that neither the order nor a duplicate matters, and within each label, so that
// both parts have each disease. Throws InputError for a case that cannot be scored, or if a part would be empty.
Split split_cases(std::span<const formats::ParsedCase> cases, double held_out_share);
// The same, for parts that the user made. Throws InputError if they share a case.
Split split_as_given(std::span<const formats::ParsedCase> choosing, std::span<const formats::ParsedCase> held_out);

}  // namespace noso::improvement
