#pragma once

// Declares NAME_begin and NAME_end around a file's bytes.
// The assembler embeds megabytes at once, where an array in C++ would take the compiler minutes.
#ifdef __APPLE__
#define NOSO_DATA_SECTION ".const_data\n"
#define NOSO_SECTION_END ".text\n"
#else
#define NOSO_DATA_SECTION ".pushsection .rodata\n"
#define NOSO_SECTION_END ".popsection\n"
#endif
#define NOSO_EMBED(name, path)                                                                      \
  asm(NOSO_DATA_SECTION ".balign 16\nnoso_" #name "_begin:\n.incbin \"" path "\"\nnoso_" #name      \
                        "_end:\n" NOSO_SECTION_END);                                                \
  extern __attribute__((visibility("hidden"))) const char name##_begin asm("noso_" #name "_begin"); \
  extern __attribute__((visibility("hidden"))) const char name##_end asm("noso_" #name "_end");
