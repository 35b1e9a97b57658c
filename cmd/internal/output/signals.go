package output

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
)

// ErrInterrupted is the error of work whose [Interruptible] context has ended.
var ErrInterrupted = errors.New("interrupted; nothing was written")

// Interruptible returns a context that ends at Ctrl-C, a request to terminate or
// the closing of the terminal, so that a program can save or discard what it is
// writing. A second Ctrl-C or request kills. The caller defers stop.
func Interruptible(parent context.Context) (ctx context.Context, stop func()) {
	// A terminal that closes can hang up twice, and can take with it the reader
	// of a pipe that the program then prints to. Neither may kill.
	survived := make(chan os.Signal, 1)
	signal.Notify(survived, syscall.SIGPIPE)
	ending := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !underNohup {
		signal.Notify(survived, syscall.SIGHUP)
		ending = append(ending, syscall.SIGHUP)
	}
	ctx, cancel := signal.NotifyContext(parent, ending...)
	context.AfterFunc(ctx, cancel)
	return ctx, func() {
		cancel()
		signal.Stop(survived)
	}
}

var underNohup = signal.Ignored(syscall.SIGHUP)
