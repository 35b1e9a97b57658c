package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE...",
		Short: "Validate profiles, and print them as they were understood",
		Long: `Check reads profile files, or folders of them, together, as the demo would, and
prints what it understood as canonical XML with every default spelt out.
Sequences may play the shipped profiles. Subjects are checked against a scene
only when one is filmed.`,
		Example: "  camon check shots.xml",
		Args:    cobra.MinimumNArgs(1),
		RunE:    check,
	}
}

func check(cmd *cobra.Command, paths []string) error {
	library, own, err := loadProfiles(cmd, paths)
	if err != nil {
		return err
	}
	var names []string
	for _, entry := range own {
		names = append(names, entry.Name)
	}
	if len(names) == 0 {
		return fmt.Errorf("%s: no .xml files there", strings.Join(paths, ", "))
	}
	canonical, err := library.XML(names...)
	if err != nil {
		return err
	}
	_, err = cmd.OutOrStdout().Write(canonical)
	return err
}
