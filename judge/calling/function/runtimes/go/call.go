// Package kit serves calls as worker/README.md describes. Its arguments are the MB of heap and stack.
package kit

import (
	"encoding/binary"
	"sync/atomic"
	"syscall"
	"time"
	"unsafe"
)

// The offsets of the header's fields, the descriptors and some sizes.
const (
	countField, repliesField, stopField, progressField                   = 0, 8, 12, 16
	doneField, loadingField, callField, firstInput                       = 20, 28, 40, 512
	exchangeDescriptor, requestDescriptor, replyDescriptor, processClock = 3, 4, 5, 2
	sampleField, stackField, replyHeadBytes, mostAnswerBytes             = 64, 476, 9, 256 << 20
)

var (
	exchange                                    []byte
	in, out, reply                              int // Offsets into it. The last is where the current reply starts.
	index                                       uint32
	cpuAtStart, spent                           time.Duration
	heapMegabytes, stackMegabytes, largestStack int
)

func field(offset int) *uint32     { return (*uint32)(unsafe.Pointer(&exchange[offset])) }
func get(offset int) uint32        { return atomic.LoadUint32(field(offset)) }
func set(offset int, value uint32) { atomic.StoreUint32(field(offset), value) }

func cpuTime() time.Duration {
	var now syscall.Timespec
	_, _, _ = syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, processClock, uintptr(unsafe.Pointer(&now)), 0)
	return time.Duration(now.Nano())
}

func elapsed() time.Duration {
	if cpuAtStart == 0 {
		return spent
	}
	return cpuTime() - cpuAtStart
}

func Begin() {
	set(progressField, 2*index+2)
	cpuAtStart = cpuTime() - spent
}

// End is also a pause between two method calls. The judge then starts its own clock again, so a
// series that is slow must keep its pauses to itself, or it would never be stopped.
func End() {
	spent, cpuAtStart = elapsed(), 0
	isPause := get(callField) != 0
	if !isPause && spent > 5*time.Millisecond {
		checkMemory()
	}
	if !isPause || spent < 500*time.Millisecond {
		set(progressField, 2*index+3)
	}
}

func Enter(number uint32) { *field(callField) = number }
func Number() uint32      { return binary.LittleEndian.Uint32(take(4)) }
func Put(number uint32)   { binary.LittleEndian.PutUint32(room(4), number) }

func take(count int) []byte {
	in += count
	return exchange[in-count : in]
}

func room(count int) []byte {
	if out += count; out > len(exchange)-1<<16 || out-reply > mostAnswerBytes {
		fail(tooLarge, 0, "")
	}
	return exchange[out-count : out]
}

func finish(status byte) {
	exchange[reply] = status
	binary.LittleEndian.PutUint64(exchange[reply+1:], uint64(elapsed()))
	set(doneField, index+1)
}

// Serve answers each input with driver, until the judge has no more.
func Serve(driver func()) {
	defer reportPanic()
	set(loadingField, 0)
	for passByte(syscall.Read, requestDescriptor) {
		set(progressField, 1)
		in, out = firstInput, int(get(repliesField))
		for index = 0; index < get(countField) && (index == 0 || get(stopField) == 0); index++ {
			reply, out, spent = out, out+replyHeadBytes, 0
			driver()
			finish(returned)
		}
		passByte(syscall.Write, replyDescriptor)
	}
}

func passByte(move func(int, []byte) (int, error), descriptor int) bool {
	for {
		if count, err := move(descriptor, []byte{1}); err != syscall.EINTR {
			return count == 1
		}
	}
}

// The solution's own variables and init functions come after this, and count as loading.
func init() {
	var err error
	exchange, err = syscall.Mmap(exchangeDescriptor, 0, 1<<30, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
	if err != nil {
		panic(err)
	}
	reply = int(get(repliesField))
	startWatching()
	set(loadingField, 1)
	set(progressField, 2)
}
