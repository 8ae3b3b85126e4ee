#include "builtin/builtin.h"

#include "clinical/snapshot.h"

// The assembler embeds megabytes at once, where an array in C++ would take the compiler minutes.
#ifdef __APPLE__
#define NOSO_DATA_SECTION ".const_data\n"
#define NOSO_SECTION_END ".text\n"
#else
#define NOSO_DATA_SECTION ".pushsection .rodata\n"
#define NOSO_SECTION_END ".popsection\n"
#endif
#define NOSO_EMBED(name)                                                                   \
  asm(NOSO_DATA_SECTION "noso_" #name "_begin:\n.incbin \"" NOSO_SNAPSHOT_FOLDER "/" #name \
                        ".bin\"\n"                                                         \
                        "noso_" #name "_end:\n" NOSO_SECTION_END);                         \
  extern const char name##_begin asm("noso_" #name "_begin");                              \
  extern const char name##_end asm("noso_" #name "_end");

NOSO_EMBED(compiled)
NOSO_EMBED(written)
NOSO_EMBED(codebook)
NOSO_EMBED(fingerprint)
NOSO_EMBED(prompts)

namespace noso::knowledge {

const Knowledge& builtin_knowledge() {
  static const Knowledge knowledge = snapshot::restore<Knowledge>({&compiled_begin, &compiled_end});
  return knowledge;
}

Source builtin_source() { return snapshot::restore<Source>({&written_begin, &written_end}); }

const coding::Codebook& builtin_codebook() {
  static const auto book = snapshot::restore<coding::Codebook>({&codebook_begin, &codebook_end});
  return book;
}

std::string_view builtin_fingerprint() { return {&fingerprint_begin, &fingerprint_end}; }

llm::Prompts builtin_prompts() { return snapshot::restore<llm::Prompts>({&prompts_begin, &prompts_end}); }

}  // namespace noso::knowledge
