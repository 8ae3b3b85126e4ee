#include "formats/tally.h"

#include "clinical/limits.h"
#include "clinical/members.h"
#include "clinical/strings.h"

namespace noso::formats {
namespace {

std::size_t bytes_in(const LabEntry& entry) {
  std::size_t bytes = 0;
  for_each_member(entry, [&]<class Member>(std::string_view, const Member& member) {
    if constexpr (std::is_same_v<Member, std::string>) bytes += member.size();
  });
  for (const std::string& name : entry.other_names) bytes += name.size();
  return bytes;
}

}  // namespace

Tally Tally::of_case() { return {limits::case_items, 2 * limits::case_bytes}; }
Tally Tally::of_file() { return {limits::file_items, 2 * limits::file_bytes}; }

void Tally::add(std::size_t bytes) {
  bytes_ += bytes;
  limits::check_count(++items_, most_items_, "results and other entries");
  limits::check_size(bytes_, most_bytes_, "what is read from it");
}

void Tally::add(const LabEntry& entry) { add(bytes_in(entry)); }

void check_limits(const Case& given) {
  Tally tally = Tally::of_case();
  std::size_t text = 0;
  const auto add_text = [&](const std::string& words) {
    tally.add(0);
    text += words.size();
  };
  for (const LabEntry& entry : given.results) {
    const std::size_t bytes = bytes_in(entry);
    tally.add(bytes);
    // One as long as this is a report, and costs as much to read as a note.
    if (bytes > limits::name_bytes) text += bytes;
  }
  for (const Passage& passage : given.passages) add_text(passage.text);
  for_each_member(given.patient, [&]<class Member>(std::string_view, const Member& member) {
    if constexpr (std::is_same_v<Member, std::string>) text += member.size();
    if constexpr (is_vector<Member>) std::ranges::for_each(member, add_text);
  });
  // NOLINTNEXTLINE(readability-suspicious-call-argument)
  limits::check_size(text, limits::text_bytes, "its text");
  limits::check_count(given.corrections.size(), limits::repeats, "corrections");
}

void add_to_list(std::vector<std::string>& list, const std::string& item) {
  add_once(list, item);
  limits::check_count(list.size(), limits::repeats, "different items in one list");
}

}  // namespace noso::formats
