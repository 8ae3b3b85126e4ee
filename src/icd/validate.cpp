#include <fmt/format.h>

#include "clinical/strings.h"
#include "icd/lookup.h"

namespace noso::icd {
namespace {

class Validator {
 public:
  Validator(const CodeSet& codes, CodeValidation& result) : codes_{codes}, result_{result} {}

  void add(const std::string& written) {
    const auto code = codes_.parse(written);
    if (!code) {
      result_.problems.push_back({written, CodeProblemKind::unknown, true, unknown_code_message(written, codes_)});
    } else if (contains(listed_, *code)) {
      report(*code, CodeProblemKind::duplicate, true, "it is listed twice");
    } else {
      listed_.push_back(*code);
      result_.codes.push_back(titled(*code, codes_));
    }
  }

  void check_all() {
    for (std::size_t i = 0; i < listed_.size(); ++i) {
      check_billable(listed_[i]);
      for (std::size_t j = i + 1; j < listed_.size(); ++j) check_pair(listed_[i], listed_[j]);
      check_companions(listed_[i], NoteKind::code_first, "code first");
      check_companions(listed_[i], NoteKind::use_additional_code, "use additional");
      check_companions(listed_[i], NoteKind::code_also, "code also");
    }
  }

 private:
  void report(Code code, CodeProblemKind kind, bool is_error, std::string message) {
    result_.problems.push_back({codes_.name(code), kind, is_error, std::move(message)});
  }

  void check_billable(Code code) {
    if (codes_.is_billable(code)) return;
    std::vector<std::string> names;
    for (const Code choice : choices_under(code.entry, codes_)) names.push_back(codes_.name(choice));
    report(code, CodeProblemKind::not_billable, true,
           fmt::format("{}; choose among {}",
                       codes_.is_leaf(code.entry) ? "it needs a 7th character" : "it is a heading", join(names)));
  }

  void check_pair(Code earlier, Code later) {
    for (const auto& [one, other] : {std::pair{earlier, later}, {later, earlier}}) {
      const Note* note = codes_.note_naming(one, NoteKind::excludes1, other);
      if (note == nullptr) continue;
      report(one, CodeProblemKind::excludes1, true,
             fmt::format("not with {}, unless the two are unrelated; Excludes1: {}", codes_.name(other),
                         codes_.view(note->text)));
      return;
    }
    const auto must_lead = [&](Code first, Code second) {
      return codes_.note_naming(second, NoteKind::code_first, first) != nullptr ||
             codes_.note_naming(first, NoteKind::use_additional_code, second) != nullptr;
    };
    if (must_lead(later, earlier) && !must_lead(earlier, later))
      report(earlier, CodeProblemKind::sequence, false,
             fmt::format("it comes after {} if the two are related", codes_.name(later)));
  }

  void check_companions(Code code, NoteKind kind, std::string_view verb) {
    const bool is_manifestation =
        kind == NoteKind::code_first && codes_.title(code).find("classified elsewhere") != std::string::npos;
    for (const Id holder : codes_.lineage(code.entry)) {
      if (codes_.entries[holder].level < Level::category) break;
      std::vector<std::string> lines;
      bool is_met = false;
      bool is_demanded = is_manifestation;
      for (const Note& note : codes_.entries[holder].notes.of(codes_.notes)) {
        if (note.kind != kind) continue;
        lines.emplace_back(codes_.view(note.text));
        is_demanded |= !note.is_conditional && !note.ranges.empty();
        is_met |= std::ranges::any_of(
            listed_, [&](Code other) { return other != code && covers(note.ranges.of(codes_.ranges), other); });
      }
      if (lines.empty() || is_met || !is_demanded) continue;
      keep_first(lines, 6);
      // The causes that a note lists are only examples, so any code before a manifestation may be its cause.
      report(code, CodeProblemKind::missing_companion, is_manifestation && code == listed_.front(),
             fmt::format("{} {}", verb, replace_all(join(lines, "; "), ":;", ":")));
    }
  }

  const CodeSet& codes_;
  CodeValidation& result_;
  std::vector<Code> listed_;
};

}  // namespace

CodeValidation validate(std::span<const std::string> written, const CodeSet& codes) {
  CodeValidation result;
  result.release = codes.release;
  Validator validator{codes, result};
  for (const std::string& code : written) validator.add(code);
  validator.check_all();
  result.valid = std::ranges::none_of(result.problems, &CodeProblem::is_error);
  return result;
}

}  // namespace noso::icd
