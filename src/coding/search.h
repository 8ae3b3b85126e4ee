#pragma once

#include "coding/codebook.h"
#include "coding/result.h"

namespace noso {

struct CodeHit {
  std::string code;
  std::string title;
  bool billable = false;
  std::string matched;  // The title or term that has the words
};
BOOST_DESCRIBE_STRUCT(CodeHit, (), (code, title, billable, matched))

namespace coding {

// Codes with a title or term that has all of the query's words, in any spelling. Those with fewest other words first.
std::vector<CodeHit> search_codes(std::string_view query, std::size_t most, const Codebook& book);

}  // namespace coding
}  // namespace noso
