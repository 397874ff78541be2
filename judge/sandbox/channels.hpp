#pragma once

#include <cstddef>
#include <string>

#include "support/files.hpp"

namespace judge {

/// The largest file that a solution may write.
constexpr size_t most_file_bytes = size_t{64} << 20;

struct Pipe {
    Descriptor read_end;
    Descriptor write_end;

    /// A pipe for the judge to read: reading never blocks.
    static Pipe incoming();
    /// A pipe for a child to read.
    static Pipe outgoing();

    /// What can be read at once, up to 64 KiB.
    std::string take() const;
    void put(char byte) const;
};

/// Sparse memory to share with a child, which cannot resize it.
class SharedMemory {
public:
    explicit SharedMemory(size_t size);
    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;
    ~SharedMemory();

    int descriptor() const { return file_.get(); }
    char* data() const { return data_; }
    size_t size() const { return size_; }

private:
    Descriptor file_;
    char* data_ = nullptr;
    size_t size_;
};

}  // namespace judge
