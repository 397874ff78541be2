package kit

import (
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"syscall"
)

// The statuses of a reply.
const (
	returned, runtimeError, outOfMemory, noAnswer = 0, 1, 2, 3
	tooLarge, answerOverflow, integerOverflow     = 4, 7, 8
)

// fail replies with a fault, and ends the process.
func fail(status byte, line int, message string) {
	out = reply + replyHeadBytes
	Put(uint32(line))
	putText(fmt.Sprintf("%.3000s", message))
	finish(status)
	os.Exit(0)
}

// ownFrames gives those of a stack that are in the user's file.
func ownFrames(stack []uintptr) (own []runtime.Frame) {
	for frames, hasMore := runtime.CallersFrames(stack), len(stack) > 0; hasMore; {
		var frame runtime.Frame
		if frame, hasMore = frames.Next(); strings.HasSuffix(frame.File, "solution.go") {
			own = append(own, frame)
		}
	}
	return own
}

func failHere(status byte, message string) {
	stack := make([]uintptr, 64)
	fail(status, append(ownFrames(stack[:runtime.Callers(0, stack)]), runtime.Frame{})[0].Line, message)
}

func reportPanic() {
	if cause := recover(); cause != nil {
		failHere(runtimeError, fmt.Sprint("panic: ", cause))
	}
}

// checkMemory holds the heap to the limit, as the judge must allow for stacks too.
func checkMemory() {
	stacks := []metrics.Sample{{Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(stacks)
	if set(stackField, uint32(stacks[0].Value.Uint64()>>20)); int(get(stackField)) > largestStack {
		largestStack = int(get(stackField))
		collectBeforeLimit()
	}
	status, _ := os.ReadFile("/proc/self/status")
	if megabytesIn(status, "VmHWM:")-megabytesIn(status, "RssShmem:")-2*largestStack > heapMegabytes+16 {
		fail(outOfMemory, 0, fmt.Sprintf("it needs more than %d MB of memory", heapMegabytes))
	}
}

func megabytesIn(status []byte, key string) (kilobytes int) {
	_, _ = fmt.Sscan(string(status[strings.Index(string(status), key)+len(key):]), &kilobytes)
	return kilobytes >> 10
}

// Go's own limit counts stacks, of which the next may be twice as large.
func collectBeforeLimit() { debug.SetMemoryLimit(int64(heapMegabytes*7/8+4*largestStack) << 20) }

// answerSample fills the slot that worker/README.md describes.
func answerSample() {
	question := get(sampleField)
	if question == get(sampleField+4) {
		return
	}
	var frames []runtime.Frame // The innermost 32 of a goroutine that has any of its own.
	records := make([]runtime.StackRecord, 16)
	count, fits := runtime.GoroutineProfile(records)
	for at := 0; fits && at < count && len(frames) == 0; at++ {
		frames = ownFrames(records[at].Stack())
	}
	words := []uint32{get(progressField), uint32(elapsed().Milliseconds()), 0, 0, uint32(len(frames))}
	for _, frame := range frames {
		words = append(words, uint32(frame.PC), uint32(frame.Line))
	}
	for index, word := range words {
		set(sampleField+8+4*index, word)
	}
	set(sampleField+4, question)
}

// Go interrupts a long call every 10 ms with the same signal by which the judge asks for a sample.
func startWatching() {
	_, _ = fmt.Sscan(os.Args[1]+" "+os.Args[2], &heapMegabytes, &stackMegabytes)
	debug.SetMaxStack(stackMegabytes << 20)
	collectBeforeLimit()
	nudges := make(chan os.Signal, 1)
	signal.Notify(nudges, syscall.SIGURG)
	go func() {
		for range nudges {
			if progress := get(progressField); progress > 0 && progress%2 == 0 {
				checkMemory()
				answerSample()
			}
		}
	}()
}
