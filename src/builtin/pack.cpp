// Run by the build: compiles the knowledge, the prompts and the ICD-10-CM tabular list into the snapshots that the
// binary embeds.

#include <fmt/format.h>

#include <fstream>

#include "clinical/snapshot.h"
#include "coding/compile.h"
#include "icd/release.h"
#include "knowledge/compile.h"
#include "llm/prompts.h"

namespace {

void write(const std::filesystem::path& path, const std::string& bytes) {
  std::ofstream file{path, std::ios::binary};
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file << bytes;
  file.close();
}

}  // namespace

int main(int argc, char** argv) try {
  using namespace noso::knowledge;
  const std::span arguments{argv, static_cast<std::size_t>(argc)};
  if (arguments.size() != 5)
    throw std::invalid_argument{"usage: noso_pack KNOWLEDGE_FOLDER PROMPT_FOLDER TABULAR_XML OUTPUT_FOLDER"};
  Source source;
  add_folder(source, arguments[1], "knowledge");
  const Compiled compiled = compile(source);
  std::ifstream tabular{arguments[3], std::ios::binary};
  noso::icd::ReleaseFiles files;
  files.add({std::istreambuf_iterator<char>{tabular}, {}}, std::filesystem::path{arguments[3]}.filename().string());
  const auto [codebook, code_faults] = noso::coding::compile_codebook(noso::icd::compile_release(files), source);
  if (const std::size_t faults = compiled.faults.size() + code_faults.size(); faults > 0) {
    fmt::print(stderr, "The knowledge base has {} faults; 'noso kb check' lists them.\n", faults);
  }
  const std::filesystem::path folder{arguments[4]};
  write(folder / "prompts.bin", noso::snapshot::of(noso::llm::Prompts::read(arguments[2])));
  write(folder / "compiled.bin", noso::snapshot::of(compiled.knowledge));
  write(folder / "written.bin", noso::snapshot::of(source));
  const std::string bytes = noso::snapshot::of(codebook);
  write(folder / "codebook.bin", bytes);
  write(folder / "fingerprint.bin", std::to_string(noso::coding::hash_of(bytes)));
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
