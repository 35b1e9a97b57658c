package main

import (
	"fmt"
	"image"
	"image/png"
	"io"
	"os"

	"camon/cmd/internal/picture"
	"camon/internal/atomicfile"
)

// savePicture writes a picture in the format that path's extension names.
func savePicture(path string, frame image.Image) error {
	return atomicfile.Write(path, func(w io.Writer) error { return picture.Encoder(path)(w, frame) })
}

// saveNumbered writes a picture under the first free name in the working folder.
func saveNumbered(picture image.Image) (string, error) {
	for number := 1; ; number++ {
		path := fmt.Sprintf("camon-%03d.png", number)
		if _, err := os.Lstat(path); err == nil {
			continue
		}
		return path, atomicfile.WriteNew(path, func(w io.Writer) error { return png.Encode(w, picture) })
	}
}

func (d *demo) screenshot() {
	var path string
	picture, err := d.picture(d.sheet(), 0)
	if err == nil {
		path, err = saveNumbered(picture)
	}
	d.show.report("Saved "+path, err)
}
