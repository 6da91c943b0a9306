// Package feed reads the public history: every public change from any source, in commit order.
package feed

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"time"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// Change is one entry of the public history.
type Change struct {
	Position

	Kind      register.ChangeKind
	Source    register.Source
	AppliedAt time.Time
	Table     *register.Table
	Key       register.Key
	// URN and UID are the establishment and the group that the record is or belongs to.
	URN, UID *int
	// Field is set for an update. Its values are null for a governor who has since left public view.
	// A change of a governor's name has no old value, and their latest name as the new one.
	Field, OldValue, NewValue *string
	// Lookup and Code are set if the record is a code.
	Lookup, Code *string

	// page is nil for a change that is answered by itself.
	page *Page
}

// GID returns the record's key if it is a governor.
func (c *Change) GID() *int { return c.keyIf(register.Governors, c.Key.ID) }

// LinkedURN returns the establishment that a link is to.
func (c *Change) LinkedURN() *int { return c.keyIf(register.Links, c.Key.Other) }

// LinkedUID returns the group that a link is to.
func (c *Change) LinkedUID() *int { return c.keyIf(register.GroupLinks, c.Key.Other) }

// Spell returns the last part of the record's key if it is a membership.
func (c *Change) Spell() *int { return c.keyIf(register.Memberships, c.Key.Spell) }

func (c *Change) keyIf(table *register.Table, id int) *int {
	if c.Table != table {
		return nil
	}
	return &id
}

// Definition returns the field that was updated, if any.
func (c *Change) Definition() *register.Field {
	if c.Field == nil {
		return nil
	}
	return c.Table.Field(*c.Field)
}

// Position is a change's place in the history.
type Position struct {
	Revision int
	// Index counts from 1 within the revision.
	Index int
}

// EndOf returns the position after every change of a revision.
func EndOf(revision int) Position { return Position{Revision: revision, Index: register.MaxID} }

func (p Position) compare(other Position) int {
	return cmp.Or(cmp.Compare(p.Revision, other.Revision), cmp.Compare(p.Index, other.Index))
}

const cursorFormat = "change:%d:%d"

// Cursor returns the position as opaque text, which holds for ever.
func (p Position) Cursor() string {
	return base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, cursorFormat, p.Revision, p.Index))
}

// ParseCursor reads what Cursor returned.
func ParseCursor(cursor string) (Position, error) {
	decoded, _ := base64.RawURLEncoding.DecodeString(cursor)
	var revision, index int32
	if _, err := fmt.Sscanf(string(decoded), cursorFormat, &revision, &index); err != nil {
		return Position{}, fault.Invalid("after", "after is not a cursor from a list of changes")
	}
	return Position{Revision: int(revision), Index: int(index)}, nil
}
