#pragma once

#include "service/engine.h"

namespace noso::test {

inline const Coder& coder() {
  static const Engine engine;
  static const Coder coder = engine.coder({}, "2026-05-01");
  return coder;
}

}  // namespace noso::test
