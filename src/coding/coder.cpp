#include "coding/coder.h"

#include <fmt/format.h>

#include "coding/model_selector.h"
#include "coding/revision.h"
#include "coding/rules_selector.h"
#include "coding/verifier.h"

namespace noso::coding {
namespace {

// Takes a run from its note to its verified codes.
class Pass {
 public:
  Pass(CodingRun& run, const Resources& resources, Feedback feedback = {})
      : run_{run},
        codes_{resources.book.codes},
        session_{resources.session},
        on_batch_{resources.on_batch},
        reading_{run.note, run.patient, run.options, resources.book, resources.language},
        rules_{reading_} {
    run.coding.setting = reading_.note().is(Fact::inpatient) ? Setting::inpatient : Setting::outpatient;
    CodingOptions settled = run.options;
    settled.setting = run.coding.setting;
    // An empty note has no codes, whatever a model would say.
    if (session_.uses(AgentRole::coder) && !trim(run.note).empty())
      model_.emplace(run.note, settled, codes_, session_, std::move(feedback));
  }

  [[nodiscard]] const Selector& selector() const { return model_ ? static_cast<const Selector&>(*model_) : rules_; }
  [[nodiscard]] const std::optional<ModelSelector>& model() const { return model_; }

  void walk(const Selector& selector) {
    // The rules answer in microseconds, so threads would only slow them.
    Traversal traversal = traverse(selector, codes_, model_ ? session_.models().settings().concurrency : 1, on_batch_);
    for (const Code end : traversal.ends) run_.coding.final_nodes.push_back(codes_.name(end));
    finish(std::move(traversal));
  }

  void take_at_once(const CodingBatch& batch) {
    run_.coding.final_nodes = batch.selected;
    finish({{{std::string{zero_shot_batch}, batch}}, parsed(batch.selected, codes_)});
    for (const std::string& written : batch.selected) {
      if (!codes_.parse(written)) run_.coding.set_aside.push_back({written, "", {}, "it is no code of this release"});
    }
  }

 private:
  void finish(Traversal traversal) {
    Coding& coding = run_.coding;
    coding.release = codes_.release;
    verify(traversal, reading_, parsed(run_.refused, codes_), coding);
    coding.batch_data = std::move(traversal.batches);
    if (!session_.uses(AgentRole::coder)) return;
    run_.model = session_.models().choice_for(AgentRole::coder);
    coding.model = label_of(run_.model);
    coding.usage = session_.usage();
    coding.cached = coding.usage->calls == 0 && coding.usage->cached_calls > 0;
  }

  CodingRun& run_;
  const icd::CodeSet& codes_;
  llm::Session& session_;
  const BatchProgress& on_batch_;
  Reading reading_;
  RulesSelector rules_;
  std::optional<ModelSelector> model_;
};

}  // namespace

CodingRun code_case(const Case& given, const CodingOptions& options, const Resources& resources) {
  if ((options.zero_shot || !options.system_prompt.empty()) && !resources.session.uses(AgentRole::coder))
    throw InputError{"zero-shot coding and a system prompt need a model; give --provider"};
  const PatientProfile& patient = given.patient;
  CodingRun run{note_of(given), {patient.age, patient.sex, patient.pregnant}, options, resources.book.codes.effective};
  run.coding.id = given.id;
  run.coding.warnings = given.warnings;
  Pass pass{run, resources};
  if (options.zero_shot && pass.model()) {
    pass.take_at_once(pass.model()->select_at_once());
  } else {
    pass.walk(pass.selector());
  }
  return run;
}

CodingRun rewind(const CodingRun& original, const Revision& revision, const Resources& resources) {
  const Keyed<CodingBatch>& decided = original.coding.batch_data;
  const Revision proper = resolved(revision, original.coding, resources);
  CodingRun fork{original.note, original.patient, original.options, original.effective, original.refused};
  for (const auto& [id, chosen] : proper.selections) {
    const CodingBatch& batch = *value_at(decided, id);
    icd::append(fork.refused, batch.selected);
    if (batch.kind == BatchKind::children && batch.depth > 0)
      chosen.empty() ? fork.refused.push_back(batch.node_id) : void(std::erase(fork.refused, batch.node_id));
    std::erase_if(fork.refused, [&, &kept = chosen](const std::string& code) { return contains(kept, code); });
  }
  fork.coding.id = original.coding.id;
  fork.coding.forked_from = original.coding.run;
  fork.coding.feedback_map = revision.feedback_map;
  Pass pass{fork, resources, {proper.feedback_map, &decided}};
  const CodingBatch* at_once = value_at(decided, zero_shot_batch);
  if (at_once == nullptr) {
    pass.walk(ForkSelector{decided, proper, parsed(fork.refused, resources.book.codes), pass.selector(),
                           resources.book.codes});
  } else if (proper.selections.empty()) {
    pass.take_at_once(pass.model()->select_at_once());
  } else {
    CodingBatch batch = *at_once;
    batch.selected = proper.selections.front().second;
    batch.reasoning = manual_reasoning;
    batch.selector = manual_selector;
    pass.take_at_once(batch);
  }
  for (const auto& [id, words] : proper.feedback_map) {
    if (value_at(fork.coding.batch_data, id) == nullptr)
      fork.coding.warnings.push_back(fmt::format("{} was not reached again, so its feedback was not used", id));
  }
  return fork;
}

}  // namespace noso::coding
