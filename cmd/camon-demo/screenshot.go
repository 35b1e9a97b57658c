package main

import (
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"os"

	"camon/internal/atomicfile"
)

const jpegQuality = 88

var pictureEncoders = map[string]func(io.Writer, image.Image) error{
	".png":  png.Encode,
	".jpg":  encodeJPEG,
	".jpeg": encodeJPEG,
}

func encodeJPEG(w io.Writer, picture image.Image) error {
	return jpeg.Encode(w, picture, &jpeg.Options{Quality: jpegQuality})
}

// savePicture writes a picture in the format that path's extension names.
func savePicture(path string, picture image.Image) error {
	return atomicfile.Write(path, func(w io.Writer) error { return pictureEncoders[extension(path)](w, picture) })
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
