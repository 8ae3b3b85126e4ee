#include "coding/coder.h"

#include <fmt/format.h>

#include "clinical/error.h"
#include "coding/rules_selector.h"
#include "coding/verifier.h"

namespace noso::coding {
namespace {

// The case's texts, with a heading before each that is not of the present illness.
std::string note_of(const Case& given) {
  std::vector<std::string> parts;
  const auto add = [&](std::string_view heading, const std::vector<std::string>& items) {
    if (!items.empty()) parts.push_back(fmt::format("{}{}", heading, join(items, "\n")));
  };
  const PatientProfile& patient = given.patient;
  if (!patient.chief_complaint.empty()) parts.push_back(patient.chief_complaint);
  for (const Passage& passage : given.passages) {
    constexpr std::array headings{"",        "Past medical history:\n", "Family history:\n",
                                  "Denies ", "Medications:\n",          "Plan:\n"};
    add(headings.at(static_cast<std::size_t>(passage.section)), {passage.text});
  }
  for (const auto* list : {&patient.symptoms, &patient.signs, &patient.imaging, &patient.social_history})
    add("", *list);
  add("Past medical history:\n", patient.medical_history);
  add("Family history:\n", patient.family_history);
  add("Medications:\n", patient.medications);
  return join(parts, "\n\n");
}

std::vector<Code> parsed(std::span<const std::string> names, const icd::CodeSet& codes) {
  std::vector<Code> all;
  for (const std::string& name : names) {
    if (const auto code = codes.parse(name)) all.push_back(*code);
  }
  return all;
}

void complete(CodingRun& run, const Reading& reading, const Selector& selector) {
  const icd::CodeSet& codes = reading.note().book().codes;
  // The rules answer in microseconds, so threads would only slow them.
  Traversal traversal = traverse(selector, codes, 1);
  Coding& coding = run.coding;
  coding.release = codes.release;
  coding.setting = reading.note().is(Fact::inpatient) ? Setting::inpatient : Setting::outpatient;
  verify(traversal, reading, parsed(run.refused, codes), coding);
  for (const Code end : traversal.ends) coding.final_nodes.push_back(codes.name(end));
  coding.batch_data = std::move(traversal.batches);
}

// Repeats the original's decisions, but for one.
class ForkSelector final : public Selector {
 public:
  ForkSelector(const Keyed<CodingBatch>& decided, std::string batch_id, std::vector<Code> chosen,
               std::vector<Code> refused, const Selector& fresh, const icd::CodeSet& codes)
      : decided_{decided},
        batch_id_{std::move(batch_id)},
        chosen_{std::move(chosen)},
        refused_{std::move(refused)},
        fresh_{fresh},
        codes_{codes} {}

  [[nodiscard]] Selection select(const Question& question) const override {
    if (question.batch_id == batch_id_) return {chosen_, "Chosen by the user.", {}, std::string{manual_selector}};
    const auto known = std::ranges::find(decided_, question.batch_id, &Keyed<CodingBatch>::value_type::first);
    Selection selection = known == decided_.end()
                              ? fresh_.select(question)
                              : Selection{parsed(known->second.selected, codes_), known->second.reasoning,
                                          known->second.evidence, known->second.selector};
    // A lateral note must not bring back what the user took out.
    const bool is_lateral = question.kind != BatchKind::children && question.kind != BatchKind::sevenChrDef;
    std::erase_if(selection.selected, [&](Code code) {
      return is_lateral && std::ranges::any_of(refused_, [&](Code one) {
               return one.seventh == 0 && codes_.is_within(code.entry, one.entry);
             });
    });
    return selection;
  }

 private:
  const Keyed<CodingBatch>& decided_;
  std::string batch_id_;
  std::vector<Code> chosen_;
  std::vector<Code> refused_;
  const Selector& fresh_;
  const icd::CodeSet& codes_;
};

const std::pair<std::string, CodingBatch>& batch_named(const Coding& coding, const std::string& id) {
  std::vector<std::string> ids;
  for (const auto& batch : coding.batch_data) {
    if (lower(batch.first) == lower(id) || lower(batch.first) == lower(id) + "|children") return batch;
    ids.push_back(batch.first);
  }
  throw InputError{fmt::format("the run has no batch '{}'; it has {}", id, join(ids))};
}

}  // namespace

CodingRun code_case(const Case& given, const CodingOptions& options, const Codebook& book,
                    const knowledge::Language& language) {
  const PatientProfile& patient = given.patient;
  CodingRun run{note_of(given), {patient.age, patient.sex, patient.pregnant}, options, book.codes.effective};
  run.coding.id = given.id;
  run.coding.warnings = given.warnings;
  const Reading reading{run.note, run.patient, options, book, language};
  complete(run, reading, RulesSelector{reading});
  return run;
}

CodingRun rewind(const CodingRun& original, const std::string& batch_id, std::span<const std::string> selected,
                 const Codebook& book, const knowledge::Language& language) {
  const icd::CodeSet& codes = book.codes;
  const auto& [id, batch] = batch_named(original.coding, batch_id);
  std::vector<std::string> candidates;
  for (const CodeTitle& candidate : batch.candidates) candidates.push_back(candidate.code);
  std::vector<std::string> chosen;
  for (const std::string& written : selected) {
    const auto code = codes.parse(written);
    if (!code || !contains(candidates, codes.name(*code)))
      throw InputError{fmt::format("'{}' is no candidate of {}; choose among {}", written, id, join(candidates))};
    chosen.push_back(codes.name(*code));
  }
  CodingRun fork{original.note, original.patient, original.options, original.effective, original.refused};
  icd::append(fork.refused, batch.selected);
  std::erase_if(fork.refused, [&](const std::string& code) { return contains(chosen, code); });
  fork.coding.id = original.coding.id;
  fork.coding.forked_from = original.coding.run;
  const Reading reading{fork.note, fork.patient, fork.options, book, language};
  const RulesSelector rules{reading};
  complete(
      fork, reading,
      ForkSelector{original.coding.batch_data, id, parsed(chosen, codes), parsed(fork.refused, codes), rules, codes});
  return fork;
}

}  // namespace noso::coding
