#include <system_error>

#include "source/cpp/preprocessor.hpp"
#include "source/lexer.hpp"
#include "source/parsed_source.hpp"
#include "support/strings.hpp"

namespace judge::cpp {
namespace {

constexpr int max_folders_up = 3;

/// Includes those that an older library lacks, so that an unused `#include <print>` compiles.
bool is_in_prelude(const std::string& name) {
    constexpr std::string_view names =
        " algorithm any array atomic barrier bit bitset ccomplex cctype cerrno cfenv cfloat"
        " charconv chrono cinttypes ciso646 climits clocale cmath compare complex concepts"
        " condition_variable csetjmp csignal cstdalign cstdarg cstdbool cstddef cstdint cstdio"
        " cstdlib cstring ctgmath ctime cuchar cwchar cwctype deque exception filesystem flat_map"
        " flat_set format forward_list fstream functional future generator initializer_list"
        " iomanip ios iosfwd iostream istream iterator latch limits list locale map mdspan memory"
        " memory_resource mutex new numbers numeric optional ostream print queue random ranges"
        " ratio regex scoped_allocator semaphore set shared_mutex source_location span sstream"
        " stack stdexcept stdfloat stop_token streambuf string string_view system_error thread"
        " tuple type_traits typeindex typeinfo unordered_map unordered_set utility valarray"
        " variant vector version bits/stdc++.h ";
    return is_listed(name, names);
}

bool is_foreign_header(const std::string& name) {
    return is_listed(lower(name),
                     "windows.h conio.h tchar.h io.h direct.h process.h intrin.h crtdbg.h "
                     "sdkddkver.h winsock2.h");
}

bool is_test_framework(const std::string& name) {
    return starts_with_any(name, {"gtest/", "gmock/", "catch2/", "boost/test/", "benchmark/"}) ||
           is_one_of(fs::path(name).filename().native(),
                     {"gtest.h", "catch.hpp", "catch_amalgamated.hpp", "doctest.h"});
}

bool has_cpp_extension(const fs::path& path) {
    return is_listed(lower(path.extension().native()),
                     ".h .hh .hpp .hxx .h++ .inl .ipp .tpp .c .cc .cpp .cxx");
}

}  // namespace

bool is_system_header(const std::string& name) {
    if (name.starts_with('/') || contains(name, "..") || is_foreign_header(name)) return false;
    constexpr std::string_view with_the_compiler =
        " cassert codecvt coroutine execution expected spanstream stacktrace strstream syncstream"
        " arm_neon.h cpuid.h cxxabi.h float.h iso646.h omp.h stdalign.h stdarg.h stdatomic.h"
        " stdbool.h stddef.h ";
    if (is_in_prelude(name) || is_listed(name, with_the_compiler) || name.ends_with("intrin.h") ||
        starts_with_any(name, {"bits/", "ext/", "sys/", "tr1/", "tr2/", "experimental/"})) {
        return true;
    }
    std::error_code ignored;
    return fs::is_regular_file(fs::path("/usr/include") / name, ignored);
}

HeaderFinder::HeaderFinder(const Source& source) : source_(source) {
    std::error_code ignored;
    solution_ = fs::weakly_canonical(fs::absolute(source.path, ignored), ignored);
    top_ = solution_.parent_path();
    for (int up = 0; up < max_folders_up && top_.parent_path().has_relative_path(); ++up) {
        top_ = top_.parent_path();
    }
}

fs::path HeaderFinder::admit(const fs::path& candidate) const {
    std::error_code error;
    fs::path real = fs::canonical(candidate, error);
    if (error || !fs::is_regular_file(real, error) || !has_cpp_extension(real)) return {};
    if (!is_within(real, top_) || is_out_of_reach(source_, real)) return {};
    return real;
}

std::vector<fs::path> HeaderFinder::places_nearby(const fs::path& name) const {
    std::vector<fs::path> places;
    for (fs::path folder = solution_.parent_path();; folder = folder.parent_path()) {
        for (const char* below : {"", "include", "includes", "headers", "common", "utils", "lib"}) {
            places.push_back(folder / below / name);
        }
        if (folder == top_) return places;
    }
}

Header HeaderFinder::find(const std::string& name, bool is_quoted, const fs::path& includer) const {
    const auto skipped = [](const char* reason) { return Header{Header::Skipped, {}, reason}; };
    const std::string relative = replace_all(name, "\\", "/");
    if (is_in_prelude(relative)) return {Header::InPrelude};
    if (is_test_framework(relative)) return skipped("it belongs to a test framework");
    if (relative.starts_with('/')) return skipped("its path is absolute");
    // People with another standard library keep a copy of this one, which may not build here.
    if (fs::path(relative).filename() == "stdc++.h") return skipped("<bits/stdc++.h> is given");
    if (is_quoted) {
        fs::path beside = admit(includer.parent_path() / relative);
        if (!beside.empty()) return {Header::Own, std::move(beside)};
    }
    if (is_foreign_header(relative)) return skipped("it does not exist on Linux");
    if (!is_quoted && is_system_header(name)) return {Header::System};
    std::vector<fs::path> places = places_nearby(relative);
    for (const fs::path& place : places) {
        if (fs::path found = admit(place); !found.empty()) return {Header::Own, std::move(found)};
    }
    if (is_system_header(name)) return {Header::System};
    places.push_back(includer.parent_path() / relative);
    for (const fs::path& place : places) {
        if (!is_out_of_reach(source_, place)) continue;
        return {Header::OutOfReach, {}, std::string(reach_reason)};
    }
    if (fs::path(relative).has_extension() && !has_cpp_extension(relative)) {
        return skipped("it is not a C++ header");
    }
    return skipped("it was not found");
}

}  // namespace judge::cpp
