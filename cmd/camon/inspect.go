package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"camon/camera"
	"camon/geom"
	"camon/scene"
)

func inspectCommand() *cobra.Command {
	var loading sceneFlags
	var asJSON, all bool
	cmd := &cobra.Command{
		Use:   "inspect SCENE",
		Short: "List what can be filmed in a glTF scene",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			world, level, err := loading.load(cmd, args[0])
			if err != nil {
				return err
			}
			report := inspect(world, level.Model(), all)
			if !asJSON {
				return report.print(cmd.OutOrStdout(), all)
			}
			encoder := json.NewEncoder(cmd.OutOrStdout())
			encoder.SetIndent("", "  ")
			encoder.SetEscapeHTML(false)
			return encoder.Encode(report)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with every subject")
	cmd.Flags().BoolVar(&all, "all", false, "list the joints and meshes of characters too, and the nodes that have no name")
	loading.declare(cmd)
	return cmd
}

// inspection is the JSON that inspect prints. Scripts rely on its names.
type inspection struct {
	Triangles  int            `json:"triangles"`
	Animations int            `json:"animations"`
	Skins      int            `json:"skins"`
	Duration   float64        `json:"duration"`
	Bounds     boundsEntry    `json:"bounds"`
	Subjects   []subjectEntry `json:"subjects"`
	Clips      []clipEntry    `json:"clips"`
	Places     []placeEntry   `json:"places"`
	Cameras    []cameraEntry  `json:"cameras"`
}

type (
	triple      [3]float64
	boundsEntry struct {
		Min triple `json:"min"`
		Max triple `json:"max"`
	}
	subjectEntry struct {
		Name     string         `json:"name"`
		Kind     scene.Kind     `json:"kind"`
		Center   triple         `json:"center"`
		Size     triple         `json:"size"`
		Yaw      float64        `json:"yaw"`
		Up       scene.Axis     `json:"up"`
		Front    scene.Axis     `json:"front"`
		Evidence scene.Evidence `json:"evidence"`
	}
	clipEntry struct {
		Name     string  `json:"name"`
		Duration float64 `json:"duration"`
	}
	placeEntry struct {
		Name     string `json:"name"`
		Position triple `json:"position"`
	}
	cameraEntry struct {
		Name   string  `json:"name"`
		Eye    triple  `json:"eye"`
		Look   triple  `json:"look"`
		FOV    float64 `json:"fov"`
		Aspect float64 `json:"aspect,omitzero"`
		Height float64 `json:"view_height,omitzero"`
	}
)

func inspect(world *scene.Scene, model *scene.Model, all bool) inspection {
	r := inspection{
		Triangles: model.Triangles(), Animations: len(model.Clips()), Skins: model.Skins(), Duration: rounded(world.Duration()),
		Subjects: []subjectEntry{}, Clips: []clipEntry{}, Places: []placeEntry{}, Cameras: []cameraEntry{},
	}
	if bounds := model.Bounds(); !bounds.Empty() {
		r.Bounds = boundsEntry{tripleOf(bounds.Min), tripleOf(bounds.Max)}
	}
	list := world.Subjects
	if all {
		list = world.Nodes
	}
	for _, s := range list() {
		body, _ := world.Subject(s.Name)
		box := body.Box
		found, _ := world.Orientation(s.Name)
		r.Subjects = append(r.Subjects, subjectEntry{
			s.Name, s.Kind, tripleOf(box.Center), tripleOf(box.Half.Mul(2)), rounded(box.Forward().Yaw() / geom.Degree), found.Up, found.Front, found.Evidence,
		})
	}
	for _, clip := range model.Clips() {
		r.Clips = append(r.Clips, clipEntry{clip.Name, rounded(clip.Duration)})
	}
	for _, place := range world.Places() {
		r.Places = append(r.Places, placeEntry{place.Name, tripleOf(place.Position)})
	}
	for _, view := range world.Views() {
		pose := view.Pose()
		r.Cameras = append(r.Cameras, cameraEntry{view.Name, tripleOf(pose.Eye), tripleOf(pose.Look), rounded(cmp.Or(pose.Lens.FOV, camera.DefaultFOV)), rounded(view.Aspect()), rounded(pose.Lens.Height)})
	}
	return r
}

// rounded keeps six decimals, which drops the noise of single precision.
func rounded(v float64) float64 {
	const millionths = 1e6
	return math.Round(v*millionths)/millionths + 0 // adding 0 turns −0 into 0
}

func tripleOf(v geom.Vec) triple { return triple{rounded(v.X), rounded(v.Y), rounded(v.Z)} }

// String gives millimetres, in the form that --eye and --stop take.
func (t triple) String() string { return brief(t[0]) + "," + brief(t[1]) + "," + brief(t[2]) }

func (r inspection) print(out io.Writer, withLimbs bool) error {
	var subjects, clips, places, cameras []string
	for _, s := range r.Subjects {
		if withLimbs || s.Kind != scene.Limb {
			subjects = append(subjects, fmt.Sprintf("%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s", shown(s.Name), s.Kind, s.Center, s.Size, brief(s.Yaw), s.Up, s.Front, s.Evidence))
		}
	}
	for _, c := range r.Clips {
		clips = append(clips, shown(c.Name)+"\t"+brief(c.Duration))
	}
	for _, p := range r.Places {
		places = append(places, shown(p.Name)+"\t"+p.Position.String())
	}
	for _, c := range r.Cameras {
		lens := brief(c.FOV)
		if c.Height > 0 {
			lens = orthographicLens(c.Height)
		}
		cameras = append(cameras, fmt.Sprintf("%s\t%s\t%s\t%s", shown(c.Name), c.Eye, c.Look, lens))
	}
	text := fmt.Sprintf("triangles\t%d\nanimations\t%d\nskins\t%d\nbounds\t%s to %s\n", r.Triangles, r.Animations, r.Skins, r.Bounds.Min, r.Bounds.Max)
	text += section("SUBJECT\tKIND\tCENTRE\tSIZE\tYAW\tUP\tFRONT\tEVIDENCE", subjects)
	if limbs := len(r.Subjects) - len(subjects); limbs > 0 {
		text += fmt.Sprintf("and %d joints and meshes of characters, which --all lists\n", limbs)
	}
	if len(r.Subjects) == 0 {
		text += "\nNo node has a name or moves. --all lists them by number.\n"
	}
	return printTable(out, text+section("ANIMATION\tSECONDS", clips)+section("PLACE\tPOSITION", places)+section("CAMERA\tEYE\tLOOK\tFOV", cameras))
}
