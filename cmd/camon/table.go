package main

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"
)

// brief writes a number to three decimals at most.
func brief(v float64) string {
	const thousandths = 1e3
	return strconv.FormatFloat(math.Round(v*thousandths)/thousandths+0, 'f', -1, 64)
}

// shown quotes a name that would otherwise be invisible, or upset the terminal.
func shown(name string) string {
	if name == "" || name != strings.TrimSpace(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return strconv.Quote(name)
	}
	return name
}

// section returns a table after an empty line, or nothing if it has no rows.
func section(heading string, rows []string) string {
	if len(rows) == 0 {
		return ""
	}
	return "\n" + heading + "\n" + strings.Join(rows, "\n") + "\n"
}

// printTable lines up the columns of text, which have tabs between them.
func printTable(out io.Writer, text string) error {
	const gap = 2
	table := tabwriter.NewWriter(out, 0, 0, gap, ' ', 0)
	if _, err := io.WriteString(table, text); err != nil {
		return err
	}
	return table.Flush()
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// percent rounds down, so that 100% means always.
func percent(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%d%%", 100*part/whole)
}

// orthographicLens names one by its view's height in metres.
func orthographicLens(height float64) string { return "orthographic " + brief(height) + " m" }
