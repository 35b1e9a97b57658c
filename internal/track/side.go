package track

import (
	"fmt"
	"slices"

	"camon/internal/gltf"
)

// Review holds a scene that is exported through [Writer.Observe] to the rule for side files.
// What is drawn cannot be a reference, so a file that may not be embedded is an error.
func Review(scene string, embedOutside bool) (warnings []string, err error) {
	if len(gltf.SideFiles(scene)) == 0 {
		return nil, nil
	}
	file, err := gltf.Open(scene)
	if err != nil {
		return nil, err
	}
	for _, side := range slices.Concat(file.Foreign()) {
		if !embedOutside {
			return nil, fmt.Errorf("%s: %s %s, and whoever gets the export would get it too; --embed-outside allows that", scene, side.Path, side.Reason)
		}
		warnings = append(warnings, fmt.Sprintf("%s: the export holds %s, which %s", scene, side.Path, side.Reason))
	}
	return warnings, nil
}

func amend(scene string, to gltf.Export) (file *gltf.File, b *gltf.Builder, warnings []string, err error) {
	if file, err = gltf.Open(scene); err != nil {
		return nil, nil, nil, err
	}
	if b, warnings, err = file.Amend(to); err != nil {
		return nil, nil, nil, fmt.Errorf("%s: %w", scene, err)
	}
	for i, warning := range warnings {
		warnings[i] = scene + ": " + warning
	}
	return file, b, warnings, nil
}
