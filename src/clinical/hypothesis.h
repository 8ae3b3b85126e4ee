#pragma once

#include <optional>
#include <string>
#include <vector>

#include "clinical/finding.h"

namespace noso {

enum class EvidenceQuality : std::uint8_t { high, moderate, low, expert_opinion };
BOOST_DESCRIBE_ENUM(EvidenceQuality, high, moderate, low, expert_opinion)

// Why a term is in a disease's score.
enum class EvidenceKind : std::uint8_t {
  present,
  partial,
  absent,
  against,
  risk_factor,
  named,
  age,
  sex,
  course,
  setting,
  unmentioned,
  complaint,
  generality,
  word_overlap,
  prevalence
};
BOOST_DESCRIBE_ENUM(EvidenceKind, present, partial, absent, against, risk_factor, named, age, sex, course, setting,
                    unmentioned, complaint, generality, word_overlap, prevalence)

struct Evidence {
  std::string finding;
  FindingType finding_type = FindingType::symptom;
  EvidenceKind kind = EvidenceKind::present;
  bool supports = true;
  double strength = 1;          // How surely the case has the finding, from 0 to 1
  double likelihood_ratio = 1;  // As the knowledge base has it
  double log_ratio = 0;         // What it adds to the log odds, after damping and calibration
  std::string source;
  EvidenceQuality quality = EvidenceQuality::low;
  std::string reasoning;  // What the case says
};
BOOST_DESCRIBE_STRUCT(Evidence, (),
                      (finding, finding_type, kind, supports, strength, likelihood_ratio, log_ratio, source, quality,
                       reasoning))

enum class HypothesisCategory : std::uint8_t { most_likely, cant_miss, atypical_common, rare_but_fits };
BOOST_DESCRIBE_ENUM(HypothesisCategory, most_likely, cant_miss, atypical_common, rare_but_fits)

struct Hypothesis {
  std::string disease;
  std::string name;
  std::string icd10;
  HypothesisCategory category = HypothesisCategory::atypical_common;
  int importance = 1;
  std::size_t rank = 0;
  double prior_probability = 0;
  double posterior_probability = 0;
  double safety_probability = 0;  // The posterior, raised to the floor for its importance where it is plausible
  double log_odds = 0;
  std::vector<Evidence> evidence_for;  // Strongest first
  std::vector<Evidence> evidence_against;
  std::vector<std::string> key_findings;
  std::vector<std::string> orphan_findings;  // Present, and not accounted for by this disease
  std::vector<std::string> pattern_matches;
};
BOOST_DESCRIBE_STRUCT(Hypothesis, (),
                      (disease, name, icd10, category, importance, rank, prior_probability, posterior_probability,
                       safety_probability, log_odds, evidence_for, evidence_against, key_findings, orphan_findings,
                       pattern_matches))

// Several hypotheses that are kinds of one disease.
struct DiseaseFamily {
  std::string family;
  std::string name;
  double posterior_probability = 0;
  std::vector<std::string> members;
};
BOOST_DESCRIBE_STRUCT(DiseaseFamily, (), (family, name, posterior_probability, members))

enum class TestKind : std::uint8_t { symptom, history, medication, exam, lab, imaging, procedure };
BOOST_DESCRIBE_ENUM(TestKind, symptom, history, medication, exam, lab, imaging, procedure)

struct RecommendedTest {
  std::string test_name;
  std::string name;
  TestKind kind = TestKind::lab;
  double expected_information_gain = 0;  // bits
  double invasiveness = 1;
  double score = 0;
  std::vector<std::string> looks_for;
  std::vector<std::string> hypotheses_affected;
};
BOOST_DESCRIBE_STRUCT(RecommendedTest, (),
                      (test_name, name, kind, expected_information_gain, invasiveness, score, looks_for,
                       hypotheses_affected))

enum class Verdict : std::uint8_t { met, unmet, unknown };
BOOST_DESCRIBE_ENUM(Verdict, met, unmet, unknown)

struct CriteriaResult {
  std::string criteria;
  std::string name;
  Verdict verdict = Verdict::unknown;
  double points = 0;
  double points_needed = 0;
  std::vector<std::string> met;
  std::vector<std::string> unmet;
  std::vector<std::string> unknown;
};
BOOST_DESCRIBE_STRUCT(CriteriaResult, (), (criteria, name, verdict, points, points_needed, met, unmet, unknown))

}  // namespace noso
