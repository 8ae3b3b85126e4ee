#pragma once

#include "coding/selector.h"
#include "llm/session.h"

namespace noso::coding {

inline constexpr std::string_view model_selector = "llm";
inline constexpr std::string_view zero_shot_batch = "ROOT|zero-shot";

// What a reviewer said of earlier choices.
struct Feedback {
  Keyed<std::string> by_batch;
  const Keyed<CodingBatch>* decided = nullptr;
};

// Asks the coder's model. Throws ModelError where it gives no answer.
class ModelSelector final : public Selector {
 public:
  ModelSelector(std::string_view note, const CodingOptions& options, const icd::CodeSet& codes, llm::Session& session,
                Feedback feedback = {});

  [[nodiscard]] Selection select(const Question& question) const override;
  // All codes in one question. The batch's `selected` are as the model wrote them, real or not.
  [[nodiscard]] CodingBatch select_at_once() const;

 private:
  [[nodiscard]] std::string review_of(std::string_view batch_id) const;

  std::string opening_;  // The same for each batch, so that a provider can reuse its work on it
  std::string system_prompt_;
  const icd::CodeSet* codes_;
  llm::Session* session_;
  Feedback feedback_;
};

}  // namespace noso::coding
