#include "support/command.h"

#include <fmt/format.h>
#include <sys/wait.h>

#include "support/support.h"

namespace noso::test {

Outcome run(const std::string& arguments, const std::string& input, const std::string& before) {
  const TemporaryFolder folder;
  folder.write("in", input);
  const std::string command =
      fmt::format("cd '{0}' && env -i HOME='{3}' {4} '{1}' {2} <'{3}/in' >'{3}/out' 2>'{3}/err'", NOSO_ROOT,
                  NOSO_BINARY, arguments, folder.path().string(), before);
  const int status = std::system(command.c_str());  // NOLINT(concurrency-mt-unsafe): no test changes the environment
  const int as_a_shell_has_it = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  return {as_a_shell_has_it, read_file(folder.path() / "out"), read_file(folder.path() / "err")};
}

}  // namespace noso::test
