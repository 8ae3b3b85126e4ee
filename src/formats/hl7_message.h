#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace noso::formats::hl7 {

struct Delimiters {
  char field = '|';
  char component = '^';
  char repeat = '~';
  char escape = '\\';
  char subcomponent = '&';
};

// Fields and components count from 1, as in the standard. What is absent or "", or past field 30, is empty.
class Segment {
 public:
  Segment(std::string_view text, const Delimiters& delimiters, std::size_t number);

  [[nodiscard]] std::string_view name() const { return fields_.front(); }
  [[nodiscard]] std::size_t number() const { return number_; }
  [[nodiscard]] std::size_t repeats(std::size_t field) const;
  [[nodiscard]] std::vector<std::string> components(std::size_t field, std::size_t repeat = 0) const;
  [[nodiscard]] std::string text(std::size_t field, std::size_t component = 1) const;
  // With its component separators left in, for senders that do not escape them.
  [[nodiscard]] std::string whole(std::size_t field) const;

 private:
  [[nodiscard]] std::string_view raw(std::size_t field) const { return field < fields_.size() ? fields_[field] : ""; }
  [[nodiscard]] std::string unescaped(std::string_view text) const;

  std::vector<std::string_view> fields_;
  Delimiters delimiters_;
  std::size_t number_;
};

using Message = std::vector<Segment>;

struct Batch {
  std::vector<Message> messages;  // Each starts with its MSH
  std::vector<std::string> warnings;
};

bool is_hl7(std::string_view start);
// The segments refer into `text`.
Batch cut_messages(std::string_view text);
// ISO 8601; a time that is malformed stays as it is.
std::string iso_time(const std::string& time);

}  // namespace noso::formats::hl7
