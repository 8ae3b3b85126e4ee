#pragma once

#include "icd/code_set.h"
#include "knowledge/source.h"

namespace noso::evaluation {

struct DiseaseCode {
  std::string disease;
  std::string name;
  std::string icd10;
  std::string title;
};
BOOST_DESCRIBE_STRUCT(DiseaseCode, (), (disease, name, icd10, title))

struct KnowledgeReport {
  std::size_t diseases = 0;
  std::size_t findings = 0;
  std::size_t wordings = 0;
  std::size_t analytes = 0;
  std::size_t disease_findings = 0;  // Pairs, as written
  std::size_t published_pairs = 0;
  std::size_t criteria = 0;
  std::size_t coding_terms = 0;  // Of the lexicon, with their alternatives spelt out
  std::size_t guidelines = 0;
  std::vector<knowledge::Fault> faults;
  std::vector<DiseaseCode> codes;
};
BOOST_DESCRIBE_STRUCT(KnowledgeReport, (),
                      (diseases, findings, wordings, analytes, disease_findings, published_pairs, criteria,
                       coding_terms, guidelines, faults, codes))

// The compiler's faults, with thin entries, duplicates, clashing names, wordings that the reader cannot match and codes
// that are not billable.
KnowledgeReport check_knowledge(const knowledge::Source& source, const icd::CodeSet& codes);

}  // namespace noso::evaluation
