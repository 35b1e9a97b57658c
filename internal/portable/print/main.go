// Print writes the lines of package film, for a test to compare between builds.
package main

import (
	"context"
	"fmt"
	"log"
	"strings"

	"camon/internal/portable/film"
)

func main() {
	lines, err := film.Lines(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Join(lines, "\n"))
}
