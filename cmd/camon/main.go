// Camon films glTF scenes without a window: it makes films, shoots profiles, plans tours,
// checks profiles, inspects scenes and runs the benchmarks.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"camon/cmd/internal/printable"
)

// version is set by the Makefile, with -ldflags "-X main.version=…".
var version = "dev"

// The exit statuses.
const (
	exitSuccess = iota
	exitBadInput
	exitBadUsage
)

// commands makes the subcommands, one a file. Each does its work in RunE and
// writes to cmd.OutOrStdout. An error from RunE is bad input, unless it comes
// from usageErrorf.
func commands() []*cobra.Command {
	return []*cobra.Command{
		filmCommand(),

		shootCommand(),

		tourCommand(),

		checkCommand(),

		inspectCommand(),

		benchCommand(),
	}
}

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

// run is the whole program, and returns its exit status.
func run(args []string, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:           "camon",
		Short:         "CamOn, an automatic 3D camera, without a window",
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetOut(stdout)
	root.SetErr(stderr)

	// Cobra's own errors, which are all of usage, come before any RunE.
	started := false
	for _, command := range commands() {
		work := command.RunE
		command.RunE = func(cmd *cobra.Command, args []string) error {
			started = true
			return work(cmd, args)
		}
		root.AddCommand(command)
	}

	command, err := root.ExecuteC()
	switch {
	case err == nil:
		return exitSuccess
	case started && !errors.As(err, new(usageError)):
		_, _ = fmt.Fprintf(stderr, "camon: %s\n", printable.Lines(err.Error()))
		return exitBadInput
	default:
		_, _ = fmt.Fprintf(stderr, "camon: %s\nRun '%s --help' for usage.\n", printable.Lines(err.Error()), command.CommandPath())
		return exitBadUsage
	}
}

// usageError is a mistake on the command line, as opposed to one in a file.
type usageError struct{ error }

func usageErrorf(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// warnf prints a warning to standard error.
func warnf(cmd *cobra.Command, format string, args ...any) {
	cmd.PrintErrln("camon: warning:", printable.Lines(fmt.Sprintf(format, args...)))
}
