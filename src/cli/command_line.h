#pragma once

namespace noso::cli {

// The whole program. Gives its exit status.
int run(int argc, char** argv);

}  // namespace noso::cli
