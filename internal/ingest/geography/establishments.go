package geography

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

// nearMetres is how far a building may lie from the centre of its postcode.
const nearMetres = 500

// match is an establishment whose postcode is staged.
type match struct {
	urn               int32
	isStale, isNear   bool
	isPlaced          bool
	easting, northing string
	held, staged      [len(kinds)]string
}

// placeEstablishments gives establishments the areas of their staged postcodes. The rest keep what they have.
func placeEstablishments(ctx context.Context, set *workflow.ChangeSet, run *queue.Run, report *queue.Changes) error {
	if err := set.Lock(ctx); err != nil {
		return err
	}
	excluded, err := dbsqlc.New(set.Tx).ConstituencyExclusionURNs(ctx)
	if err != nil {
		return fmt.Errorf("read the exclusion list: %w", err)
	}
	var total int
	if err := set.Tx.QueryRow(ctx, "select count(*) from establishment").Scan(&total); err != nil {
		return fmt.Errorf("count establishments: %w", err)
	}
	rows, _ := set.Tx.Query(ctx, fmt.Sprintf(`
		select e.urn, e.easting is not null, e.%s is true, (point(e.easting, e.northing) <-> point(s.easting, s.northing) < %d) is true,
			coalesce(s.easting::text, ''), coalesce(s.northing::text, ''), %s, %s
		from establishment e join staged_postcodes s on s.postcode = e.postcode collate "C"
		order by e.urn`,
		register.EstablishmentField.AreasAreStale.Column, nearMetres, eachArea("coalesce(e.%s, '')"), eachArea("coalesce(s.%s, '')")))

	var m match
	targets := []any{&m.urn, &m.isPlaced, &m.isStale, &m.isNear, &m.easting, &m.northing}
	for _, areas := range []*[len(kinds)]string{&m.held, &m.staged} {
		for i := range areas {
			targets = append(targets, &areas[i])
		}
	}
	var changes []workflow.Change
	overwritten := 0
	matched, err := pgx.ForEachRow(rows, targets, func() error {
		edits, overwrites := m.edits(slices.Contains(excluded, m.urn), report)
		if len(edits) > 0 {
			changes = append(changes, workflow.Update(register.Establishments, register.Key{ID: int(m.urn)}, edits...))
		}
		if overwrites {
			overwritten++
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("match establishments to postcodes: %w", err)
	}
	run.Count("establishmentsMatched", int(matched.RowsAffected()))
	run.Count("establishmentsChanged", len(changes))
	if err := run.CheckShare(overwritten, total); err != nil {
		return err
	}
	return set.Apply(ctx, changes...)
}

// edits returns what differs, and whether any of it replaces a value.
func (m *match) edits(keepsConstituency bool, report *queue.Changes) (edits []workflow.Edit, overwrites bool) {
	field := register.EstablishmentField
	for i, kind := range kinds {
		value := m.staged[i]
		if value == "" || keepsConstituency && kind.field == field.Constituency {
			continue
		}
		if value == noArea {
			value = ""
		}
		if value != m.held[i] {
			edits = append(edits, workflow.Edit{Field: kind.field, Value: value})
			overwrites = overwrites || m.held[i] != ""
			report.Add(queue.Change{URN: int(m.urn), Field: kind.field.Name, Old: m.held[i], New: value})
		}
	}
	if m.isStale {
		edits = append(edits, workflow.Edit{Field: field.AreasAreStale})
	}
	// A location is the building's, and better than its postcode's, unless it is still that of an old address.
	if m.isStale && !m.isNear || !m.isPlaced && m.easting != "" {
		edits = append(edits, workflow.Edit{Field: field.Easting, Value: m.easting}, workflow.Edit{Field: field.Northing, Value: m.northing})
	}
	return edits, overwrites
}
