//go:build linux

package hosts

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"camon/hosts/internal/flat"
)

func run(t *testing.T, folder string, input []byte, command ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stderr = folder, bytes.NewReader(input), &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, &complaints)
	}
	return out
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// watchSources opens what only subprocesses read, which Go's test cache would not see.
func watchSources(t *testing.T) {
	t.Helper()
	for _, pattern := range []string{"c/*.*", "wasm/*", "testdata/*", "../scripts/li*"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			read(t, path)
		}
	}
}

func TestBuilds(t *testing.T) {
	watchSources(t)
	folder := t.TempDir()
	archive := strings.TrimSpace(string(run(t, "..", nil, "scripts/lib", "1.2.3", folder)))
	run(t, folder, nil, "tar", "-xzf", archive)
	unpacked := strings.TrimSuffix(archive, ".tar.gz")
	player, module := filepath.Join(folder, "play"), filepath.Join(folder, "camon.wasm")
	flags := run(t, ".", nil, "env", "PKG_CONFIG_PATH="+unpacked+"/lib/pkgconfig", "pkg-config", "--cflags", "--libs", "camon = 1.2.3")
	run(t, ".", nil, append([]string{"cc", "-std=c99", "-pedantic", "-Wall", "-Werror", "testdata/play.c", "-o", player}, strings.Fields(string(flags))...)...)
	run(t, ".", nil, "env", "GOOS=wasip1", "GOARCH=wasm", "go", "build", "-tags=utf8only", "-buildmode=c-shared", "-trimpath", "-ldflags=-s -w", "-o", module, "./wasm")
	node := []string{"node", "--no-warnings", "testdata/play.mjs", module}

	t.Run("the example builds by its own command", func(t *testing.T) { checkExample(t, unpacked) })
	t.Run("the WebAssembly's memory stays level", func(t *testing.T) {
		var first, second, third int
		if _, err := fmt.Sscan(string(run(t, ".", nil, append(node, "--churn")...)), &first, &second, &third); err != nil {
			t.Fatal(err)
		}
		// Go's heap grows by 4 MiB at a time. Kept cameras would take ten times that.
		if third > first+4<<20 {
			t.Errorf("after each thousand it has %d, %d and %d bytes", first, second, third)
		}
	})
	for build, command := range map[string][]string{"C": {player}, "WebAssembly": node} {
		t.Run(build+" refuses bad calls", func(t *testing.T) { checkRefusals(t, command) })
		for _, entry := range []string{"player", "two-shot", "auto"} {
			t.Run(build+" plays "+entry+" as Go does", func(t *testing.T) {
				if build != "C" && runtime.GOARCH != "amd64" {
					t.Skip("this processor fuses multiplications with additions")
				}
				checkPoses(t, command, entry)
			})
		}
	}
}

func checkExample(t *testing.T, unpacked string) {
	t.Helper()
	command := regexp.MustCompile(`cc example\.c .* -o example`).Find(read(t, filepath.Join(unpacked, "example.c")))
	run(t, unpacked, nil, "sh", "-c", string(command))
	lines := strings.Split(strings.TrimSpace(string(run(t, "/", nil, filepath.Join(unpacked, "example")))), "\n")
	if len(lines) != 5 {
		t.Fatalf("it printed %q", lines)
	}
	for _, line := range lines {
		var seconds, x, y, z float64
		if _, err := fmt.Sscanf(line, "%g s: the eye is at %g %g %g", &seconds, &x, &y, &z); err != nil || x >= 2 || y <= 0 {
			t.Errorf("%q (%v): the eye must be above the floor and before the wall", line, err)
		}
	}
}

func checkRefusals(t *testing.T, command []string) {
	t.Helper()
	const want = `^-1 12345 is not a handle
-2 pose.*
-2 the length of pose is -1
-3 dt is NaN
-4 my.xml:2:\d+: .*
-7 the world is in another call.*
-3 the host answered .*NaN.*
$`
	if got := run(t, ".", nil, command...); !regexp.MustCompile(want).Match(got) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func checkPoses(t *testing.T, command []string, entry string) {
	t.Helper()
	r := record()
	want, got := r.inGo(t, entry), make([][flat.PoseLen]float64, len(r.frames))
	if _, err := binary.Decode(run(t, ".", r.bytes(t), append(command, entry)...), binary.LittleEndian, got); err != nil {
		t.Fatal(err)
	}
	travelled := 0.0
	for i, p := range want {
		q := p.Rotation()
		numbers := [...]float64{p.Eye.X, p.Eye.Y, p.Eye.Z, q.X, q.Y, q.Z, q.W, p.Look.X, p.Look.Y, p.Look.Z, p.Lens.FOV}
		if [len(numbers)]float64(got[i][:]) != numbers || got[i][flat.PoseCut] == 1 != p.Cut {
			t.Fatalf("frame %d is %v, and in Go %v with cut %v", i, got[i], numbers, p.Cut)
		}
		travelled += p.Eye.Dist(want[max(i-1, 0)].Eye)
	}
	if shots := got[len(got)-1][flat.PoseShot]; travelled < 50 || (shots > 1) != (entry == "auto") {
		t.Errorf("the eye went %.0f m in %v shots", travelled, shots)
	}
}
