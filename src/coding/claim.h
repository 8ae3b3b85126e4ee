#pragma once

#include "coding/note.h"

namespace noso::coding {

inline constexpr std::string_view not_billable = "it is not billable without more detail";

// A code that something in the note speaks for.
struct Claim {
  Code code;
  std::vector<Span> evidence;  // The first is where the condition is named
  std::string reason;
  std::string set_aside;    // Why it is not to be coded; empty if it is
  std::vector<Word> words;  // Of the term that led to it
  bool is_vague = false;    // The note added nothing to that term
  bool is_doubted = false;
  bool is_broader = false;  // It is named only within the name of a kind of it
  bool is_pinned = false;   // The user chose it, so no rule may take it away

  [[nodiscard]] bool holds() const { return set_aside.empty(); }
  [[nodiscard]] Span place() const { return evidence.empty() ? Span{} : evidence.front(); }
};

inline std::vector<Code> claimed_codes(std::span<const Claim> claims) {
  std::vector<Code> codes;
  for (const Claim& claim : claims) codes.push_back(claim.code);
  return codes;
}

}  // namespace noso::coding
