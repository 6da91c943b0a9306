package desk

import (
	"context"
	"fmt"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/register"
)

// Announced returns the keys of the establishments or groups that the register shows as yet to open or to close.
func (d *Desk) Announced(ctx context.Context, table *register.Table) ([]register.Key, error) {
	list := dbsqlc.New(d.conn).PlanListEstablishments
	if table == register.Groups {
		list = dbsqlc.New(d.conn).PlanListGroups
	}
	ids, err := list(ctx, string(d.Today))
	if err != nil {
		return nil, fmt.Errorf("find what is to open or close: %w", err)
	}
	keys := make([]register.Key, len(ids))
	for i, id := range ids {
		keys[i].ID = int(id)
	}
	return keys, nil
}

// AnnouncedSpells returns the keys of the memberships that are yet to begin or to end.
func (d *Desk) AnnouncedSpells(ctx context.Context) ([]register.Key, error) {
	rows, err := dbsqlc.New(d.conn).PlanListSpells(ctx, string(d.Today))
	if err != nil {
		return nil, fmt.Errorf("find the memberships that are to begin or end: %w", err)
	}
	keys := make([]register.Key, len(rows))
	for i, row := range rows {
		keys[i] = register.Key{ID: int(row.URN), Other: int(row.UID), Spell: int(row.Spell)}
	}
	return keys, nil
}
