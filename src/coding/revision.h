#pragma once

#include "coding/coder.h"
#include "coding/selector.h"

namespace noso::coding {

// With each batch and code under its proper name. With no model to read it, feedback becomes the selection of the
// codes that it names. Throws InputError, with the valid choices.
Revision resolved(const Revision& revision, const Coding& original, const Resources& resources);

// Those that are codes.
std::vector<Code> parsed(std::span<const std::string> names, const icd::CodeSet& codes);

// Repeats the original's decisions, but for those that are revised.
class ForkSelector final : public Selector {
 public:
  ForkSelector(const Keyed<CodingBatch>& decided, const Revision& revision, std::vector<Code> refused,
               const Selector& fresh, const icd::CodeSet& codes)
      : decided_{decided}, revision_{revision}, refused_{std::move(refused)}, fresh_{fresh}, codes_{codes} {}

  [[nodiscard]] Selection select(const Question& question) const override;

 private:
  const Keyed<CodingBatch>& decided_;
  const Revision& revision_;
  std::vector<Code> refused_;
  const Selector& fresh_;
  const icd::CodeSet& codes_;
};

}  // namespace noso::coding
