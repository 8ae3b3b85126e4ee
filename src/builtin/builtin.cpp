#include "builtin/builtin.h"

#include "knowledge/snapshot.h"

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

namespace noso::knowledge {

const Knowledge& builtin_knowledge() {
  static const Knowledge knowledge = knowledge_from_snapshot({&compiled_begin, &compiled_end});
  return knowledge;
}

Source builtin_source() { return source_from_snapshot({&written_begin, &written_end}); }

}  // namespace noso::knowledge
