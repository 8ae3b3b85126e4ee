// A note, through to its differential and next tests.

#include "checks.h"
#include "clinical/patient.h"
#include "files/encoding.h"

void noso::fuzz::try_input(const std::string& bytes) {
  check_diagnosis({.passages = {{"text", files::to_utf8(bytes)}}});
}
