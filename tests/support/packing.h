#pragma once

#include <map>
#include <string>

namespace noso::test {

std::string gzipped(const std::string& text);
std::string zipped(const std::map<std::string, std::string>& parts);

}  // namespace noso::test
