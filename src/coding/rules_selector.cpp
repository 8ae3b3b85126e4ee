#include "coding/rules_selector.h"

#include <fmt/format.h>

namespace noso::coding {

std::vector<Claim> RulesSelector::fallback(Id entry) const {
  const Specifier& specifier = reading_->specifier();
  const icd::CodeSet& codes = reading_->note().book().codes;
  const std::string reason = "the note says no more";
  const Claim* near = reading_->nearest_claim(entry);
  if (near == nullptr) {
    const Id leaf = specifier.default_under(entry);
    const Slice extensions = codes.entries[leaf].extensions;
    return {{{leaf, extensions.empty() ? '\0' : codes.extensions[extensions.begin].character}, {}, reason}};
  }
  std::vector<Claim> claims;
  for (const Specified& found : specifier.specify({entry}, near->place(), entry))
    claims.push_back({found.code, near->evidence, reason});
  return claims;
}

Selection RulesSelector::select(const Question& question) const {
  const Note& note = reading_->note();
  const icd::CodeSet& codes = note.book().codes;
  Selection selection;
  selection.selector = "rules";
  std::vector<std::string> reasons;
  const auto choose_by = [&](std::span<const Claim> claims) {
    for (const Code candidate : question.candidates) {
      for (const Claim& claim : claims) {
        const bool is_under = codes.is_within(claim.code.entry, candidate.entry) &&
                              (candidate.seventh == 0 || candidate.seventh == claim.code.seventh);
        if (!claim.holds() || !is_under) continue;
        add_once(selection.selected, candidate);
        if (claim.evidence.empty()) {
          reasons.push_back(fmt::format("{}: {}", codes.name(candidate), claim.reason));
          continue;
        }
        selection.evidence.push_back({codes.name(candidate), std::string{note.text_of(claim.place())}});
        reasons.push_back(fmt::format("\"{}\" leads to {}", selection.evidence.back().text, codes.name(claim.code)));
        if (candidate.entry == claim.code.entry) reasons.back() += ": " + claim.reason;
      }
    }
  };
  choose_by(reading_->claims());
  const bool descends = question.kind == BatchKind::children || question.kind == BatchKind::sevenChrDef;
  if (selection.selected.empty() && descends) choose_by(fallback(question.entry));
  selection.reasoning = reasons.empty() ? "Nothing in the note supports any of these." : join(reasons, "; ");
  return selection;
}

}  // namespace noso::coding
