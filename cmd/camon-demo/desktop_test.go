package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// asDemo, in the environment, makes the test binary run as the demo.
const asDemo = "CAMON_TEST_AS_DEMO"

// patience bounds each wait. Nothing takes this long, even on a slow and busy machine.
const patience = 3 * time.Minute

func TestMain(m *testing.M) {
	if os.Getenv(asDemo) != "" {
		main()
	}
	os.Exit(m.Run())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// desktop is a display of the test's own, and a folder to run the demo in.
type desktop struct {
	*testing.T
	display, folder, framebuffer string
}

func newDesktop(t *testing.T) *desktop {
	t.Helper()
	for _, program := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
	memory := t.TempDir()
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1000x600x24", "-fbdir", memory)
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	out, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return &desktop{t, ":" + strings.TrimSpace(number), t.TempDir(), filepath.Join(memory, "Xvfb_screen0")}
}

func (d *desktop) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(d.Context(), program, args...)
	cmd.Dir, cmd.Env = d.folder, append(os.Environ(), "DISPLAY="+d.display, asDemo+"=1")
	return cmd
}

func (d *desktop) demo(args ...string) *exec.Cmd {
	program, err := os.Executable()
	must(d.T, err)
	return d.command(program, args...)
}

// run runs the demo to its end.
func (d *desktop) run(args ...string) {
	d.Helper()
	if out, err := d.demo(args...).CombinedOutput(); err != nil {
		d.Fatalf("camon-demo %q: %v\n%s", args, err, out)
	}
}

// start starts the demo, and returns a function that presses Esc and waits for its end.
func (d *desktop) start(args ...string) (quit func()) {
	d.Helper()
	cmd := d.demo(args...)
	cmd.Stderr = os.Stderr
	must(d.T, cmd.Start())
	d.awaitTitle("")
	d.xdotool("mousemove 160 120") // with no window manager, keys go to the window under the pointer
	return func() {
		d.xdotool("key Escape")
		must(d.T, cmd.Wait())
	}
}

func (d *desktop) xdotool(script string) {
	d.Helper()
	if out, err := d.command("xdotool", strings.Fields(script)...).CombinedOutput(); err != nil {
		d.Fatalf("xdotool %s: %v\n%s", script, err, out)
	}
}

func (d *desktop) await(what string, done func() bool) {
	d.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatalf("gave up waiting for %s", what)
		}
	}
}

// awaitTitle waits until the title names a camera that starts so.
func (d *desktop) awaitTitle(camera string) {
	d.Helper()
	d.await("the title "+camera, func() bool {
		return d.command("xdotool", "search", "--name", "^CamOn: "+camera).Run() == nil
	})
}

func (d *desktop) path(name string) string { return filepath.Join(d.folder, name) }

func (d *desktop) awaitFile(name, text string) {
	d.Helper()
	d.await(name+" to hold "+text, func() bool {
		data, _ := os.ReadFile(d.path(name))
		return bytes.Contains(data, []byte(text))
	})
}

// screen returns what the display shows, which Xvfb keeps in an XWD file.
func (d *desktop) screen() image.Image {
	const widthField, heightField, strideField, colorsField, colorSize = 4, 5, 12, 19, 12
	data, err := os.ReadFile(d.framebuffer)
	must(d.T, err)
	field := func(i int) int { return int(binary.BigEndian.Uint32(data[4*i:])) }
	pixels := data[field(0)+field(colorsField)*colorSize:]
	for i := 0; i+3 < len(pixels); i += 4 {
		pixels[i], pixels[i+2], pixels[i+3] = pixels[i+2], pixels[i], 255
	}
	return &image.RGBA{Pix: pixels, Stride: field(strideField), Rect: image.Rect(0, 0, field(widthField), field(heightField))}
}

// share returns the share of an area's pixels that match.
func share(picture image.Image, area image.Rectangle, match func(r, g, b int) bool) float64 {
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if c := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA); match(int(c.R), int(c.G), int(c.B)) {
				count++
			}
		}
	}
	return float64(count) / float64(area.Dx()*area.Dy())
}

func (d *desktop) awaitPixels(what string, area image.Rectangle, least float64, match func(r, g, b int) bool) {
	d.Helper()
	d.await(what, func() bool { return share(d.screen(), area, match) >= least })
}

// trackRow is a row of a track, by column name.
type trackRow map[string]string

func (r trackRow) number(column string) float64 {
	value, _ := strconv.ParseFloat(r[column], 64)
	return value
}

func (d *desktop) track(name string) (rows []trackRow) {
	d.Helper()
	data, err := os.ReadFile(d.path(name))
	must(d.T, err)
	table, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	must(d.T, err)
	for _, values := range table[1:] {
		row := trackRow{}
		for i, column := range table[0] {
			row[column] = values[i]
		}
		rows = append(rows, row)
	}
	return rows
}
