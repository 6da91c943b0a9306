package validate

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/rules"
)

// loadNeighbours reads what only the rules across records need.
func (w *World) loadNeighbours(ctx context.Context) error {
	if w.hasNeighbours {
		return nil
	}
	for _, load := range []func(context.Context) error{
		w.loadClosures, w.loadGovernance, w.loadCentreLinks, w.loadSuccessions, w.loadMembers, w.loadNamesakes,
	} {
		if err := load(ctx); err != nil {
			return err
		}
	}
	w.hasNeighbours = true
	return nil
}

// loadGovernance reads each changed governor's colleagues, and the appointments shared to or from it.
func (w *World) loadGovernance(ctx context.Context) error {
	ids := map[*register.Field][]int{}
	for key, r := range w.records[register.Governors] {
		ids[governor.SharedFromGID] = append(ids[governor.SharedFromGID], key.ID)
		for from, in := range map[*register.Field]*register.Field{governor.URN: governor.URN, governor.UID: governor.UID, governor.SharedFromGID: governor.GID} {
			if id := r.base().Int(from); id != 0 {
				ids[in] = append(ids[in], id)
			}
		}
	}
	for field, ids := range ids {
		if err := w.loadNaming(ctx, field, ids); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) loadCentreLinks(ctx context.Context) error {
	centres := w.ids(register.Establishments, func(r *record) bool { return w.family(r) == rules.ChildrensCentre })
	for _, field := range []*register.Field{link.URN, link.LinkedURN} {
		if err := w.loadNaming(ctx, field, centres); err != nil {
			return err
		}
	}
	return w.loadEnds(ctx, register.Links)
}

// loadMembers reads the members of the groups concerned, and the groups of the establishments.
func (w *World) loadMembers(ctx context.Context) error {
	needsGroups := slices.ContainsFunc(w.changes, func(change workflow.Change) bool {
		return change.Table != register.Establishments || touches(change, establishment.Type, establishment.LocalAuthority) ||
			w.family(w.get(change.Table, change.Key.ID)) == rules.ChildrensCentre
	})
	if !needsGroups {
		return nil
	}
	if err := w.loadNaming(ctx, membership.UID, w.ids(register.Groups, nil)); err != nil {
		return err
	}
	return w.loadEnds(ctx, register.Memberships)
}

func (w *World) loadNamesakes(ctx context.Context) error {
	var names, authorities []string
	needsGroups := false
	for _, change := range w.changes {
		needsGroups = needsGroups || change.Table == register.Groups && touches(change, group.Name, group.GroupID, group.LocalAuthority)
		if change.Table != register.Establishments {
			continue
		}
		stored := w.Stored(change.Table, change.Key)
		if touches(change, establishment.Name, establishment.LocalAuthority, establishment.Postcode) {
			names = append(names, stored.Get(establishment.Name), valueIn(change, establishment.Name))
		}
		if touches(change, establishment.EstablishmentNumber, establishment.LocalAuthority) {
			authorities = append(authorities, stored.Get(establishment.LocalAuthority), valueIn(change, establishment.LocalAuthority))
		}
	}
	if needsGroups {
		// Names are compared loosely, which no index serves, and there are only some thousands.
		if err := w.loadWhere(ctx, register.Groups, "true"); err != nil {
			return err
		}
	}
	if len(names) > 0 {
		if err := w.loadWhere(ctx, register.Establishments, "lower(name) = any(array(select lower(n) from unnest($1::text[]) n))", names); err != nil {
			return err
		}
	}
	if len(authorities) == 0 {
		return nil
	}
	slices.Sort(authorities)
	return w.loadWhere(ctx, register.Establishments, "local_authority_code = any($1) and status_code in ('1', '4')", slices.Compact(authorities))
}

func touches(change workflow.Change, fields ...*register.Field) bool {
	return slices.ContainsFunc(change.Edits, func(edit workflow.Edit) bool { return slices.Contains(fields, edit.Field) })
}

func valueIn(change workflow.Change, field *register.Field) string {
	if i := slices.IndexFunc(change.Edits, func(edit workflow.Edit) bool { return edit.Field == field }); i >= 0 {
		return change.Edits[i].Value
	}
	return ""
}
