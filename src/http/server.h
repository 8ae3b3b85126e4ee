#pragma once

#include <memory>

#include "api/host.h"
#include "http/settings.h"

namespace noso::http {

// Each connection has its own thread, so that none waits for another's work.
class Server {
 public:
  // It listens at once. `host` must outlive it. Throws InputError.
  Server(api::Host& host, Settings settings);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  [[nodiscard]] std::string url() const;
  // Until `stop` is cancelled. Then quick requests are finished, and long runs cancelled.
  void run(const Cancellation& stop);

 private:
  struct Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace noso::http
