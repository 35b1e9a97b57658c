package portable

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"camon/internal/portable/film"
)

// library lists the folders whose code has a part in a pose.
var library = []string{"geom", "camera", "apf", "director", "profiles", "scene", "tour", "internal/calc", "internal/gltf"}

// exact lists the functions of package math that have one right answer, however they are written.
var exact = strings.Fields(`Abs Ceil Copysign Dim FMA Float32bits Float32frombits Float64bits Float64frombits Floor Frexp Inf
	IsInf IsNaN Ldexp Max Min Mod Modf NaN Nextafter Nextafter32 Pow10 Remainder Round RoundToEven Signbit Sqrt Trunc`)

// differs reports whether a call may give other bits in another build.
func differs(call *ast.SelectorExpr) bool {
	name := call.Sel.Name
	if from, ok := call.X.(*ast.Ident); ok && from.Name == "math" {
		return film.Approximations[name] == nil && !slices.Contains(exact, name)
	}
	return name == "NormFloat64" || name == "ExpFloat64" // package rand's, which call math.Exp
}

func TestTheLibraryCallsNoFunctionThatDiffersBetweenBuilds(t *testing.T) {
	positions := token.NewFileSet()
	check := func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok {
			if function, ok := call.Fun.(*ast.SelectorExpr); ok && differs(function) {
				t.Errorf("%v: %s is not the same in every build; see package calc", positions.Position(call.Pos()), function.Sel.Name)
			}
		}
		return true
	}
	for _, folder := range library {
		err := filepath.WalkDir(filepath.Join("../..", folder), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
			if err == nil {
				ast.Inspect(file, check)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
