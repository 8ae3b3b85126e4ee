#pragma once

#include <gmock/gmock.h>

#include "service/engine.h"

namespace noso::test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// From the bytes of a file.
std::vector<formats::ParsedCase> parse_all(const std::string& bytes, const InputOptions& options = {});
// Of a note, or of one JSON case.
Briefing diagnose(const std::string& input, const DiagnoseOptions& options = {});

// Throws if the briefing has no such latest result.
LabValue lab(const Briefing& briefing, std::string_view key);
// Each as "fever", "no fever", "maybe fever", "past fever" or "family fever".
std::vector<std::string> findings_in(const std::string& note);
std::vector<std::string> keys_of(const std::vector<Hypothesis>& hypotheses);
std::string read_file(const std::filesystem::path& path);
std::vector<std::string> names_of(const std::vector<AssignedCode>& codes);
// Throws if there is none of that name.
double metric(const std::vector<evaluation::Metric>& metrics, const std::string& name);

// The message of what it throws; empty if it throws nothing.
template <class Action>
std::string error_of(const Action& action) {
  try {
    static_cast<void>(action());
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "";
}

// Removed with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  void write(const std::string& name, const std::string& bytes) const;
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace noso::test
