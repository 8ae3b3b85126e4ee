#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// What the targets do with their input. Bad input may be refused with InputError. Any other exception, output that is
// not JSON in UTF-8, and a quote that is not where it is said to be, are findings.
namespace noso {
struct Case;
}

namespace noso::fuzz {

// Each target defines it.
void try_input(const std::string& bytes);

void require(bool holds, std::string_view promise, std::string_view detail = "");
void require_json(std::string_view text);

void check_diagnosis(const Case& given);
void check_coding(const Case& given);
// Through interpretation alone, which is far quicker than a diagnosis.
void check_labs(const Case& given);
// Reads it as `inspect` and `screen` do, and interprets its first cases.
void check_file(const std::string& bytes, const std::string& name);

}  // namespace noso::fuzz
