#include "serve/page_files.hpp"

#include "support/error.hpp"
#include "support/files.hpp"

namespace judge::serve {
namespace {

PageFile page_file(const fs::path& file) {
    static const std::map<fs::path, std::string> types{{".html", "text/html"},
                                                       {".css", "text/css"},
                                                       {".js", "text/javascript"},
                                                       {".svg", "image/svg+xml"}};
    const auto type = types.find(file.extension());
    return {(type == types.end() ? "text/plain" : type->second) + "; charset=utf-8",
            read_file(file)};
}

}  // namespace

std::map<std::string, PageFile> read_page_files() {
    std::map<std::string, PageFile> files;
    for (const fs::path& file : list_folder(data_folder() / "runtime/serve"))
        files[file.filename()] = page_file(file);
    files[""] = files.at("index.html");
    for (const fs::path library :
         {"codemirror/lib/codemirror.css", "codemirror/lib/codemirror.js",
          "codemirror/addon/comment/comment.js", "codemirror/addon/edit/closebrackets.js",
          "codemirror/addon/edit/matchbrackets.js", "codemirror/mode/clike/clike.js",
          "codemirror/mode/javascript/javascript.js", "codemirror/mode/python/python.js",
          "codemirror/mode/go/go.js", "codemirror/addon/mode/simple.js",
          "codemirror/mode/rust/rust.js", "marked/marked.js"}) {
        const fs::path file = JUDGE_SCRIPT_LIBRARIES / library;
        if (!fs::exists(file)) {
            fail("the page needs {}; install it: sudo apt-get install libjs-{}", file.string(),
                 library.begin()->string());
        }
        files["lib" / library.filename()] = page_file(file);
    }
    return files;
}

}  // namespace judge::serve
