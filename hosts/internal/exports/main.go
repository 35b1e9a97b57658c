// Exports writes the exports of both builds, and the constants of package flat,
// from camon.h. Its argument is the hosts folder.
package main

import (
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const notice = "// Code generated from camon.h by hosts/internal/exports. DO NOT EDIT.\n\n"

var (
	comment   = regexp.MustCompile(`(?s)/\*.*?\*/`)
	constant  = regexp.MustCompile(`CAMON_(\w+) = (-?\d+)`)
	function  = regexp.MustCompile(`(?m)^int32_t camon_(\w+)\((.*)\);`)
	parameter = regexp.MustCompile(`(const )?(\w+) (\*?)(\w+)`)

	goTypes = map[string]string{"char": "byte", "uint8_t": "byte", "int32_t": "int32", "uint32_t": "uint32", "float": "float32", "double": "float64"}

	// byHand lists the functions that each build has in its own way.
	byHand = []string{"version", "error", "world_from_host"}

	// renamed holds the Go names that do not follow from the header's.
	renamed = map[string]string{"CAST": "QueryCast", "SWEEP": "QuerySweep", "NEAREST": "QueryNearest", "library_xml": "LibraryXML"}
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: exports HOSTS-FOLDER")
	}
	files, err := generate(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	for path, text := range files {
		if err := os.WriteFile(path, text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns the text of each file by its path.
func generate(hosts string) (map[string][]byte, error) {
	text, err := os.ReadFile(filepath.Join(hosts, "c/camon.h"))
	if err != nil {
		return nil, err
	}
	header := comment.ReplaceAllString(string(text), "")
	const imports = "import (\n\"unsafe\"\n\n\"camon/hosts/internal/flat\"\n)\n"
	files := map[string][]byte{}
	for path, source := range map[string]string{
		"internal/flat/constants.go": "package flat\n\n" + constants(header),
		"c/exports.go":               "package main\n\nimport \"C\"\n\n" + imports + exports(header, "//export"),
		"wasm/exports.go":            "//go:build wasip1\n\npackage main\n\n" + imports + exports(header, "//go:wasmexport"),
	} {
		if files[filepath.Join(hosts, path)], err = format.Source([]byte(notice + source)); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return files, nil
}

func goName(name string) string {
	if other, ok := renamed[name]; ok {
		return other
	}
	words := strings.Split(name, "_")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + strings.ToLower(word[1:])
	}
	return strings.Join(words, "")
}

func constants(header string) string {
	var out strings.Builder
	for _, c := range constant.FindAllStringSubmatch(header, -1) {
		fmt.Fprintf(&out, "%s = %s\n", goName(c[1]), c[2])
	}
	return "// The enums of camon.h.\nconst (\n" + out.String() + ")\n"
}

// exports wraps each function. A pointer and the length after it become a slice, or for const char a string.
func exports(header, directive string) string {
	var out strings.Builder
	for _, f := range function.FindAllStringSubmatch(header, -1) {
		if slices.Contains(byHand, f[1]) {
			continue
		}
		var params, args []string
		for _, p := range parameter.FindAllStringSubmatch(f[2], -1) {
			kind, name := goTypes[p[2]], p[4]
			if p[3] == "*" {
				arg := fmt.Sprintf("borrow[%s](%q, %[2]s, %[2]s_len)", kind, name)
				if p[1] != "" && p[2] == "char" {
					arg = "string(" + arg + ")"
				}
				kind, args = "unsafe.Pointer", append(args, arg)
			} else if !strings.HasSuffix(name, "_len") {
				args = append(args, name)
			}
			params = append(params, name+" "+kind)
		}
		fmt.Fprintf(&out, "\n%s camon_%s\nfunc camon_%[2]s(%s) (result int32) {\ndefer guard(&result)\nreturn flat.%s(%s)\n}\n",
			directive, f[1], strings.Join(params, ", "), goName(f[1]), strings.Join(args, ", "))
	}
	return out.String()
}
