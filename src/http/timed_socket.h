#pragma once

#include <poll.h>

#include <boost/asio/ip/tcp.hpp>

#include "clinical/cancellation.h"

namespace noso::http {

// A blocking stream for Beast with a deadline, which Asio gives only to asynchronous ones.
class TimedSocket {
 public:
  using Error = boost::system::error_code;
  using Clock = std::chrono::steady_clock;

  TimedSocket(boost::asio::ip::tcp::socket socket, const Cancellation& stop)
      : socket_{std::move(socket)}, stop_{&stop} {
    socket_.non_blocking(true);
    socket_.set_option(boost::asio::ip::tcp::no_delay{true});
  }

  // For all that follows together, so that a trickle of bytes cannot hold a connection.
  void expire_after(double seconds) {
    deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>{seconds});
  }

  template <class Buffers>
  std::size_t read_some(const Buffers& buffers, Error& error) {
    return when_ready(POLLIN, error, [&] { return socket_.read_some(buffers, error); });
  }
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, Error& error) {
    return when_ready(POLLOUT, error, [&] { return socket_.write_some(buffers, error); });
  }
  // Beast's concept of a stream wants the forms that throw, but calls neither.
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers);
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers);

  [[nodiscard]] bool has_hung_up() {
    std::array<char, 1> next{};
    Error error;
    socket_.receive(boost::asio::buffer(next), boost::asio::socket_base::message_peek, error);
    return error && error != boost::asio::error::would_block;
  }

  // To close with bytes unread would reset the connection, and the client could lose the answer.
  void close_gently(double seconds) {
    ::shutdown(socket_.native_handle(), SHUT_WR);
    expire_after(seconds);
    std::array<char, 16384> unread{};
    for (Error error; !error;) read_some(boost::asio::buffer(unread), error);
  }

 private:
  template <class Transfer>
  std::size_t when_ready(short event, Error& error, const Transfer& transfer) {
    constexpr int slice_ms = 100;
    while (Clock::now() < deadline_) {
      const std::size_t count = transfer();
      if (error != boost::asio::error::would_block) return count;
      pollfd wanted{socket_.native_handle(), event, 0};
      if (poll(&wanted, 1, slice_ms) == 0 && stop_->is_cancelled()) break;
    }
    error = boost::asio::error::timed_out;
    return 0;
  }

  boost::asio::ip::tcp::socket socket_;
  const Cancellation* stop_;
  Clock::time_point deadline_;
};

}  // namespace noso::http
