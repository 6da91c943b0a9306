package request

import (
	"cmp"
	"context"
	"fmt"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

func decodeValues(table *register.Table, byName map[string]string) (values []workflow.Edit) {
	if len(byName) == 0 {
		return nil
	}
	for _, field := range table.Fields {
		if value := byName[field.Name]; value != "" {
			values = append(values, workflow.Edit{Field: field, Value: value})
		}
	}
	return values
}

const (
	requestsWithSets = " from change_request r join change_set s on s.id = r.set_id where "
	selectRequests   = `select r.id, r.state, r.kind, r.record, r.record_id, r.other_id, r.spell, coalesce(r.urn, 0), coalesce(r.uid, 0),
		coalesce(r.field, ''), coalesce(r.old_value, ''), coalesce(r.new_value, ''), r.fields,
		coalesce(to_char(r.effective_date, 'YYYY-MM-DD'), ''), coalesce(to_char(r.due_date, 'YYYY-MM-DD'), ''),
		r.owner, r.deciders, r.scopes, coalesce(r.decided_by, ''), r.decided_at, coalesce(r.reason, ''), coalesce(r.revision, 0),
		r.version, coalesce(r.amended_for, ''),
		s.id, s.source, s.proposer, s.proposer_account_id, s.is_indivisible, s.note, s.created_at, s.replan` + requestsWithSets
)

var actions = map[Kind]workflow.Action{
	KindEdit: workflow.ActionUpdate, KindCreate: workflow.ActionCreate, KindLink: workflow.ActionCreate,
	KindUnlink: workflow.ActionWithdraw, KindDelete: workflow.ActionErase,
}

// load reads the requests that meet a condition on r and s, their sets. It checks no permission.
func (s *session) load(ctx context.Context, condition string, args ...any) ([]*Request, error) {
	rows, err := s.db.Query(ctx, selectRequests+condition, args...)
	if err != nil {
		return nil, fmt.Errorf("read change requests: %w", err)
	}
	defer rows.Close()

	var requests []*Request
	for rows.Next() {
		r, set := new(Request), new(Set)
		var kind Kind
		var table, field, oldValue, newValue string
		var values map[string]string
		err := rows.Scan(&r.ID, &r.State, &kind, &table, &r.Key.ID, &r.Key.Other, &r.Key.Spell, &r.URN, &r.UID,
			&field, &oldValue, &newValue, &values, &r.EffectiveDate, &r.DueDate,
			&r.Owner, &r.deciders, &r.scopes, &r.DecidedBy, &r.DecidedAt, &r.Reason, &r.Revision, &r.Version, &r.amendedFor,
			&set.ID, &set.Source, &set.Proposer, &set.AccountID, &set.IsIndivisible, &set.Note, &set.CreatedAt, &set.Replan)
		if err != nil {
			return nil, fmt.Errorf("read a change request: %w", err)
		}
		s.sets[set.ID] = cmp.Or(s.sets[set.ID], set)
		r.Set, r.Action, r.Table = s.sets[set.ID], actions[kind], register.TableNamed(table)
		if r.Edits = decodeValues(r.Table, values); kind == KindEdit {
			r.Edits = []workflow.Edit{{Field: r.Table.Field(field), Value: newValue, Expected: &oldValue}}
		}
		s.known[r.ID] = cmp.Or(s.known[r.ID], r)
		requests = append(requests, s.known[r.ID])
	}
	return requests, rows.Err()
}

// withWholeSets adds to requests the rest of each indivisible set among them.
func (s *session) withWholeSets(ctx context.Context, requests []*Request) ([]*Request, error) {
	var sets []int64
	for _, r := range requests {
		if r.Set.IsIndivisible {
			sets = append(sets, r.Set.ID)
		}
	}
	if len(sets) == 0 {
		return requests, nil
	}
	return s.load(ctx, "(r.id = any($1) or r.set_id = any($2)) order by r.id", idsOf(requests), sets)
}
