//go:build !utf8only

package xmltree

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
)

var declaredEncoding = regexp.MustCompile(`(?i)^\s*<\?xml[^>]*\sencoding\s*=\s*["']\s*([^"'\s]+)`)

// encodingOf returns the encoding that a file's byte order mark or its declaration gives.
func encodingOf(data []byte) (encoding.Encoding, error) {
	label := "utf-8"
	// A declaration that can be read a byte at a time is not in UTF-16, whatever it says.
	if match := declaredEncoding.FindSubmatch(data); match != nil {
		known, standardName := charset.Lookup(string(match[1]))
		if known == nil {
			return nil, fmt.Errorf("unknown encoding %.40q; save the file as UTF-8", match[1])
		}
		if !strings.HasPrefix(standardName, "utf-16") {
			label = standardName
		}
	}
	found, _, _ := charset.DetermineEncoding(data, "text/xml; charset="+label)
	return found, nil
}
