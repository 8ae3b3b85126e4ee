#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

#include "clinical/error.h"

// How much of each input is read. docs/limits.md states them for users, so change both together.
namespace noso::limits {

inline constexpr std::size_t kilobyte = 1000;
inline constexpr std::size_t megabyte = 1000 * kilobyte;

// What cannot stream: FHIR, HL7, a JSON array, a workbook, a release.
inline constexpr std::size_t file_bytes = 256 * megabyte;
inline constexpr std::size_t file_items = 2'000'000;
inline constexpr std::size_t json_values = 20'000'000;
inline constexpr std::size_t xml_tags = 4'000'000;
inline constexpr std::size_t nesting = 100;

// Tables shrink about tenfold, and only a run of one short pattern shrinks this much.
inline constexpr std::size_t packing_ratio = 400;
inline constexpr std::size_t freely_unpacked_bytes = 32 * megabyte;
inline constexpr std::size_t zip_parts = 10'000;

// Excel's own.
inline constexpr std::size_t columns = 16'384;
inline constexpr std::size_t sheet_rows = 1'048'576;

inline constexpr std::size_t case_bytes = 16 * megabyte;  // As written: one JSON case, or one row
inline constexpr std::size_t case_items = 100'000;
inline constexpr std::size_t text_bytes = 2 * megabyte;
inline constexpr std::size_t repeats = 5000;  // Of what is compared with each one before it
inline constexpr std::size_t segment_delimiters = 100'000;
inline constexpr std::size_t name_bytes = 4 * kilobyte;

inline constexpr std::size_t yaml_bytes = 4 * megabyte;
inline constexpr std::size_t yaml_values = 1'000'000;  // With aliases written out, like the next
inline constexpr std::size_t yaml_text_bytes = 16 * megabyte;
inline constexpr std::size_t yaml_nesting = 12;
inline constexpr std::size_t small_file_bytes = megabyte;  // A prompt, a skill, claims
inline constexpr std::size_t settings_bytes = 16 * kilobyte;

inline constexpr std::size_t reply_bytes = 32 * megabyte;
inline constexpr std::size_t reply_headers = 1000;

class Exceeded : public InputError {
 public:
  using InputError::InputError;
};

// "the row is over the limit of 16 MB"
std::string over_size(std::size_t most, std::string_view what);

// These throw Exceeded past `most`, with any advice after the cause.
void check_size(std::size_t bytes, std::size_t most, std::string_view what, std::string_view advice = "");
void check_count(std::size_t count, std::size_t most, std::string_view things, std::string_view advice = "");

// These stop reading at the limit, so an endless stream is refused too. They throw InputError, with the name.
std::string read_stream(std::istream& input, std::size_t most, std::string_view name);
std::string read_file(const std::filesystem::path& path, std::size_t most);

}  // namespace noso::limits
