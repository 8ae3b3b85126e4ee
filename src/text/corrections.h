#pragma once

#include <functional>

#include "text/matcher.h"

namespace noso::text {

// Lays a user's corrections over what the matcher found.
class Corrections {
 public:
  explicit Corrections(std::span<const Correction> all) : all_{all}, used_(all.size()) {}

  // `start_of` gives a token's offset in code points.
  void apply(SentenceReading& found, const std::string& field, const knowledge::Knowledge& knowledge,
             const std::function<std::size_t(std::size_t)>& start_of);
  // A warning for each that met no mention.
  [[nodiscard]] std::vector<std::string> unused() const;

 private:
  std::span<const Correction> all_;
  std::vector<bool> used_;
};

}  // namespace noso::text
