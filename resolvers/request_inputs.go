package resolvers

import (
	"cmp"
	"strconv"

	"github.com/gias-register/gias/graph/model"
	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
)

// recordNamed returns the one record that an input's keys name between them.
func recordNamed(in model.RecordInput) (*register.Table, register.Key, error) {
	urn, uid, gid := valueOrZero(in.URN), valueOrZero(in.UID), valueOrZero(in.GID)
	linkedURN, linkedUID := valueOrZero(in.LinkedURN), valueOrZero(in.LinkedUID)
	if in.Spell != nil && (*in.Spell < 0 || urn == 0 || uid == 0) {
		return nil, register.Key{}, fault.Invalid("record", "A spell counts from 0, and goes only with urn and uid.")
	}
	switch given := [...]bool{urn != 0, uid != 0, gid != 0, linkedURN != 0, linkedUID != 0}; given {
	case [5]bool{0: true}:
		return register.Establishments, register.Key{ID: urn}, nil
	case [5]bool{1: true}:
		return register.Groups, register.Key{ID: uid}, nil
	case [5]bool{2: true}:
		return register.Governors, register.Key{ID: gid}, nil
	case [5]bool{0: true, 1: true}:
		return register.Memberships, register.Key{ID: urn, Other: uid, Spell: *cmp.Or(in.Spell, new(register.LatestSpell))}, nil
	case [5]bool{0: true, 3: true}:
		return register.Links, register.Key{ID: urn, Other: linkedURN}, nil
	case [5]bool{1: true, 4: true}:
		return register.GroupLinks, register.Key{ID: uid, Other: linkedUID}, nil
	default:
		return nil, register.Key{}, fault.Invalid("record", "Name a record by urn, uid or gid alone, or by urn and uid, urn and linkedUrn, or uid and linkedUid.")
	}
}

func edits(table *register.Table, changes []*model.FieldChangeInput) []workflow.Edit {
	edits := make([]workflow.Edit, len(changes))
	for i, change := range changes {
		if edits[i] = workflow.Named(table, change.Field, valueOrZero(change.Value)); change.Expected != nil {
			edits[i].Expected = new(valueOrZero(change.Expected.Value))
		}
	}
	return edits
}

func proposalOptions(in *model.ProposalOptions) request.Options {
	given := valueOrZero(in)
	return request.Options{
		Mode: valueOrZero(given.Mode), EffectiveDate: valueOrZero(given.EffectiveDate), BasedOn: valueOrZero(given.BasedOn), Note: valueOrZero(given.Note),
		AcknowledgeWarnings: valueOrZero(given.AcknowledgeWarnings), IdempotencyKey: valueOrZero(given.IdempotencyKey),
	}
}

func requestID(argument, id string) (int64, error) {
	n, err := strconv.ParseInt(id, 10, 64)
	if err != nil || n < 1 {
		return 0, &fault.Error{Code: fault.NotFound, Field: argument, Message: strconv.Quote(id) + " is not the id of a change request or change set."}
	}
	return n, nil
}

func requestSelection(ids []string, setID *string) (selection request.Selection, err error) {
	if ids != nil {
		selection.IDs = make([]int64, len(ids))
	}
	for i, id := range ids {
		if selection.IDs[i], err = requestID("ids", id); err != nil {
			return selection, err
		}
	}
	if setID != nil {
		selection.SetID, err = requestID("changeSetId", changeSets.trim(*setID))
	}
	return selection, err
}

func requestFilter(queue *request.Queue, in model.ChangeRequestFilter) (request.Filter, error) {
	selection, err := requestSelection(in.Ids, in.ChangeSetID)
	return request.Filter{
		Queue: valueOrZero(queue), IDs: selection.IDs, SetID: selection.SetID,
		States: in.States, Kinds: in.Kinds, Sources: in.Sources, Fields: in.Fields, Table: valueOrZero(in.Record).Table(),
		URN: valueOrZero(in.URN), UID: valueOrZero(in.UID), GID: valueOrZero(in.GID),
		Proposer: valueOrZero(in.ProposedBy), Owner: auth.Group(valueOrZero(in.Owner)), Overdue: valueOrZero(in.OverdueOnly),
		UpdatedSince: valueOrZero(in.UpdatedSince),
	}, err
}
