package request

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/validate"
)

// Shown is a value as a viewer may see it.
type Shown struct {
	// Value is canonical text, and Label the same with names for codes.
	Value, Label string
	// IsWithheld marks a private value that the viewer may not read, or for which there is no key.
	IsWithheld bool
}

// ShownField is a field with its value.
type ShownField struct {
	Field *register.Field
	Shown
}

// View is a request as the viewer sees it now.
type View struct {
	*Request
	// RecordName names the record, and ParentName the establishment or group that a governor belongs to.
	RecordName, ParentName string
	OwnerName              string
	// Old, New and Current belong to an edit, and Fields to a creation or an unlink.
	Old, New, Current Shown
	Fields            []ShownField
	// IsStale says that an undecided edit's field has changed since it was proposed.
	IsStale, IsOverdue bool
	// Events lists what the viewer may do with the request.
	Events      []Event
	Transitions []Transition
	Comments    []Comment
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
	views, byID := make([]*View, len(requests)), map[int64]*View{}
	for i, r := range requests {
		views[i] = session.view(world, r)
		byID[r.ID] = views[i]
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
		if field := v.Request.Field; field != nil {
			views[i].Old = Shown{Value: v.OldValue, Label: session.codes.Describe(field, v.OldValue)}
			views[i].New = Shown{Value: v.NewValue, Label: session.codes.Describe(field, v.NewValue)}
		}
	}
	return views, nil
}

func (s *session) view(world *validate.World, r *Request) *View {
	subject, stored := world.Subject(r.Table, r.Key), world.Stored(r.Table, r.Key)
	view := &View{Request: r, OwnerName: s.book.GroupName(r.Owner), IsOverdue: r.State == Submitted && r.DueDate < s.today}
	view.RecordName, view.ParentName = names(world, r.Table, r.Key)
	if r.Kind == KindEdit {
		view.Old, view.New = s.show(subject, r.Field, r.OldValue), s.show(subject, r.Field, r.NewValue)
		view.Current = s.show(subject, r.Field, stored.Get(r.Field))
		view.IsStale = (r.State == Draft || r.State == Submitted) && view.Old != view.Current
	}
	for _, value := range r.Values {
		view.Fields = append(view.Fields, ShownField{value.Field, s.show(subject, value.Field, value.Value)})
	}
	for _, arc := range Machine {
		if r.ID != 0 && arc.From == r.State && arc.By != nil && s.obstacle(world, r, arc.Event) == nil {
			view.Events = append(view.Events, arc.Event)
		}
	}
	return view
}

// show is the only way by which a stored private value reaches a reader.
func (s *session) show(subject rules.Subject, field *register.Field, stored string) Shown {
	if field.Private && !s.book.For(subject, field.Name).MayRead(s.viewer, subject) {
		return Shown{IsWithheld: true}
	}
	value, err := s.Keyring.Open(field, stored)
	return Shown{Value: value, Label: s.codes.Describe(field, value), IsWithheld: err != nil}
}

// names returns what people call a record, and what they call the body that it governs, if it is a governor.
func names(world *validate.World, table *register.Table, key register.Key) (own, parent string) {
	values := world.Known(table, key)
	var ends []string
	for _, end := range table.Ends {
		id := values.Int(end.Field)
		if table.KeyFields == 2 {
			id = table.NewValues(key).Int(end.Field)
		}
		if name := world.Known(end.Target, register.Key{ID: id}).Get(end.Target.Field("name")); name != "" {
			ends = append(ends, name)
		}
	}
	switch field := register.GovernorField; {
	case table == register.Governors:
		return strings.TrimSpace(values.Get(field.Forename) + " " + values.Get(field.Surname)), strings.Join(ends, "")
	case table.KeyFields == 2:
		return strings.Join(ends, " and "), ""
	default:
		return values.Get(table.Field("name")), ""
	}
}
