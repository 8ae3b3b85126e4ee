// HL7 v2 messages.

#include "checks.h"
#include "formats/hl7_message.h"

void noso::fuzz::try_input(const std::string& bytes) {
  if (formats::hl7::is_hl7(bytes)) check_file(bytes, "messages");
}
