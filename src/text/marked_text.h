#pragma once

#include "knowledge/knowledge.h"

namespace noso::text {

using knowledge::Cue;
using words::Token;
using words::TokenKind;

enum class Person : std::uint8_t { patient, relative, other };

// What is known of one token from those around it.
struct Mark {
  std::uint64_t cues = 0;   // Of the cue phrase that starts here
  std::size_t cue_end = 0;  // One past that phrase
  int clause = 0;
  int item = 0;    // Counts commas
  int phrase = 0;  // Counts commas, brackets and conjunctions
  Status status = Status::present;
  Person person = Person::patient;
  bool past = false;
  bool hypothetical = false;
  bool taken = false;  // By a heading or a measurement, so that no wording may use it
};

struct Sentence {
  std::size_t begin = 0;
  std::size_t end = 0;
  Section section = Section::present;
  bool starts_line = false;
  bool after_blank_line = false;
};

// A passage cut into tokens and sentences. Its questions are safe to ask of any position, in range or not.
struct MarkedText {
  std::string_view source;
  std::vector<Token> tokens;
  std::vector<Mark> marks;
  std::vector<Sentence> sentences;

  [[nodiscard]] bool is(std::size_t at, std::string_view text) const {
    return at < tokens.size() && tokens[at].text == text;
  }
  [[nodiscard]] bool is(std::size_t at, TokenKind kind) const { return at < tokens.size() && tokens[at].kind == kind; }
  [[nodiscard]] bool is(std::size_t at, Cue cue) const {
    return at < marks.size() && ((marks[at].cues >> static_cast<unsigned>(cue)) & 1U) != 0;
  }
  [[nodiscard]] bool is_any(std::size_t at, std::initializer_list<Cue> cues) const {
    return std::ranges::any_of(cues, [&](Cue cue) { return is(at, cue); });
  }
  // With no space between it and the token before.
  [[nodiscard]] bool is_attached(std::size_t at) const {
    return at > 0 && at < tokens.size() && tokens[at - 1].end == tokens[at].begin;
  }
  // The source of the tokens from `begin` up to `end`.
  [[nodiscard]] std::string_view between(std::size_t begin, std::size_t end) const {
    return begin >= end ? "" : source.substr(tokens[begin].begin, tokens[end - 1].end - tokens[begin].begin);
  }
};

// Finds the cues, the sentences and the section that each is in.
MarkedText mark_up(const Passage& passage, const knowledge::Language& language);

}  // namespace noso::text
