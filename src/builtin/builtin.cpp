#include "builtin/builtin.h"

#include "builtin/embed.h"
#include "clinical/snapshot.h"

NOSO_EMBED(compiled, NOSO_SNAPSHOT_FOLDER "/compiled.bin")
NOSO_EMBED(written, NOSO_SNAPSHOT_FOLDER "/written.bin")
NOSO_EMBED(codebook, NOSO_SNAPSHOT_FOLDER "/codebook.bin")
NOSO_EMBED(fingerprint, NOSO_SNAPSHOT_FOLDER "/fingerprint.bin")
NOSO_EMBED(prompts, NOSO_SNAPSHOT_FOLDER "/prompts.bin")

namespace noso::knowledge {
namespace {

// Never destroyed: that would slow every exit, and pull it from under threads that a host leaves running.
template <class T>
const T* restore_for_good(std::string_view bytes) {
  return new T{snapshot::restore<T>(bytes)};
}

}  // namespace

const Knowledge& builtin_knowledge() {
  static const auto* const knowledge = restore_for_good<Knowledge>({&compiled_begin, &compiled_end});
  return *knowledge;
}

Source builtin_source() { return snapshot::restore<Source>({&written_begin, &written_end}); }

const coding::Codebook& builtin_codebook() {
  static const auto* const book = restore_for_good<coding::Codebook>({&codebook_begin, &codebook_end});
  return *book;
}

std::string_view builtin_fingerprint() { return {&fingerprint_begin, &fingerprint_end}; }

llm::Prompts builtin_prompts() { return snapshot::restore<llm::Prompts>({&prompts_begin, &prompts_end}); }

}  // namespace noso::knowledge
