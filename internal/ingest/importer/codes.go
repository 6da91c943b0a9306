package importer

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// codeBook turns the codes and names in files into codes, and extends the lists with those that are new.
type codeBook struct {
	*register.Codes

	// resolved remembers each spelling, as a file repeats a few many times.
	resolved map[spelling]string
	// unsaved holds the new and renamed codes, in order, and pending finds them.
	unsaved []register.Code
	pending map[listedCode]bool
}

type spelling struct {
	field      *register.Field
	code, name string
}

type listedCode struct {
	list *register.List
	code string
}

func newCodeBook(known *register.Codes) *codeBook {
	return &codeBook{Codes: known, resolved: map[spelling]string{}, pending: map[listedCode]bool{}}
}

// notRecorded matches the codes that official files give, with no name, where nothing is known.
var notRecorded = regexp.MustCompile(`^0*9+$`)

func canonicalCode(list *register.List, code string) string { return list.Pad(strings.ToUpper(code)) }

// resolve returns the code that a row means. A code wins over the name beside it.
func (b *codeBook) resolve(field *register.Field, code, name, ours string) string {
	if code == "" && name == "" {
		return ""
	}
	if code == "" && ours != "" && typed.Key(b.Resolve(field.List, ours).Name) == typed.Key(name) {
		return ours
	}
	key := spelling{field, code, name}
	resolved, ok := b.resolved[key]
	if !ok {
		if code == "" {
			resolved = b.byName(field, name)
		} else {
			resolved = b.byCode(field.List, code, name)
		}
		b.resolved[key] = resolved
	}
	return resolved
}

func (b *codeBook) byCode(list *register.List, code, name string) string {
	known := cmp.Or(b.Get(list, code), b.Get(list, canonicalCode(list, code)))
	switch {
	case known != nil && known.Name == known.Code && name != "":
		b.put(list, known.Code, name) // It came without a name before.
		return known.Code
	case known != nil:
		return known.Code
	case name == "" && notRecorded.MatchString(code):
		return ""
	case code == slug(name):
		// One of our own extracts gives a code that was made from its name.
	default:
		code = canonicalCode(list, code)
	}
	b.put(list, code, cmp.Or(name, code))
	return code
}

// byName finds a code by its name, or else makes one from the name, so that it is the same in every register.
func (b *codeBook) byName(field *register.Field, name string) string {
	made := slug(name)
	if name == field.Placeholder || made == "" || made == "not-recorded" {
		return ""
	}
	matches := b.Named(field.List, name)
	if official := slices.IndexFunc(matches, func(code *register.Code) bool { return code.Code != made }); official >= 0 {
		return matches[official].Code
	}
	// A column that is headed only "Type" may hold codes.
	if len(matches) == 0 && (b.Get(field.List, canonicalCode(field.List, name)) != nil || strings.Trim(name, "0123456789") == "") {
		return b.byCode(field.List, name, "")
	}
	if b.Get(field.List, made) == nil {
		b.put(field.List, made, name)
	}
	return made
}

var notInSlug = regexp.MustCompile(`[^\pL\pN]+`)

func slug(name string) string {
	return strings.Trim(notInSlug.ReplaceAllString(strings.ToLower(name), "-"), "-")
}

func (b *codeBook) put(list *register.List, code, name string) {
	if !b.pending[listedCode{list, code}] {
		b.pending[listedCode{list, code}] = true
		b.unsaved = append(b.unsaved, register.Code{List: list.Name, Code: code, Name: name, IsRetired: b.Resolve(list, code).IsRetired})
	}
}

// save writes the new and renamed codes to the register.
func (b *codeBook) save(ctx context.Context, set *workflow.ChangeSet, report *Report) (err error) {
	if len(b.unsaved) == 0 {
		return nil
	}
	counts := report.of(register.CodeEntries)
	for _, code := range b.unsaved {
		if old := b.Get(register.ListNamed(code.List), code.Code); old != nil {
			counts.Changed++
			report.foretell("rename %s in %s from %q to %q", code.Code, code.List, old.Name, code.Name)
		} else {
			counts.Added++
		}
	}
	if err := set.PutCodes(ctx, b.unsaved...); err != nil {
		return err
	}
	b.unsaved = nil
	clear(b.pending)
	b.Codes, err = set.Codes(ctx)
	return err
}

// codeNames counts how often complete files give each name to each code.
type codeNames map[listedCode]map[string]int

func (n *codeNames) count(s *shape, packed string) {
	if *n == nil {
		*n = codeNames{}
	}
	row := s.unpack(packed)
	for _, field := range s.fields {
		if code, name := row.text(field.code), row.text(field.texts[0]); code != "" && name != "" {
			key := listedCode{field.List, canonicalCode(field.List, code)}
			if (*n)[key] == nil {
				(*n)[key] = map[string]int{}
			}
			(*n)[key][name]++
		}
	}
}

// rename gives each code the name that complete files most often give it.
func (b *codeBook) rename(given codeNames) {
	inOrder := func(a, b listedCode) int {
		return cmp.Or(cmp.Compare(a.list.Name, b.list.Name), cmp.Compare(a.code, b.code))
	}
	for _, key := range slices.SortedFunc(maps.Keys(given), inOrder) {
		counts := given[key]
		name := slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return cmp.Compare(counts[a], counts[b]) })
		if known := b.Get(key.list, key.code); known == nil || known.Name != name {
			b.put(key.list, key.code, name)
		}
	}
}
