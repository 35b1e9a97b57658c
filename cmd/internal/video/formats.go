package video

import (
	"path/filepath"
	"strings"
)

// fastestGIF is in frames a second. Browsers show a delay of under 2/100 s for 1/10 s.
const fastestGIF = 50

// Rate returns the frames a second nearest to those wanted at which a file's format plays true.
func Rate[Number int | float64](path string, wanted Number) Number {
	if ending(path) == ".gif" {
		return min(wanted, fastestGIF)
	}
	return wanted
}

func ending(path string) string { return strings.ToLower(filepath.Ext(path)) }

// passes returns the arguments with which ffmpeg writes the named file: those
// that take the frames as they come, and those of a second run, if there is one.
func passes(name string) (first, second []string) {
	switch ending(name) {
	case ".gif":
		// The palette is of all the frames' colours, so they wait for it: on disk, without
		// loss, and not in memory. They are left undithered, to keep the file small.
		return []string{"-vf", "palettegen", "palette.png", "-c:v", "ffv1", "frames.nut"},
			[]string{"-i", "frames.nut", "-i", "palette.png", "-lavfi", "paletteuse=dither=none", name}
	case ".apng", ".webp": // pictures, whose formats fix their own colour
		return []string{name}, nil
	}
	// Players expect an even size and 4:2:0. They take HD for BT.709, where ffmpeg converts to BT.601 unless told.
	const filter = "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p," +
		"setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709"
	return []string{"-vf", filter, "-color_range", "tv", "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709", name}, nil
}
