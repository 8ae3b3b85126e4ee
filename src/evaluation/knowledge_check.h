#pragma once

#include "knowledge/source.h"

namespace noso::evaluation {

struct KnowledgeReport {
  std::size_t diseases = 0;
  std::size_t findings = 0;
  std::size_t wordings = 0;
  std::size_t analytes = 0;
  std::size_t disease_findings = 0;  // Pairs, as written
  std::size_t published_pairs = 0;
  std::size_t criteria = 0;
  std::vector<knowledge::Fault> faults;
};
BOOST_DESCRIBE_STRUCT(KnowledgeReport, (),
                      (diseases, findings, wordings, analytes, disease_findings, published_pairs, criteria, faults))

// The compiler's faults, with thin entries, duplicates, clashing names and wordings that the reader cannot match.
KnowledgeReport check_knowledge(const knowledge::Source& source);

}  // namespace noso::evaluation
