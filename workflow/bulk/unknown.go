package bulk

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
)

// passOver ignores a column that is no field's, unless its header looks like a slip for one that is.
func (t *table) passOver(i int) error {
	header := strings.TrimSpace(t.header[i])
	if meant := nearMiss(vocabularies[t.kind], typed.Key(header)); meant != "" {
		return fault.Invalid("file", "Row %d, column %s: %.60q is not the name, label or official header of a field. If it means %s, rename the column. If not, remove it.",
			t.headerLine, columnName(i+1), header, meant)
	}
	t.columns[i].role = unknown
	return nil
}

// noteUnknown names the columns that were passed over.
func (t *table) noteUnknown() {
	var headers []string
	for i, c := range t.columns {
		if c.role == unknown {
			headers = append(headers, strings.TrimSpace(t.header[i]))
		}
	}
	if len(headers) > 0 {
		t.notices = append(t.notices, "These columns are not fields, and were passed over: "+strings.Join(headers, ", ")+".")
	}
}

// padding is what people put around a field's name, as in "New telephone number".
var padding = regexp.MustCompile(`^(new|updated|revised|corrected|correct|proposed|current|school|establishment)+|(number|no|address|url|new|\d)+$`)

// nearMiss returns the label of the column that a header's key is most like, if it is much like any.
func nearMiss(vocabulary map[string]column, key string) (label string) {
	const shortest, long = 3, 7
	nearest := 3
	for _, known := range slices.Sorted(maps.Keys(vocabulary)) {
		meaning := vocabulary[known]
		if meaning.role == forReaders || meaning.role == notOurs {
			continue
		}
		for _, given := range []string{key, padding.ReplaceAllString(key, "")} {
			if len(given) < shortest || len(given) > 2*len(known) {
				continue
			}
			distance := levenshtein.ComputeDistance(given, known)
			if strings.HasPrefix(known, given) && !isCommonWord(given) || distance == 2 && sameLetters(given, known) {
				distance = min(distance, 1)
			}
			if distance < nearest && (distance < 2 || len(known) >= long) {
				if nearest, label = distance, known; meaning.field != nil {
					label = meaning.field.Label
				}
			}
		}
	}
	return label
}

// isCommonWord holds those that begin a field's name, and yet mean nothing of it.
func isCommonWord(key string) bool {
	return slices.Contains([]string{"date", "reason", "number", "last", "next", "template"}, key)
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}
