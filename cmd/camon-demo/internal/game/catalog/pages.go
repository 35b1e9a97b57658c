package catalog

import (
	"slices"
	"strconv"

	"camon/profiles"
)

// Digits are the keys of a page, as they lie on a keyboard.
var Digits = [...]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 0}

// Pages counts the pages, of which there is always one.
func (c *Catalog) Pages() int { return len(c.pages) }

// Page returns the name on each digit of a page. The first has the entries that
// ask for a key, and the later ones the rest, the user's first. Do not change it.
func (c *Catalog) Page(number int) map[int]string { return c.pages[number] }

func paginate(entries []profiles.Entry) []map[int]string {
	keyed := map[int]string{}
	var rest []string
	for _, entry := range entries {
		hasOwnKey := entry.Name == entry.Mode && entry.Mode != "apf" && entry.Mode != "sequence" || entry.Name == "intro"
		if digit, err := strconv.Atoi(entry.Key); err == nil {
			keyed[digit] = entry.Name
		} else if entry.Listed && !hasOwnKey {
			rest = append(rest, entry.Name)
		}
	}
	pages := []map[int]string{keyed}
	for names := range slices.Chunk(rest, len(Digits)) {
		page := map[int]string{}
		for i, name := range names {
			page[Digits[i]] = name
		}
		pages = append(pages, page)
	}
	return pages
}
