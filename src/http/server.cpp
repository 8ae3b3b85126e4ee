#include "http/server.h"

#include <fmt/format.h>

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <future>
#include <list>

#include "clinical/strings.h"
#include "http/guard.h"
#include "http/router.h"
#include "http/timed_socket.h"

namespace noso::http {
namespace {

namespace asio = boost::asio;
namespace wire = boost::beast::http;
using Tcp = asio::ip::tcp;
using Parser = wire::request_parser<wire::string_body>;

Request head_of(const Parser& parser) {
  const std::string_view target = parser.get().target();
  const std::size_t mark = std::min(target.find('?'), target.size());
  Request request{parser.get().method_string(), std::string{target.substr(0, mark)},
                  std::string{target.substr(std::min(mark + 1, target.size()))}};
  for (const auto& field : parser.get()) {
    // They may be echoed in JSON, and none that matters has other characters.
    std::string value = field.value();
    std::ranges::replace_if(value, [](char c) { return c < ' ' || c > '~'; }, '?');
    request.headers.emplace_back(lower(field.name_string()), std::move(value));
  }
  return request;
}

class Connection final : public Client {
 public:
  Connection(Tcp::socket socket, const Settings& settings, const Cancellation& stop)
      : socket_{std::move(socket), stop}, settings_{settings}, stop_{stop} {}

  void serve(Router& router) {
    while (exchange(router)) {
    }
    socket_.close_gently(1);
  }

  void turn_away() {
    respond(error_response(503, "there are too many connections"), false);
    socket_.close_gently(0.01);
  }

  bool is_gone() override {
    const std::lock_guard lock{mutex_};
    return error_ || stop_.is_cancelled() || socket_.has_hung_up();
  }

  void stream(std::string_view text) override {
    const std::lock_guard lock{mutex_};
    if (!std::exchange(is_streaming_, true))
      respond({200, "", "text/event-stream", {{"X-Accel-Buffering", "no"}}}, false);
    write(text);
  }

 private:
  // Gives whether the connection stays open.
  bool exchange(Router& router) {
    Parser parser;
    request_ = {};
    std::string_view route = "unknown";
    std::optional<Response> response = receive(parser);
    if (!response && error_) return false;
    const auto start = TimedSocket::Clock::now();
    const bool is_refused = response.has_value();
    const bool wants_body = request_.method != "HEAD";
    if (!wants_body) request_.method = "GET";
    if (!is_refused) response = router.answer(request_, *this, route);
    const bool stays = !is_refused && !is_streaming_ && parser.keep_alive() && !stop_.is_cancelled();
    if (settings_.log) {
      const std::chrono::duration<double, std::milli> taken = TimedSocket::Clock::now() - start;
      settings_.log(fmt::format("{} {} {:.1f} ms", is_refused ? "refused" : route, response->status, taken.count()));
    }
    if (!is_streaming_) respond(std::move(*response), stays, wants_body);
    return stays && !error_;
  }

  // Fills `request_`, or gives its refusal.
  std::optional<Response> receive(Parser& parser) {
    parser.body_limit(std::uint64_t{settings_.max_body_mib} << 20U);
    parser.header_limit(32768);
    socket_.expire_after(settings_.request_timeout);
    wire::read_header(socket_, buffer_, parser, error_);
    if (!error_) {
      request_ = head_of(parser);
      if (auto refusal = refusal_of(request_, settings_)) return refusal;
      if (lower(request_.header("expect")) == "100-continue") write("HTTP/1.1 100 Continue\r\n\r\n");
      socket_.expire_after(settings_.request_timeout);
      wire::read(socket_, buffer_, parser, error_);
      request_.body = std::move(parser.get().body());
    }
    if (!error_ || !parser.got_some()) return std::nullopt;
    const TimedSocket::Error error = std::exchange(error_, {});
    if (error == wire::error::body_limit)
      return error_response(413, fmt::format("a body may have {} MiB; --max-body allows more", settings_.max_body_mib));
    if (error == wire::error::header_limit) return error_response(431, "the head of a request may have 32 KiB");
    if (error == asio::error::timed_out) return error_response(408, "the request took too long to arrive");
    return error_response(400, "it is not HTTP: " + error.message());
  }

  void respond(Response given, bool stays, bool with_body = true) {
    wire::response<wire::string_body> response{static_cast<wire::status>(given.status), 11, std::move(given.body)};
    append_all(given.headers, safety_headers(request_, settings_));
    for (const auto& [name, value] : given.headers) response.set(name, value);
    if (is_streaming_ || !response.body().empty()) response.set(wire::field::content_type, given.type);
    response.keep_alive(stays);
    // A stream ends with its connection.
    if (!is_streaming_) response.prepare_payload();
    if (!with_body) response.body().clear();
    socket_.expire_after(settings_.request_timeout);
    wire::write(socket_, response, error_);
    if (error_ == wire::error::end_of_stream) error_ = {};
  }

  void write(std::string_view text) {
    socket_.expire_after(settings_.request_timeout);
    if (!error_) asio::write(socket_, asio::buffer(text), error_);
  }

  TimedSocket socket_;
  const Settings& settings_;
  const Cancellation& stop_;
  boost::beast::flat_buffer buffer_;
  Request request_;
  std::mutex mutex_;  // For a long run, whose own thread writes
  TimedSocket::Error error_;
  bool is_streaming_ = false;
};

}  // namespace

struct Server::Listener {
  Listener(api::Host& host, Settings given) : settings{std::move(given)}, router{host, settings} {}

  Settings settings;
  Router router;
  asio::io_context context;
  Tcp::acceptor acceptor{context};
};

Server::Server(api::Host& host, Settings settings) : listener_{std::make_unique<Listener>(host, std::move(settings))} {
  const Settings& own = listener_->settings;
  check_settings(own);
  try {
    const auto address = asio::ip::make_address(own.address == "localhost" ? "127.0.0.1" : own.address);
    listener_->acceptor = Tcp::acceptor{listener_->context, {address, own.port}};
    listener_->acceptor.non_blocking(true);
  } catch (const boost::system::system_error& failure) {
    throw InputError{fmt::format("cannot listen on {}, port {}: {}", own.address, own.port, failure.code().message())};
  }
}

Server::~Server() = default;

std::string Server::url() const {
  const Tcp::endpoint own = listener_->acceptor.local_endpoint();
  const std::string address = own.address().to_string();
  return fmt::format("http://{}:{}", own.address().is_v6() ? "[" + address + "]" : address, own.port());
}

void Server::run(const Cancellation& stop) {
  // A fault stays in its future, and ends only its own connection.
  std::list<std::future<void>> connections;
  const Settings& settings = listener_->settings;
  while (!stop.is_cancelled()) {
    pollfd wanted{listener_->acceptor.native_handle(), POLLIN, 0};
    const bool has_caller = poll(&wanted, 1, 100) > 0;
    connections.remove_if(
        [](const auto& one) { return one.wait_for(std::chrono::seconds{0}) == std::future_status::ready; });
    if (!has_caller) continue;
    try {
      auto connection = std::make_unique<Connection>(listener_->acceptor.accept(), settings, stop);
      if (connections.size() >= settings.max_connections) {
        connection->turn_away();
        continue;
      }
      connections.push_back(std::async(std::launch::async, [this, own = std::move(connection)]() mutable {
        std::exchange(own, nullptr)->serve(listener_->router);
      }));
    } catch (const std::runtime_error&) {
      // The caller left, or descriptors or threads have run out for now.
      std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
  }
  listener_->acceptor.close();
}

}  // namespace noso::http
