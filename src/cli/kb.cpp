#include "cli/console.h"
#include "clinical/strings.h"
#include "report/knowledge_report.h"

namespace noso::cli {
namespace {

template <class T>
int show_entry(const T& value, const Arguments& arguments) {
  print_result(value, arguments.format, [&] { return report::knowledge_report(value); });
  return exit_ok;
}

}  // namespace

int kb_check(const Arguments& arguments) {
  evaluation::KnowledgeReport check = Engine::check_knowledge(arguments.overlays);
  if (!arguments.list_codes) check.codes.clear();
  show_entry(check, arguments);
  return check.faults.empty() ? exit_ok : exit_some_failed;
}

int kb_diseases(const Arguments& arguments) { return show_entry(Engine{arguments.overlays}.diseases(), arguments); }
int kb_show(const Arguments& arguments) {
  return show_entry(Engine{arguments.overlays}.disease(join(arguments.words, " ")), arguments);
}
int kb_search(const Arguments& arguments) {
  return show_entry(Engine{arguments.overlays}.search(join(arguments.words, " ")), arguments);
}

}  // namespace noso::cli
