#include "cli/command_line.h"

int main(int argc, char** argv) { return noso::cli::run(argc, argv); }
