package register

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
)

// Code is one entry of a code list.
type Code struct {
	// ID is the entry's key in [CodeEntries].
	ID   int
	List string
	Code string
	Name string
	// LegacyID is the number by which the existing service's REST interface knows the code, or zero.
	LegacyID int
	// ParentCode is the type group of an establishment type.
	ParentCode string
	IsRetired  bool
}

// NewCode gives a record of [CodeEntries] its typed form.
func NewCode(v Values) *Code {
	return &Code{
		ID:         v.Int(CodeField.ID),
		List:       v.Get(CodeField.List),
		Code:       v.Get(CodeField.Code),
		Name:       v.Get(CodeField.Name),
		LegacyID:   v.Int(CodeField.LegacyID),
		ParentCode: v.Get(CodeField.ParentCode),
		IsRetired:  parseBool(v.Get(CodeField.IsRetired)),
	}
}

// Values is the inverse of [NewCode].
func (c *Code) Values() Values {
	v := CodeEntries.NewValues(Key{ID: c.ID})
	v.Set(CodeField.List, c.List)
	v.Set(CodeField.Code, c.Code)
	v.Set(CodeField.Name, c.Name)
	if c.LegacyID != 0 {
		v.Set(CodeField.LegacyID, strconv.Itoa(c.LegacyID))
	}
	v.Set(CodeField.ParentCode, c.ParentCode)
	v.Set(CodeField.IsRetired, strconv.FormatBool(c.IsRetired))
	return v
}

// Codes is an immutable snapshot of every code list, and the one place where a code gets its name.
// The zero value holds no codes.
type Codes struct {
	lists map[string]*codeList
	byID  []*Code
}

// maxPackedID bounds byID. IDs count up from one, and a code beyond this would be packed as text.
const maxPackedID = 1 << 22

type codeList struct {
	byCode map[string]*Code
	// Most lists are never listed or searched by name, and some are long.
	sorted func() []*Code
	byName func() map[string][]*Code
}

// With returns a snapshot in which the given codes are added or replaced. It shares the other lists.
func (c *Codes) With(codes ...*Code) *Codes {
	changed, byID := map[string]map[string]*Code{}, slices.Clone(c.byID)
	for _, code := range codes {
		if code.ID > 0 && code.ID <= maxPackedID {
			byID = append(byID, make([]*Code, max(0, code.ID+1-len(byID)))...)
			byID[code.ID] = code
		}
		if changed[code.List] == nil {
			changed[code.List] = map[string]*Code{}
			if old := c.lists[code.List]; old != nil {
				maps.Copy(changed[code.List], old.byCode)
			}
		}
		changed[code.List][code.Code] = code
	}
	next := &Codes{lists: make(map[string]*codeList, len(Lists)), byID: byID}
	maps.Copy(next.lists, c.lists)
	for name, byCode := range changed {
		next.lists[name] = newCodeList(byCode)
	}
	return next
}

func newCodeList(byCode map[string]*Code) *codeList {
	list := &codeList{byCode: byCode}
	list.sorted = sync.OnceValue(func() []*Code {
		return slices.SortedFunc(maps.Values(byCode), compareCodes)
	})
	list.byName = sync.OnceValue(func() map[string][]*Code {
		byName := make(map[string][]*Code, len(byCode))
		for _, code := range list.sorted() {
			key := typed.Key(code.Name)
			byName[key] = append(byName[key], code)
		}
		return byName
	})
	return list
}

// compareCodes puts numbers first, in order of size, so that role 2 precedes role 10.
func compareCodes(a, b *Code) int {
	size := func(code *Code) int {
		if n, err := strconv.Atoi(code.Code); err == nil {
			return n
		}
		return MaxID
	}
	return cmp.Or(cmp.Compare(size(a), size(b)), strings.Compare(a.Code, b.Code))
}

// Get returns the list's entry for a canonical code, or nil.
func (c *Codes) Get(list *List, code string) *Code {
	if entries := c.lists[list.Name]; entries != nil {
		return entries.byCode[code]
	}
	return nil
}

func (c *Codes) withID(id int) *Code {
	if id <= 0 || id >= len(c.byID) {
		return nil
	}
	return c.byID[id]
}

// Resolve returns the entry for a stored value: nil for null, and the bare code if it has no entry.
func (c *Codes) Resolve(list *List, code string) *Code {
	if code == "" {
		return nil
	}
	if entry := c.Get(list, code); entry != nil {
		return entry
	}
	return &Code{List: list.Name, Code: code, Name: code}
}

func (c *Codes) resolveAll(list *List, text string) []*Code {
	var entries []*Code
	for _, code := range SplitCodes(text) {
		entries = append(entries, c.Resolve(list, code))
	}
	return entries
}

// All returns a list's entries in order of code, retired ones included. The slice is shared.
func (c *Codes) All(list *List) []*Code {
	if entries := c.lists[list.Name]; entries != nil {
		return entries.sorted()
	}
	return nil
}

// Named returns the entries with that name, whatever its letter case, spacing and punctuation.
func (c *Codes) Named(list *List, name string) []*Code {
	if entries := c.lists[list.Name]; entries != nil {
		return entries.byName()[typed.Key(name)]
	}
	return nil
}

// Find returns the entry that a person means by a code or a name. It fails with a [fault.BadInput]
// if there is none, or if the name belongs to several that are in use.
func (c *Codes) Find(list *List, text string) (*Code, error) {
	text = strings.TrimSpace(text)
	for _, spelling := range []string{list.Pad(text), strings.ToUpper(text), strings.ToLower(text)} {
		if code := c.Get(list, spelling); code != nil {
			return code, nil
		}
	}
	matches := c.Named(list, text)
	if inUse := slices.DeleteFunc(slices.Clone(matches), func(code *Code) bool { return code.IsRetired }); len(inUse) > 0 {
		matches = inUse
	}
	switch len(matches) {
	case 0:
		return nil, fault.New(fault.BadInput, "%q is neither a code nor a name in the lookup %s", text, list.Name)
	case 1:
		return matches[0], nil
	default:
		return nil, fault.New(fault.BadInput, "%q names more than one code in the lookup %s (%s): give the code",
			text, list.Name, strings.ReplaceAll(formatCodes(matches), ",", ", "))
	}
}

// Describe returns a field's value as a person would read it: codes give way to their names.
func (c *Codes) Describe(field *Field, text string) string {
	if field.List == nil {
		return text
	}
	var names []string
	for _, code := range c.resolveAll(field.List, text) {
		names = append(names, code.Name)
	}
	return strings.Join(names, "; ")
}

// Pad gives a numeric code the leading zeros that it has in this list.
func (l *List) Pad(code string) string {
	if code = withoutDecimals(code); !allDigits(code) {
		return code
	}
	return padded(cmp.Or(strings.TrimLeft(code, "0"), "0"), l.Width)
}
