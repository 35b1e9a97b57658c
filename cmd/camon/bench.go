package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"camon/cmd/internal/bench"
	"camon/cmd/internal/progress"
	"camon/internal/scenario"
)

func benchCommand() *cobra.Command {
	options := bench.DefaultOptions()
	command := &cobra.Command{
		Use:   "bench [SCENARIO…]",
		Short: "Measure quality and cost beside the baselines",
		Long: "Films seeded scenarios with our camera and with re-implementations of other methods.\n\n" +
			"A scenario is a level, with -N added for N subjects: forest, forest-10.\n" +
			"The levels are " + strings.Join(scenario.Levels(), ", ") + ".\n" +
			"In those named player, a simulated player steers the hero and the camera.\n" +
			"With no scenario it runs the standard set, and times each constraint alone.",
		Example: "  camon bench\n  camon bench house maze-2 --camera camon,swarm --seed 7",
		RunE: func(cmd *cobra.Command, names []string) error {
			if len(names) > 0 {
				options.Scenarios, options.Constraints = names, false
			}
			return runBench(cmd, options)
		},
	}
	flags := command.Flags()
	flags.StringSliceVar(&options.Cameras, "camera", options.Cameras, "the cameras to compare")
	flags.Uint64Var(&options.Seed, "seed", options.Seed, "the seed of the first take")
	flags.IntVar(&options.Takes, "takes", options.Takes, "takes of each scenario, with consecutive seeds")
	flags.Float64Var(&options.Seconds, "seconds", options.Seconds, "the length of a take")
	return command
}

func runBench(cmd *cobra.Command, options bench.Options) error {
	if err := options.Validate(); err != nil {
		return usageError{err}
	}
	bar, plays := progress.Begin(cmd.ErrOrStderr(), "filming"), 0
	report, err := bench.Run(options, func() {
		plays++
		bar.Count(plays, options.Plays())
	})
	bar.End()
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), report)
	return err
}
