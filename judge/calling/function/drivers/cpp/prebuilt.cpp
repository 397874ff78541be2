#include "calling/function/drivers/cpp/cpp.hpp"

namespace judge::cpp {
namespace {

const SourceFiles& runtime_files() {
    static const SourceFiles files = [] {
        SourceFiles all = runtime_sources("cpp");
        all.merge(runtime_sources("worker"));
        return all;
    }();
    return files;
}

const std::string& runtime_key() {
    static const std::string key = building::key_with_files({}, runtime_files());
    return key;
}

/// A copy of the runtime whose path never changes, because a precompiled header remembers it.
CacheEntry runtime_copy() {
    return building::cached_build({}, runtime_files());
}

/// The host's code is the same for every flavour: AddressSanitizer still sees its allocations.
CacheEntry host_object() {
    const std::string key = cache_key({"host object", compiler().key, runtime_key()});
    return cached(key, [](const fs::path& folder) {
        const CacheEntry sources = runtime_copy();
        std::string unit;
        for (const char* name :
             {"host.cpp", "faults.cpp", "memory.cpp", "nodes.cpp", "secret.cpp", "tracing.cpp"}) {
            unit += fmt::format("#include <{}>\n", name);
        }
        write_file(folder / "unit.cpp", unit);
        build_part("the judge's runtime",
                   {"-std=gnu++17", "-O1", "-fPIC", "-w", "-I", sources.folder, "-c", "unit.cpp",
                    "-o", "host.o"},
                   folder, {sources.folder});
    });
}

}  // namespace

const std::string& runtime_file(const std::string& name) {
    const auto file = runtime_files().find(name);
    if (file == runtime_files().end()) {
        fail("{} is missing; install the judge again",
             (data_folder() / "runtime/cpp" / name).string());
    }
    return file->second;
}

std::string flavour_key(Flavour flavour) {
    return cache_key(compile_flags(flavour) + Strings{compiler().key, runtime_key()});
}

Prelude precompiled_prelude(Flavour flavour) {
    const bool is_clang = compiler().is_clang;
    const CacheEntry sources = runtime_copy();
    const std::string name = is_clang ? "prelude.pch" : "prelude.hpp.gch";
    const std::string key = cache_key({"prelude", flavour_key(flavour), sources.folder});
    const CacheEntry built = cached(key, [&](const fs::path& folder) {
        Strings arguments = compile_flags(flavour) +
                            Strings{"-x", "c++-header", sources.folder / "prelude.hpp", "-o", name};
        if (is_clang) {
            arguments =
                arguments + Strings{"-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"};
        }
        build_part("the precompiled prelude", arguments, folder, {sources.folder});
    });
    return {is_clang ? Strings{"-include-pch", built.folder / name}
                     : Strings{"-I", built.folder, "-I", sources.folder, "-include", "prelude.hpp"},
            {sources, built}};
}

CacheEntry built_host(Flavour flavour) {
    const bool is_checked = flavour == BuildOptions::Checked;
    // Where addresses stay random, a movable program can land on the range that the
    // AddressSanitizer of g++ 13 or clang 17 takes for its heap.
    const Strings flags = is_checked ? sanitizer_flags() + Strings{"-no-pie"} : Strings{};
    const std::string key = cache_key(flags + Strings{"host", compiler().key, runtime_key()});
    return cached(key, [&](const fs::path& folder) {
        const CacheEntry object = host_object();
        build_part(is_checked ? "with sanitizers" : "the judge's runtime",
                   flags + Strings{object.folder / "host.o", "-rdynamic", "-pthread", "-ldl", "-o",
                                   "host"},
                   folder, {object.folder});
        // The confined linker may not change a file's mode.
        fs::permissions(folder / "host", fs::perms::owner_exec, fs::perm_options::add);
    });
}

}  // namespace judge::cpp
