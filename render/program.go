package render

import (
	"embed"
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl64"

	"camon/geom"
)

// Each file holds both stages of a program: VERTEX is defined for the first,
// and VARYING marks what passes between them. That is sampled at the centroid:
// under multisampling a pixel's middle can lie outside a thin triangle, where
// values would run far past those of its corners. MID_PIXEL is for what measures
// the screen, and so must be sampled evenly.
//
//go:embed shaders
var shaders embed.FS

// program is a linked pair of shaders.
type program struct {
	id       uint32
	uniforms map[string]int32
}

// newProgram builds the named files of shaders/, joined, after some #define lines.
func newProgram(defines string, files ...string) (*program, error) {
	source := []byte(defines)
	for _, file := range files {
		text, err := shaders.ReadFile("shaders/" + file + ".glsl")
		if err != nil {
			return nil, err
		}
		source = append(source, text...)
	}
	p := &program{id: gl.CreateProgram(), uniforms: map[string]int32{}}
	log := p.attach(gl.VERTEX_SHADER, "#define VERTEX\n#define VARYING centroid out\n#define MID_PIXEL out\n"+string(source)) +
		p.attach(gl.FRAGMENT_SHADER, "#define VARYING centroid in\n#define MID_PIXEL in\n"+string(source))
	gl.LinkProgram(p.id)
	var linked int32
	if gl.GetProgramiv(p.id, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		log += infoLog(p.id, gl.GetProgramInfoLog)
		p.close()
		return nil, fmt.Errorf("the OpenGL driver refuses the %s shader: %s", files[len(files)-1], strings.Join(strings.Fields(log), " "))
	}
	p.use()
	for unit, name := range samplerNames {
		p.setInt(name, unit)
	}
	return p, nil
}

// attach compiles one stage, and returns what the compiler said.
func (p *program) attach(stage uint32, source string) string {
	shader := gl.CreateShader(stage)
	defer gl.DeleteShader(shader)
	text, free := gl.Strs("#version 330 core\n" + source + "\x00")
	defer free()
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(p.id, shader)
	return infoLog(shader, gl.GetShaderInfoLog)
}

func infoLog(id uint32, read func(id uint32, room int32, length *int32, text *uint8)) string {
	const room = 1024
	var length int32
	text := make([]uint8, room)
	read(id, room, &length, &text[0])
	return string(text[:length])
}

func (p *program) use()   { gl.UseProgram(p.id) }
func (p *program) close() { gl.DeleteProgram(p.id) }

// location returns −1, which OpenGL ignores, for a uniform that the program lacks.
func (p *program) location(name string) int32 {
	location, known := p.uniforms[name]
	if !known {
		location = gl.GetUniformLocation(p.id, gl.Str(name+"\x00"))
		p.uniforms[name] = location
	}
	return location
}

func (p *program) setInt(name string, value int) { gl.Uniform1i(p.location(name), int32(value)) }

func (p *program) setFloat(name string, value float64) {
	gl.Uniform1f(p.location(name), float32(value))
}

func (p *program) setVec2(name string, x, y float64) {
	gl.Uniform2f(p.location(name), float32(x), float32(y))
}

func (p *program) setVec4(name string, v geom.Vec, w float64) {
	gl.Uniform4f(p.location(name), float32(v.X), float32(v.Y), float32(v.Z), float32(w))
}

func (p *program) setMatrix(name string, m mgl64.Mat4) {
	var narrow [16]float32
	for i, value := range m {
		narrow[i] = float32(value)
	}
	gl.UniformMatrix4fv(p.location(name), 1, false, &narrow[0])
}
