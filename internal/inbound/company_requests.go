package inbound

import (
	"context"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/jobs/runner"
	"github.com/gias-register/gias/workflow"
)

// difference is a value that Companies House has for a group in place of ours.
type difference struct {
	workflow.Edit

	uid int
	old string
}

func (c *Companies) act(ctx context.Context, set *workflow.ChangeSet, run *runner.Run, found []difference, groups int, report *runner.Changes) error {
	var changes []workflow.Change
	overwritten := map[int]bool{}
	for _, d := range found {
		report.Add(runner.Change{UID: d.uid, Field: d.Field.Name, Old: d.old, New: d.Value})
		changes = append(changes, workflow.Update(register.Groups, register.Key{ID: d.uid}, d.Edit))
		if d.old != "" {
			overwritten[d.uid] = true
		}
	}
	run.Count("differences", len(found))
	if !c.config.Apply {
		return nil
	}
	if err := run.CheckShare(len(overwritten), groups); err != nil {
		return err
	}
	return set.Apply(ctx, changes...)
}
