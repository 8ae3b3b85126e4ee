// CSV and its like, in any encoding.

#include "checks.h"

void noso::fuzz::try_input(const std::string& bytes) {
  check_file(bytes, bytes.size() % 4 == 0 ? "table" : "table.csv");
}
