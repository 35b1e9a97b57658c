package gltf

import "encoding/json"

// Edit is what CamOn keeps in the extras of a camera that it has filmed with,
// under the key "camon": what glTF has no words for.
type Edit struct {
	FPS   float64    `json:"fps,omitempty"`
	Shots []EditShot `json:"shots"`

	// Lens has keys to blend between: seconds, the vertical field of view in
	// degrees, and the shift to the right and upwards as shares of the frame.
	// There are none if the lens is centred and never changes.
	Lens [][4]float64 `json:"lens,omitempty"`

	// Height has keys of seconds, and the metres of an orthographic view from bottom to top, or 0 while it
	// is in perspective. A key holds until the next where either is 0. There are none if it is never orthographic.
	Height [][2]float64 `json:"height,omitempty"`

	// Focus has keys too: seconds, and the metres to what the camera looks at.
	Focus [][2]float64 `json:"focus,omitempty"`
}

// EditShot is one entry of a cut list. It lasts until the next starts.
type EditShot struct {
	Name   string  `json:"name"`
	Start  float64 `json:"start"`            // seconds
	Cut    bool    `json:"cut"`              // else the camera moves into it
	Camera string  `json:"camera,omitempty"` // the node that films it alone, if there is one
}

// CutTime is how long before a cut, in seconds, a key holds the old pose. Editors
// merge keys that are much nearer.
const CutTime = 0.001

type editExtras struct {
	Edit *Edit `json:"camon"`
}

// SetEdit makes an edit the camera's extras.
func (c *Camera) SetEdit(edit Edit) (err error) {
	c.Extras, err = json.Marshal(editExtras{&edit})
	return err
}

// Edit returns the edit in the camera's extras, or nil if they are someone else's.
func (c *Camera) Edit() (*Edit, error) {
	var all map[string]json.RawMessage
	if json.Unmarshal(c.Extras, &all) != nil || all["camon"] == nil {
		return nil, nil //nolint:nilerr,nilnil // extras can be anything
	}
	var extras editExtras
	err := json.Unmarshal(c.Extras, &extras)
	return extras.Edit, err
}
