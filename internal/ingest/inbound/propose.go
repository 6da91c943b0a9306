package inbound

import (
	"context"
	"fmt"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/queue"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/request"
)

// difference is a value that an outside service has for a record in place of ours.
type difference struct {
	workflow.Edit

	record register.Values
}

func (d difference) key() register.Key { return d.Field.Table.KeyOf(d.record) }

func (d difference) change() queue.Change {
	urn, uid := d.Field.Table.Subjects(d.record)
	return queue.Change{URN: urn, UID: uid, Field: d.Field.Name, Old: d.record.Get(d.Field), New: d.Value}
}

// overwritten counts the records in which a difference would replace a value.
func overwritten(differences []difference) int {
	records := map[register.Key]bool{}
	for _, d := range differences {
		if d.record.Get(d.Field) != "" {
			records[d.key()] = true
		}
	}
	return len(records)
}

// Proposed is the part of a report that shows what became of the differences.
type Proposed struct {
	queue.Changes

	// Refused are those that broke one of the register's rules.
	Refused []Refusal `json:"refused,omitempty"`
}

// Refusal is a difference that made no request.
type Refusal struct {
	queue.Change

	Cause string `json:"cause"`
}

// propose turns differences into change requests by the system actor, and counts their results. They apply at
// once, unless they are for review: then one that is pending, or was rejected, is not raised again.
func propose(
	ctx context.Context, requests *request.Service, set *workflow.ChangeSet, origin workflow.Origin,
	differences []difference, review bool, report *Proposed,
) (map[request.Result]int, error) {
	results := map[request.Result]int{}
	if len(differences) == 0 {
		return results, nil
	}
	proposal := request.Proposal{
		Options: request.Options{Note: origin.Note, AcknowledgeWarnings: true},
		Source:  origin.Source, ValidOnly: true, AlwaysReview: review, SkipRepeats: review,
	}
	for _, d := range differences {
		proposal.Changes = append(proposal.Changes, workflow.Set(d.key(), d.Field, d.Value))
	}
	outcome, err := requests.ProposeIn(auth.WithViewer(ctx, auth.System()), set, proposal)
	if err != nil {
		return nil, err
	}
	for i, verdict := range outcome.Verdicts {
		results[verdict.Result]++
		switch verdict.Result {
		case request.Unchanged:
		case request.Fails:
			report.Refused = append(report.Refused, Refusal{differences[i].change(), verdict.Problems[0].Message})
		default:
			report.Add(differences[i].change())
		}
	}
	if len(outcome.Problems) > 0 && results[request.Fails]+results[request.Unchanged] < len(differences) {
		return nil, fmt.Errorf("raise change requests: %s", outcome.Problems[0].Message)
	}
	return results, nil
}
