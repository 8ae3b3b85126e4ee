#pragma once

#include "inference/disease_terms.h"
#include "inference/prior.h"

namespace noso::inference {

// Every disease's score for one patient, and the terms that it is the sum of.
class Scores {
 public:
  // What a disease has besides its prior and its terms.
  struct Parts {
    float unmentioned = 0;
    float complaint = 0;
    float word_overlap = 0;
  };

  // With `only`, other diseases are left at no probability, which makes a fit several times quicker.
  Scores(const Picture& picture, const knowledge::Knowledge& knowledge, const knowledge::Weights& weights,
         std::span<const Id> only = {});

  [[nodiscard]] const Parts& parts(Id disease) const { return parts_[disease]; }
  // Damped, so that each fact counts once.
  [[nodiscard]] std::vector<Term> terms(Id disease) const { return terms_.of(disease); }
  // With `unknown`, these sum to 1.
  [[nodiscard]] const std::vector<double>& probabilities() const { return probabilities_; }
  // Of a disease that the knowledge base lacks, or none.
  [[nodiscard]] double unknown() const { return unknown_; }
  // What every term is multiplied by before it reaches the log odds.
  [[nodiscard]] double sharpness() const { return sharpness_; }
  // What a disease's prevalence adds to its log odds, against one that 1 in 400 has.
  [[nodiscard]] double prevalence_term(const knowledge::Occurrence& occurrence) const {
    return prevalence_weight_ * (occurrence.log_prevalence + 6.0);
  }
  // The supported diseases, most probable first.
  [[nodiscard]] std::vector<Id> ranked(std::size_t most) const;

 private:
  void normalize(double unknown_score, double floor, double rival_share);

  std::vector<std::uint8_t> wanted_;  // By disease
  DiseaseTerms terms_;
  std::vector<Parts> parts_;
  std::vector<Id> supported_;  // The diseases that some finding speaks for
  std::vector<double> probabilities_;
  double unknown_ = 1;
  double sharpness_ = 1;
  double prevalence_weight_ = 1;
};

// What one word of the note adds to the disease of `overlap`.
double overlap_of(const text::NoteWord& word, const knowledge::Overlap& overlap, const knowledge::Weights& weights);

}  // namespace noso::inference
