// Run by the build: compiles the knowledge folder into the two snapshots that the binary embeds.

#include <fmt/format.h>

#include <fstream>

#include "knowledge/compile.h"
#include "knowledge/snapshot.h"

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
  if (arguments.size() != 3) throw std::invalid_argument{"usage: noso_pack KNOWLEDGE_FOLDER OUTPUT_FOLDER"};
  Source source;
  add_folder(source, arguments[1], "knowledge");
  const Compiled compiled = compile(source);
  if (!compiled.faults.empty()) {
    fmt::print(stderr, "The knowledge base has {} faults; 'noso kb check' lists them.\n", compiled.faults.size());
  }
  const std::filesystem::path folder{arguments[2]};
  write(folder / "compiled.bin", to_snapshot(compiled.knowledge));
  write(folder / "written.bin", to_snapshot(source));
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
