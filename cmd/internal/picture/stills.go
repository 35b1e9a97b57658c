package picture

import (
	"context"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"path/filepath"
	"strings"

	"camon/internal/atomicfile"
)

const jpegQuality = 88

// Encoder returns what writes a picture in the format that a path's ending names: .png or .jpg. For any other it returns nil.
func Encoder(path string) func(io.Writer, image.Image) error {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".png":
		return png.Encode
	case ".jpg", ".jpeg":
		return func(w io.Writer, picture image.Image) error {
			return jpeg.Encode(w, picture, &jpeg.Options{Quality: jpegQuality})
		}
	}
	return nil
}

// Still asks for a view of the stage, in a .png or .jpg file.
type Still struct {
	Path string
	View
}

// WriteStills draws only the views that are asked for, and writes all of them or none.
func (f Film) WriteStills(ctx context.Context, size image.Point, stills ...Still) error {
	views := make([]View, len(stills))
	for i, still := range stills {
		if views[i] = still.View; Encoder(still.Path) == nil {
			return fmt.Errorf("%s: a picture's name must end in .png or .jpg", still.Path)
		}
	}
	var files []*atomicfile.File
	defer func() {
		for _, file := range files {
			file.Discard()
		}
	}()
	err := f.drawViews(ctx, Order{Size: size, Fine: true}, views, func(i int, picture *image.RGBA) error {
		file, err := atomicfile.Create(stills[i].Path)
		if err != nil {
			return err
		}
		files = append(files, file)
		if err := Encoder(stills[i].Path)(file, picture); err != nil {
			return err
		}
		return file.Close()
	})
	if err != nil {
		return err
	}
	return atomicfile.Commit(files...)
}
