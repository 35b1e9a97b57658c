package portable

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"camon/internal/portable/film"
)

// run builds the printer of the films, and returns the lines that it prints.
func run(t *testing.T, environment []string, flags ...string) []string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", append(append([]string{"run"}, flags...), "./print")...)
	command.Env, command.Stderr = append(os.Environ(), environment...), os.Stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v", command, err)
	}
	return strings.Split(strings.TrimSuffix(string(out), "\n"), "\n")
}

func TestEveryBuildFilmsTheSamePoses(t *testing.T) {
	if runtime.GOARCH != "amd64" || fused() {
		t.Skip("the promise is made for amd64 below GOAMD64=v3")
	}
	root, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js")
	want, err := film.Lines(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	compare := func(t *testing.T, got []string) {
		t.Helper()
		if len(got) != len(want) {
			t.Fatalf("%d lines, want %d", len(got), len(want))
		}
		parted := map[string]bool{}
		for i := range want {
			if name, _, _ := strings.Cut(want[i], " "); got[i] != want[i] && !parted[name] {
				parted[name] = true
				t.Errorf("%s first differs here:\n got %s\nwant %s", name, got[i], want[i])
			}
		}
	}
	t.Run("purego", func(t *testing.T) { compare(t, run(t, nil, "-tags", "purego")) })
	t.Run("WebAssembly", func(t *testing.T) {
		// Go's runner has little room for the environment, and the program needs none.
		node, err := exec.LookPath("node")
		if err != nil {
			t.Fatalf("%v; scripts/need test installs it", err)
		}
		compare(t, run(t, []string{"GOOS=js", "GOARCH=wasm"}, "-exec", "env -i '"+node+"' '"+runner+"'"))
	})
}

var nearOne = 1 + 0x1p-30

// fused reports whether this build rounds a product and a sum only once.
func fused() bool { return nearOne*nearOne-1 != float64(nearOne*nearOne)-1 }
