// A small knowledge base, with its expressions, laid over itself and compiled.

#include "checks.h"
#include "knowledge/compile.h"

void noso::fuzz::try_input(const std::string& bytes) {
  knowledge::Source source;
  knowledge::add_text(source, bytes, "first.yaml");
  knowledge::add_text(source, bytes, "second.yaml");
  knowledge::compile(source);
}
