package track

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"camon/camera"
)

const header = "t,eye_x,eye_y,eye_z,look_x,look_y,look_z,up_x,up_y,up_z,fov,cut"

// Field is the value of a further column in one frame.
type Field struct {
	number float64
	text   string
	isText bool
}

// Number returns a field that holds a number.
func Number(v float64) Field { return Field{number: v} }

// Text returns a field that holds text.
func Text(s string) Field { return Field{text: s, isText: true} }

// CSV writes a track as a table, with one Write for each row.
type CSV struct {
	out     io.Writer
	columns int
	row     []byte
}

// NewCSV starts a table that has further columns after the camera's.
func NewCSV(out io.Writer, columns ...string) *CSV {
	c := &CSV{out: out, columns: len(columns), row: []byte(header)}
	for _, name := range columns {
		c.row = appendText(append(c.row, ','), name)
	}
	c.row = append(c.row, '\n')
	return c
}

// Add writes a row, after the header if it is the first. It allocates nothing.
func (c *CSV) Add(seconds float64, pose camera.Pose, fields ...Field) error {
	if len(fields) != c.columns {
		return fmt.Errorf("a frame has %d further fields, for %d columns", len(fields), c.columns)
	}
	p, err := complete(seconds, pose)
	if err != nil {
		return err
	}
	row, cut := c.row, byte('0')
	for _, v := range [...]float64{seconds, p.Eye.X, p.Eye.Y, p.Eye.Z, p.Look.X, p.Look.Y, p.Look.Z, p.Up.X, p.Up.Y, p.Up.Z, p.Lens.FOV} {
		row = append(appendNumber(row, v), ',')
	}
	if p.Cut {
		cut = '1'
	}
	row = append(row, cut)
	for _, field := range fields {
		if row = append(row, ','); field.isText {
			row = appendText(row, field.text)
		} else {
			row = appendNumber(row, field.number)
		}
	}
	row = append(row, '\n')
	c.row = row[:0]
	_, err = c.out.Write(row)
	return err
}

// appendNumber writes seven decimals, less the zeros at the end. Going through
// an integer is several times as fast as strconv's fixed precision.
func appendNumber(row []byte, v float64) []byte {
	const (
		unit    = 10_000_000
		largest = 1e11 // so that the count of units fits in 63 bits
	)
	if !(math.Abs(v) < largest) {
		return strconv.AppendFloat(row, v, 'f', -1, 64)
	}
	units := uint64(math.Abs(v)*unit + 0.5)
	if v < 0 && units > 0 {
		row = append(row, '-')
	}
	row = strconv.AppendUint(row, units/unit, 10)
	if units%unit == 0 {
		return row
	}
	// The leading 1 keeps the fraction's zeros, and makes way for the point.
	point := len(row)
	row = strconv.AppendUint(row, unit+units%unit, 10)
	row[point] = '.'
	for row[len(row)-1] == '0' {
		row = row[:len(row)-1]
	}
	return row
}

// appendText quotes what CSV needs quoted, and puts an apostrophe before what a
// spreadsheet would run as a formula.
func appendText(row []byte, text string) []byte {
	quoted := strings.ContainsAny(text, "\",;\t\r\n") || text != strings.TrimSpace(text)
	if quoted {
		row = append(row, '"')
	}
	if strings.IndexAny(strings.TrimLeft(text, " "), "=+-@\t\r") == 0 {
		row = append(row, '\'')
	}
	for i := range len(text) {
		if row = append(row, text[i]); text[i] == '"' {
			row = append(row, '"')
		}
	}
	if quoted {
		row = append(row, '"')
	}
	return row
}
