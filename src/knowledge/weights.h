#pragma once

#include <boost/describe/class.hpp>

namespace noso::knowledge {

// The global weights of the score, with the values that a fit is drawn back to. knowledge/weights.yaml has the fitted
// ones. Prevalence and a plainly stated symptom both weigh 1 and are not fitted, so that common things stay common.
struct Weights {
  // Findings are not independent, so the more a case says, the more its scores are tempered
  double sharpness = 0.6;  // One over the temperature, for a case of middling length
  double heat = 0.5;       // How fast the temperature grows with the length

  // How much a finding counts, by how it is known
  double lab = 1;
  double imaging = 1;
  double sign = 1;
  double history = 1;
  double past = 0.7;
  double uncertain = 0.5;
  double complaint = 0.2;  // Extra, for what the note opens with
  double looseness = 0.1;  // Lost for each word that stands between a wording's own
  double nested = 0.5;
  double partial = 0.5;
  double lab_degree = 0.3;  // Lost by a result that is barely out of range
  double explained = 0.3;   // Left of what a known condition or drug accounts for

  // The likelihood ratio
  double frequency = 1;     // The exponent of P(finding | disease)
  double rate_blend = 0.5;  // From the written background rate towards the knowledge base's own
  double offset = 0;        // Added to each log ratio
  double implied = 0.8;
  double through_sibling = 0.6;
  double published = 0.25;  // From the estimated log ratio towards the published one

  // Counting a fact once
  double repeated_word = 0.3;

  double denied = 0.6;
  double measured_absent = 1;
  double vital_absent = 0.5;
  double normal_test = 0.5;
  double opposite = 1;
  double against = 1.5;
  double unmentioned = 0.3;
  double complaint_unexplained = 1;
  double has_subtypes = 0;  // Taken from a general entry, whose prevalence its subtypes share
  double risk_factor = 1;
  double family_history = 1;
  double named = 3;
  double named_past = 1;
  double named_family = 0.5;  // The share of either that a kind of the named disease gets
  double setting_unmet = 4;

  double age = 1;
  double age_focus = 0;  // For being of the usual age, where that is a narrow one
  double sex = 1;
  double course = 1;

  double script_overlap = 0.1;
  double finding_overlap = 0.1;
  double overlap_growth = 0.3;  // A short case has few words, and any one of them may be chance
  double past_overlap = 0.5;
  double complaint_overlap = 0.2;
  double read_overlap = 0.5;  // The share that words already read keep in both

  // The score of a disease that the knowledge base lacks
  double other_base = 0;
  double other_slope = 0.3;
  double other_rival = 0.3;  // Its share of the fourth-best score
  double other_floor = 0.08;
};
BOOST_DESCRIBE_STRUCT(Weights, (),
                      (sharpness, heat, lab, imaging, sign, history, past, uncertain, complaint, looseness, nested,
                       partial, lab_degree, explained, frequency, rate_blend, offset, implied, through_sibling,
                       published, repeated_word, denied, measured_absent, vital_absent, normal_test, opposite, against,
                       unmentioned, complaint_unexplained, has_subtypes, risk_factor, family_history, named, named_past,
                       named_family, setting_unmet, age, age_focus, sex, course, script_overlap, finding_overlap,
                       overlap_growth, past_overlap, complaint_overlap, read_overlap, other_base, other_slope,
                       other_rival, other_floor))

}  // namespace noso::knowledge
