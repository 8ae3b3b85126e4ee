#include "coding/verifier.h"

#include <fmt/format.h>

#include "coding/guidelines.h"
#include "coding/support.h"

namespace noso::coding {
namespace {

class Verifier {
 public:
  Verifier(const Traversal& traversal, const Reading& reading)
      : traversal_{traversal}, reading_{reading}, note_{reading.note()}, codes_{note_.book().codes} {}

  // One claim, or two where the note supports a more specific code than the one selected.
  [[nodiscard]] std::vector<Claim> check(Code code) const {
    const auto own = std::ranges::find_if(reading_.claims(),
                                          [&](const Claim& claim) { return claim.holds() && claim.code == code; });
    // Keeping what was there is no choice of the user's, and leaves it to the rules.
    if (own != reading_.claims().end() && codes_.is_billable(code)) return {*own};
    Claim claim = own == reading_.claims().end() ? from_batches(code) : *own;
    if (codes_.entries[code.entry].level < icd::Level::category)
      return {{code, claim.evidence, "", std::string{not_billable}}};
    if (own == reading_.claims().end() && is_manual(code)) {
      claim = {.code = code, .evidence = claim.evidence, .reason = "chosen by the user", .is_pinned = true};
      const Claim* near = reading_.nearest_claim(code.entry);
      if (claim.evidence.empty() && near != nullptr) claim.evidence = near->evidence;
    } else if (own == reading_.claims().end() && claim.holds()) {
      if (const Claim* better = judge(claim)) return {claim, *better};
    }
    if (!claim.evidence.empty() && codes_.is_leaf(code.entry))
      claim.code = reading_.specifier().extend(code, claim.place());
    if (!codes_.is_billable(claim.code) && claim.holds()) claim.set_aside = not_billable;
    return {claim};
  }

 private:
  [[nodiscard]] bool leads_to(const std::string& selected, Code code) const {
    const auto step = codes_.parse(selected);
    return step && codes_.is_within(code.entry, step->entry) && (step->seventh == 0 || step->seventh == code.seventh);
  }

  [[nodiscard]] bool is_manual(Code code) const {
    return std::ranges::any_of(traversal_.batches, [&](const auto& batch) {
      return batch.second.selector == manual_selector &&
             std::ranges::any_of(batch.second.selected, [&](const std::string& one) { return leads_to(one, code); });
    });
  }

  // By the quotes of the deepest batch that gave any on the way to it.
  [[nodiscard]] Claim from_batches(Code code) const {
    Claim claim{code, {}, "", "no quote from the note supports it"};
    for (const auto& [id, batch] : traversal_.batches) {
      std::vector<Span> spans;
      for (const Support& support : batch.evidence) {
        if (const auto span = leads_to(support.code, code) ? note_.locate(support.text) : std::nullopt)
          spans.push_back(*span);
      }
      if (!spans.empty()) claim = {code, std::move(spans), batch.reasoning};
    }
    return claim;
  }

  // Sets the claim aside unless some quote supports it. Gives the code that the note supports instead, if any.
  const Claim* judge(Claim& claim) const {
    for (const Span quoted : claim.evidence) {
      if (const Claim* better = more_specific_than(claim.code, quoted, reading_)) {
        claim.set_aside = fmt::format("the note supports {} in its place", codes_.name(better->code));
        return better;
      }
      claim.set_aside = objection_to(claim.code, quoted, reading_);
      if (claim.holds()) break;
    }
    // The rules may know this very code to be a relative's, uncertain, or part of another.
    for (const Claim& own : reading_.claims()) {
      if (own.code == claim.code && !own.holds()) claim = own;
    }
    return nullptr;
  }

  const Traversal& traversal_;
  const Reading& reading_;
  const Note& note_;
  const icd::CodeSet& codes_;
};

// Spans that touch, or nearly, make one quote.
std::vector<Quote> quotes_of(std::vector<Span> spans, const Note& note) {
  constexpr std::size_t most_quotes = 5;
  constexpr std::size_t bridge = 2;
  std::ranges::sort(spans);
  std::vector<Span> joined;
  for (const Span span : spans) {
    const bool continues = !joined.empty() && span.begin <= joined.back().end + bridge &&
                           note.sentence_of(span.begin) == note.sentence_of(joined.back().begin);
    continues ? void(joined.back() = joined.back().with(span)) : joined.push_back(span);
  }
  std::vector<Quote> quotes;
  for (const Span span : joined) {
    if (std::ranges::count(quotes, note.text_of(span), &Quote::text) == 0) quotes.push_back(note.quote(span));
    if (quotes.size() == most_quotes) break;
  }
  return quotes;
}

}  // namespace

void verify(const Traversal& traversal, const Reading& reading, std::span<const Code> refused, Coding& coding) {
  const Note& note = reading.note();
  const icd::CodeSet& codes = note.book().codes;
  const Verifier verifier{traversal, reading};
  std::vector<Claim> claims;
  for (const Code end : traversal.ends) {
    for (Claim& claim : verifier.check(end)) {
      if (std::ranges::count(claims, claim.code, &Claim::code) == 0) claims.push_back(std::move(claim));
    }
  }
  std::ranges::stable_sort(claims, {}, &Claim::place);
  // The rules have applied the guidelines to their own claims, and some must not be applied twice.
  const auto is_own = [&](const Claim& claim) {
    return std::ranges::any_of(reading.claims(),
                               [&](const Claim& own) { return own.holds() && own.code == claim.code; });
  };
  if (!std::ranges::all_of(claims, is_own) ||
      std::ranges::count_if(reading.claims(), &Claim::holds) != std::ssize(claims))
    apply_guidelines(claims, note, reading.specifier(), refused);
  for (Claim& claim : claims) {
    if (claim.holds() && !codes.is_billable(claim.code)) claim.set_aside = not_billable;
  }
  apply_excludes(claims, note);
  sequence(claims, note);
  coding.queries = queries_for(claims, note);
  for (const Claim& own : reading.claims()) {
    if (!own.holds() && std::ranges::count(claims, own.code, &Claim::code) == 0) claims.push_back(own);
  }
  for (const Claim& claim : claims) {
    (claim.holds() ? coding.codes : coding.set_aside)
        .push_back({codes.name(claim.code), codes.title(claim.code), quotes_of(claim.evidence, note),
                    claim.holds() ? claim.reason : claim.set_aside});
    if (claim.holds() && claim.evidence.empty())
      coding.warnings.push_back(fmt::format("nothing in the note was found to support {}", codes.name(claim.code)));
  }
}

}  // namespace noso::coding
