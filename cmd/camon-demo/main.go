// Camon-demo shows CamOn's cameras in a window: on a ninja among robots, on
// any glTF scene, or on a scenario of the benchmark.
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"camon/cmd/internal/picture"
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

const examples = `  camon-demo
  camon-demo level.glb --hero character.glb --profiles shots.xml
  camon-demo --record walk.replay
  camon-demo --replay walk.replay --camera pursuit --no-overlay --video walk.mp4`

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

// run is the whole program, and returns its exit status.
func run(args []string, stdout, stderr io.Writer) int {
	var o options
	var protocol int
	status := exitBadUsage
	root := &cobra.Command{
		Use:           "camon-demo [SCENE.glb]",
		Short:         "CamOn, an automatic 3D camera, in a window. H lists the keys.",
		Example:       examples,
		Version:       version,
		Args:          cobra.MaximumNArgs(1),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed(picture.Flag) {
				status = exitBadInput
				return drawOrder(protocol, cmd.InOrStdin(), stdout)
			}
			if err := o.complete(cmd.Flags(), args); err != nil {
				return err
			}
			status = exitBadInput
			return present(cmd.Context(), &o, stderr)
		},
	}
	o.declare(root.Flags())
	root.Flags().IntVar(&protocol, picture.Flag, 0, "draw for camon, in this protocol")
	root.Flags().Lookup(picture.Flag).Hidden = true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetOut(stdout)
	root.SetErr(stderr)
	cobra.MousetrapHelpText = "" // a double click on Windows is a fine way to start

	err := root.Execute()
	if err == nil {
		return exitSuccess
	}
	tell(stderr, err.Error())
	if status == exitBadUsage {
		_, _ = fmt.Fprintln(stderr, "Run 'camon-demo --help' for usage.")
	}
	return status
}

// tell prints a line under the program's name. The text may have come from a file.
func tell(stderr io.Writer, text string) {
	_, _ = fmt.Fprintf(stderr, "camon-demo: %s\n", printable.Lines(text))
}
