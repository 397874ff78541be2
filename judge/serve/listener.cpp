#include "serve/listener.hpp"

#include <httplib.h>

#include "import/contest/companion.hpp"
#include "report/catalogue_text.hpp"
#include "report/json.hpp"
#include "support/error.hpp"

namespace judge::serve {
namespace {

/// A web page cannot leave out its Origin, nor send this type of content without asking first.
bool is_from_companion(const httplib::Request& request) {
    const std::string host = request.get_header_value("Host");
    const std::string origin = request.get_header_value("Origin");
    return is_listed(host.substr(0, host.find(':')), "127.0.0.1 localhost") &&
           (!request.has_header("Origin") ||
            starts_with_any(
                origin, {"chrome-extension://", "moz-extension://", "safari-web-extension://"})) &&
           request.method == "POST" && request.path == "/" &&
           request.get_header_value("Content-Type").starts_with("application/json");
}

void print_now(const std::string& text) {
    fmt::print("{}", text);
    std::fflush(stdout);
}

}  // namespace

void listen_for_problems(const fs::path& workspace, int port, bool prints_json) {
    using Routing = httplib::Server::HandlerResponse;
    httplib::Server http;
    http.new_task_queue = [] { return new httplib::ThreadPool(1); };
    http.set_keep_alive_max_count(1);
    http.set_payload_max_length(size_t{16} << 20);
    // The library's own option would let two listeners share the port.
    http.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    http.set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
        if (is_from_companion(request)) return Routing::Unhandled;
        response.status = 403;
        return Routing::Handled;
    });
    const Terminal terminal;
    http.Post("/", [&](const httplib::Request& request, httplib::Response& response) {
        try {
            const ImportResult result = contest::import_companion_message(request.body, workspace);
            print_now(prints_json ? import_json(result) : import_text(result, terminal.pen()));
        } catch (const std::exception& error) {
            response.status = 400;
            fmt::print(stderr, "judge: {}\n", Pen()(error.what()));
        }
    });
    const int bound = port == 0                              ? http.bind_to_any_port("127.0.0.1")
                      : http.bind_to_port("127.0.0.1", port) ? port
                                                             : -1;
    if (bound < 0)
        fail("cannot listen on port {}; another program may have it, so give another with --port N",
             port);
    print_now(
        prints_json
            ? fmt::format("{{\"format\":1,\"port\":{}}}\n", bound)
            : fmt::format("Listening on port {} for Competitive Companion. Ctrl-C stops it.\n",
                          bound));
    http.listen_after_bind();
    fail("port {} was closed", bound);
}

}  // namespace judge::serve
