package request

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/validate"
)

// View is a request as the viewer sees it now.
type View struct {
	*Request
	// RecordName names the record, and ParentName the establishment or group that a governor belongs to.
	RecordName, ParentName string
	OwnerName              string
	// Old, New and Current belong to an edit, and Fields to a creation or an unlink.
	Old, New, Current desk.Shown
	Fields            []desk.ShownField
	// IsStale says that an open edit's field has changed since it was proposed.
	IsStale, IsOverdue bool
	// Warnings say what approving an undecided request would do to others.
	Warnings []string
	// Notes say what else the proposer should know of a change that is previewed. They stop nothing.
	Notes []string
	// Events lists what the viewer may do with the request.
	Events []Event
	// Obstacle says why the viewer cannot approve or submit it, if that is otherwise theirs to do.
	Obstacle    string
	Transitions []Transition
	Comments    []Comment
}

// Kind says what the request does.
func (v *View) Kind() Kind {
	if v.callsOff() {
		return KindCallOff
	}
	return v.Request.Kind()
}

// UpdatedAt returns the time of its latest transition or comment.
func (v *View) UpdatedAt() time.Time {
	times := []time.Time{v.Set.CreatedAt}
	for _, transition := range v.Transitions {
		times = append(times, transition.OccurredAt)
	}
	for _, comment := range v.Comments {
		times = append(times, comment.CreatedAt)
	}
	return slices.MaxFunc(times, time.Time.Compare)
}

// Transition is one entry in a request's log.
type Transition struct {
	Event       Event
	From, To    State
	Actor, Note string
	OccurredAt  time.Time
}

// Comment is a remark on a request.
type Comment struct {
	Author, Body string
	CreatedAt    time.Time
}

// Present returns the views of requests that this service has given the viewer.
func (s *Service) Present(ctx context.Context, requests []*Request) ([]*View, error) {
	if len(requests) == 0 {
		return nil, nil
	}
	session, err := s.reading(ctx)
	if err != nil {
		return nil, err
	}
	world, err := session.worldOf(ctx, requests)
	if err != nil {
		return nil, err
	}
	warnings, err := session.warningsFor(ctx, requests)
	if err != nil {
		return nil, err
	}
	views, byID := make([]*View, len(requests)), map[int64]*View{}
	for i, r := range requests {
		views[i] = session.view(world, r)
		byID[r.ID] = views[i]
		for _, warning := range warnings[r] {
			views[i].Warnings = append(views[i].Warnings, warning.Message)
		}
	}

	transitions, err := session.queries.ChangeRequestTransitionList(ctx, idsOf(requests))
	if err != nil {
		return nil, fmt.Errorf("read transitions: %w", err)
	}
	for _, t := range transitions {
		view := byID[t.RequestID]
		view.Transitions = append(view.Transitions, Transition{Event(t.Event), State(t.FromState), State(t.ToState), t.Actor, t.Note, t.OccurredAt})
	}
	comments, err := session.queries.ChangeRequestCommentList(ctx, idsOf(requests))
	if err != nil {
		return nil, fmt.Errorf("read comments: %w", err)
	}
	for _, c := range comments {
		byID[c.RequestID].Comments = append(byID[c.RequestID].Comments, Comment{c.Author, c.Body, c.CreatedAt})
	}
	return views, nil
}

// Preview returns a view for each verdict, with the values that were judged. It tells nothing of a
// record outside the viewer's scope.
func (s *Service) Preview(ctx context.Context, verdicts []Verdict) ([]*View, error) {
	session, err := s.reading(ctx)
	if err != nil {
		return nil, err
	}
	var readable []*Request
	for _, v := range verdicts {
		if v.Request.isInScope() {
			readable = append(readable, v.Request)
		}
	}
	world, err := session.worldOf(ctx, readable)
	if err != nil {
		return nil, err
	}
	views := make([]*View, len(verdicts))
	for i, v := range verdicts {
		if views[i] = (&View{Request: v.Request}); v.Request.isInScope() {
			views[i] = session.view(world, v.Request)
		}
		if field := v.Request.Field(); field != nil {
			views[i].Old = desk.Shown{Value: v.OldValue, Label: session.Codes.Describe(field, v.OldValue)}
			views[i].New = desk.Shown{Value: v.NewValue, Label: session.Codes.Describe(field, v.NewValue)}
		}
	}
	return views, session.notePositions(ctx, verdicts, views)
}

func (s *session) view(world *validate.World, r *Request) *View {
	subject, stored := world.Subject(r.Table, r.Key), world.Stored(r.Table, r.Key)
	view := &View{Request: r, OwnerName: s.Book.GroupName(r.Owner), IsOverdue: r.State == Submitted && r.DueDate < s.Today}
	view.RecordName, view.ParentName = desk.Names(world, r.Table, r.Key)
	if r.Kind() == KindEdit {
		view.Old, view.New = s.Show(subject, r.Field(), r.OldValue()), s.Show(subject, r.Field(), r.NewValue())
		view.Current = s.Show(subject, r.Field(), stored.Get(r.Field()))
		view.IsStale = r.State.IsOpen() && !r.callsOff() && view.Old != view.Current
	}
	for _, value := range r.Values() {
		view.Fields = append(view.Fields, desk.ShownField{Field: value.Field, Shown: s.Show(subject, value.Field, value.Value)})
	}
	for _, arc := range Machine {
		if r.ID == 0 || arc.From != r.State || arc.By == nil || s.outOfTurn(world, r, arc.Event) != nil {
			continue
		}
		if problem := s.hindrance(world, r, arc.Event); problem == nil {
			view.Events = append(view.Events, arc.Event)
		} else if arc.Event != EventEdit {
			view.Obstacle = problem.Message
		}
	}
	return view
}
