#pragma once

#include "inference/picture.h"

namespace noso::inference {

// A case read, measured and assembled. Its parts refer to each other, so it cannot be moved.
struct CaseFacts {
  CaseFacts(text::Reading read, UnitSystem units, const knowledge::Knowledge& knowledge)
      : reading{std::move(read)},
        measurements{reading.results, reading.patient, units, knowledge},
        picture{assemble_picture(reading, measurements, knowledge)} {}
  CaseFacts(const Case& given, UnitSystem units, const knowledge::Knowledge& knowledge)
      : CaseFacts{text::read_case(given, knowledge), units, knowledge} {}
  // Of a phrase by itself.
  CaseFacts(const std::string& phrase, const knowledge::Knowledge& knowledge)
      : CaseFacts{Case{.passages = {{"text", phrase}}}, UnitSystem::unknown, knowledge} {}
  CaseFacts(const CaseFacts&) = delete;
  CaseFacts& operator=(const CaseFacts&) = delete;
  ~CaseFacts() = default;

  text::Reading reading;
  labs::Measurements measurements;
  Picture picture;
};

}  // namespace noso::inference
