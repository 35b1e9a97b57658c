package track

import (
	"fmt"

	"camon/internal/gltf"
)

// Review holds a scene that is exported through [Writer.Observe] to the rule for
// side files: it returns the warnings or the refusal that [Options].Scene would give.
func Review(scene string, embedOutside bool) (warnings []string, err error) {
	if len(gltf.SideFiles(scene)) > 0 {
		_, _, warnings, err = amend(scene, embedOutside)
	}
	return warnings, err
}

func amend(scene string, embedOutside bool) (file *gltf.File, b *gltf.Builder, warnings []string, err error) {
	if file, err = gltf.Open(scene); err != nil {
		return nil, nil, nil, err
	}
	if b, warnings, err = file.Amend(embedOutside); err != nil {
		return nil, nil, nil, fmt.Errorf("%s: %w, and whoever gets the export would get it too; --embed-outside allows that", scene, err)
	}
	for i, warning := range warnings {
		warnings[i] = scene + ": " + warning
	}
	return file, b, warnings, nil
}
