"""What a Python worker asks the platform about its own memory."""
import os
import resource


class OwnMemory:
    def __init__(self) -> None:
        self.pages = os.open("/proc/self/statm", os.O_RDONLY)
        self.status = os.open("/proc/self/status", os.O_RDONLY)
        # It lists the user's groups, which can be thousands, before the memory.
        self.status_bytes = len(open(self.status, "rb", closefd=False).read()) + 4096

    def resident_bytes(self) -> int:
        fields = os.pread(self.pages, 256, 0).split()
        return (int(fields[1]) - int(fields[2])) * resource.getpagesize()

    def stack_bytes(self) -> int:
        status = os.pread(self.status, self.status_bytes, 0)
        return int(status.partition(b"VmStk:")[2].split()[0]) << 10
