package gltf

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// readable lists how the names start of the extensions that a file may require.
// Those that are not implemented change nothing but its look.
var readable = []string{
	"KHR_mesh_quantization", "EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "KHR_meshopt_compression",
	"KHR_node_visibility", "KHR_animation_pointer", dracoName, singleRoot,
	"KHR_materials_", "KHR_texture_", "EXT_texture_", "MSFT_texture_", "KHR_lights_", "EXT_lights_",
}

// singleRoot is Godot's promise that the scene has one root, and that it is node 0.
const singleRoot = "GODOT_single_root"

func (d *Document) checkSupport() error {
	if err := d.checkVersion(); err != nil {
		return err
	}
	var missing []string
	for _, extension := range d.ExtensionsRequired {
		if !slices.ContainsFunc(readable, func(start string) bool { return strings.HasPrefix(extension, start) }) {
			missing = append(missing, extension)
		}
	}
	if missing != nil {
		return fmt.Errorf("it requires extensions that are not supported: %q", missing)
	}
	return nil
}

func (d *Document) checkVersion() error {
	switch a := d.Asset; {
	case a.Version == "":
		return errors.New("this is not a glTF file: it has no asset.version")
	case !strings.HasPrefix(a.Version+".", "2."):
		return fmt.Errorf("this is glTF %q, and only glTF 2 can be read", a.Version)
	case a.MinVersion != "" && a.MinVersion != "2.0":
		return fmt.Errorf("it needs a reader of glTF %q, and this one reads 2.0", a.MinVersion)
	}
	return nil
}
