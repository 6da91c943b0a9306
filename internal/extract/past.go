package extract

import (
	"cmp"
	"context"

	"github.com/gias-register/gias/db/revisions"
	"github.com/gias-register/gias/db/sharing"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
)

// Past makes an export show the register as it was.
type Past struct {
	Revision int `json:"revision"`
	// Day dates the file's name.
	Day register.Date `json:"day"`
}

// viewFor returns the register as a query wants it: this snapshot, or an earlier revision read through it.
func (at *snapshot) viewFor(ctx context.Context, query Query) (*snapshot, error) {
	if query.Past == nil || query.Past.Revision == at.revision {
		return at, nil
	}
	if query.isPrivate() {
		return nil, fault.Invalid("asOf", "only public records can be exported as they were, and not history or private fields")
	}
	clock, err := revisions.Read(ctx, at.tx)
	if err := cmp.Or(err, clock.Check(query.Past.Revision)); err != nil {
		return nil, err
	}
	return &snapshot{tx: at.tx, revision: query.Past.Revision, isPast: true}, nil
}

// relation names a table's public records for a statement.
func (at *snapshot) relation(table *register.Table) string {
	if at.isPast {
		return sharing.RelationAt(table, at.revision)
	}
	return "gias_sharing." + table.View
}
