package track

import (
	"fmt"

	"camon/internal/gltf"
)

// Review tells what an export through [Writer.Observe] will do with those of a scene's side files that are not plainly its own.
func Review(scene string, embedOutside bool) (warnings []string, err error) {
	if len(gltf.SideFiles(scene)) == 0 {
		return nil, nil
	}
	file, err := gltf.Open(scene)
	if err != nil {
		return nil, err
	}
	tell := func(sides []gltf.SideFile, outcome string) {
		for _, side := range sides {
			told := fmt.Sprintf("%s is not embedded, since it %s; %s, and --embed-outside embeds it", side.Path, side.Reason, outcome)
			if embedOutside {
				told = fmt.Sprintf("the export holds %s, which %s", side.Path, side.Reason)
			}
			warnings = append(warnings, scene+": "+told)
		}
	}
	tell(file.ForeignBuffers(), "the export lacks this model")
	tell(file.ForeignPictures(), "the export refers to it")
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
