#pragma once

#include "inference/prior.h"
#include "inference/terms.h"

namespace noso::inference {

// Every disease's score for one patient, and the terms that it is the sum of.
class Scores {
 public:
  struct Parts {
    PriorTerms prior;
    double findings = 0;
    double unmentioned = 0;
    double complaint = 0;
    double word_overlap = 0;
    bool supported = false;  // Some finding speaks for it
  };

  // With `only`, other diseases are left at no probability, which makes a fit several times quicker.
  Scores(const Picture& picture, const knowledge::Knowledge& knowledge, const knowledge::Weights& weights,
         std::span<const Id> only = {});

  [[nodiscard]] const Parts& parts(Id disease) const { return parts_[disease]; }
  // Damped, so that each fact counts once. Strongest first.
  [[nodiscard]] std::span<const Term> terms(Id disease) const {
    return std::span{terms_}.subspan(starts_[disease], starts_[disease + 1] - starts_[disease]);
  }
  // With `unknown`, these sum to 1.
  [[nodiscard]] const std::vector<double>& probabilities() const { return probabilities_; }
  // Of a disease that the knowledge base lacks, or none.
  [[nodiscard]] double unknown() const { return unknown_; }
  // What every term is multiplied by before it reaches the log odds.
  [[nodiscard]] double sharpness() const { return sharpness_; }
  // The supported diseases, most probable first.
  [[nodiscard]] std::vector<Id> ranked(std::size_t most) const;

 private:
  void group_terms(const std::vector<Term>& terms);
  void normalize(double unknown_score, const knowledge::Weights& weights);

  std::vector<Term> terms_;
  std::vector<std::size_t> starts_;
  std::vector<Parts> parts_;
  std::vector<double> probabilities_;
  double unknown_ = 1;
  double sharpness_ = 1;
};

// What one word of the note adds to the disease of `overlap`.
double overlap_of(const text::NoteWord& word, const knowledge::Overlap& overlap, const knowledge::Weights& weights);

}  // namespace noso::inference
