#pragma once

#include "knowledge/analyte.h"
#include "knowledge/disease.h"
#include "knowledge/risk_model.h"
#include "knowledge/rubric.h"
#include "knowledge/vocabulary.h"
#include "knowledge/weights.h"

namespace noso::knowledge {

struct Fault {
  std::string place;  // file:line
  std::string message;
  auto operator<=>(const Fault&) const = default;
};
BOOST_DESCRIBE_STRUCT(Fault, (), (place, message))

// The compiled knowledge base. It never changes once built, so all threads share one.
struct Knowledge {
  std::vector<Test> tests;
  std::vector<Analyte> analytes;
  std::vector<FindingEntry> findings;
  std::vector<Disease> diseases;
  Pool<Occurrence> occurrences;  // By disease
  Pool<AgeSpan> age_spans;
  Pool<NeededSetting> needed_settings;  // In the order of their diseases
  Pool<Link> links;                     // In the order of their findings
  std::vector<Published> published;
  std::vector<LabPattern> patterns;
  std::vector<Ratio> ratios;
  std::vector<Criteria> criteria;
  std::vector<Population> populations;
  std::vector<RiskModel> risk_models;
  std::vector<Pathology> pathologies;
  OrderWords order_words;
  std::vector<Precaution> precautions;
  std::vector<RuledFinding> ruled_findings;
  Language language;
  Weights weights;

  NameIndex test_keys;
  NameIndex analyte_keys;
  NameIndex analyte_names;  // words::name_key of each alias, without its specimen
  NameIndex loinc_codes;
  NameIndex finding_names;
  NameIndex disease_keys;

  // Whether `general` is the finding itself or one of its ancestors.
  [[nodiscard]] bool is_a(Id finding, Id general) const;
  // Whether one is a kind of the other, or both are kinds of one disease.
  [[nodiscard]] bool are_related(Id disease, Id other) const;
  // By key, name or synonym, in any case. Throws InputError with suggestions.
  [[nodiscard]] Id disease_named(std::string_view name) const;
};
BOOST_DESCRIBE_STRUCT(Knowledge, (),
                      (tests, analytes, findings, diseases, occurrences, age_spans, needed_settings, links, published,
                       patterns, ratios, criteria, populations, risk_models, pathologies, order_words, precautions,
                       ruled_findings, language, weights, test_keys, analyte_keys, analyte_names, loinc_codes,
                       finding_names, disease_keys))

// The id that the next item added to `items` will have.
template <class T>
Id next_id(const std::vector<T>& items) {
  return static_cast<Id>(items.size());
}

}  // namespace noso::knowledge
