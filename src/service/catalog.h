#pragma once

#include "knowledge/knowledge.h"

namespace noso {

struct DiseaseSummary {
  std::string disease;
  std::string name;
  std::vector<std::string> synonyms;
  std::vector<std::string> parents;  // Every name, synonyms too, of all that it is a kind of
  std::vector<std::string> parent_keys;
  std::string category;
  std::string icd10;
  int importance = 1;
};
BOOST_DESCRIBE_STRUCT(DiseaseSummary, (), (disease, name, synonyms, parents, parent_keys, category, icd10, importance))

struct DiseaseFinding {
  std::string finding;
  std::string name;
  std::string relation;  // A frequency band, "against" or "risk_factor"
  std::optional<double> frequency;
  std::optional<double> relative_risk;
  std::optional<knowledge::Published> published;
};
BOOST_DESCRIBE_STRUCT(DiseaseFinding, (), (finding, name, relation, frequency, relative_risk, published))

struct DiseaseEntry {
  DiseaseSummary summary;
  double prevalence = 0;
  std::vector<double> age;
  double female_share = 0.5;
  std::vector<knowledge::Course> course;
  std::vector<std::string> needs;
  std::vector<DiseaseFinding> findings;
  knowledge::Script script;
  std::string place;
};
BOOST_DESCRIBE_STRUCT(DiseaseEntry, (),
                      (summary, prevalence, age, female_share, course, needs, findings, script, place))

struct SearchHit {
  std::string kind;  // disease, finding or analyte
  std::string key;
  std::string name;
  std::string matched;
};
BOOST_DESCRIBE_STRUCT(SearchHit, (), (kind, key, name, matched))

namespace service {

DiseaseSummary summarize_disease(Id disease, const knowledge::Knowledge& knowledge);
DiseaseEntry describe_disease(Id disease, const knowledge::Knowledge& knowledge);
// Entries with a name or wording in which each word of the query starts a word. Closest first.
std::vector<SearchHit> search_knowledge(std::string_view query, const knowledge::Knowledge& knowledge);

}  // namespace service
}  // namespace noso
