package request

import "slices"

// State is where a request stands.
type State string

// The states. The last four are ends.
const (
	Draft      State = "DRAFT"
	Submitted  State = "SUBMITTED"
	Approved   State = "APPROVED"
	Applied    State = "APPLIED"
	Rejected   State = "REJECTED"
	Withdrawn  State = "WITHDRAWN"
	Superseded State = "SUPERSEDED"
)

// Event is what moves a request.
type Event string

// The events.
const (
	EventCreate    Event = "CREATE"
	EventEdit      Event = "EDIT"
	EventSubmit    Event = "SUBMIT"
	EventApprove   Event = "APPROVE"
	EventReject    Event = "REJECT"
	EventReturn    Event = "RETURN"
	EventWithdraw  Event = "WITHDRAW"
	EventApply     Event = "APPLY"
	EventFail      Event = "FAIL"
	EventSupersede Event = "SUPERSEDE"
)

var pastTense = map[Event]string{
	EventEdit: "edited", EventSubmit: "submitted", EventApprove: "approved", EventReject: "rejected", EventReturn: "returned",
	EventWithdraw: "withdrawn", EventSupersede: "superseded", EventFail: "returned, because it could not be applied",
}

// Past says that the event has happened, as in "the request was approved".
func (e Event) Past() string { return pastTense[e] }

// Party is someone's part in a request.
type Party string

// The parties. An event that names none is the register's own doing.
const (
	Proposer      Party = "proposer"
	Decider       Party = "decider"
	Administrator Party = "back office"
)

// Arc is one legal transition.
type Arc struct {
	From  State
	Event Event
	To    State
	By    []Party
}

// Machine is the whole life of a request.
var Machine = []Arc{
	{"", EventCreate, Draft, []Party{Proposer}},
	{Draft, EventEdit, Draft, []Party{Proposer}},
	{Draft, EventSubmit, Submitted, []Party{Proposer}},
	{Draft, EventWithdraw, Withdrawn, []Party{Proposer, Administrator}},
	{Draft, EventSupersede, Superseded, nil},
	{Submitted, EventApprove, Approved, []Party{Decider}},
	{Submitted, EventReject, Rejected, []Party{Decider}},
	{Submitted, EventReturn, Draft, []Party{Decider}},
	{Submitted, EventWithdraw, Withdrawn, []Party{Proposer, Administrator}},
	{Submitted, EventSupersede, Superseded, nil},
	{Approved, EventApply, Applied, nil},
	{Approved, EventFail, Draft, nil},
	{Approved, EventWithdraw, Withdrawn, []Party{Proposer, Decider}},
}

func arcFor(from State, event Event) (Arc, bool) {
	i := slices.IndexFunc(Machine, func(arc Arc) bool { return arc.From == from && arc.Event == event })
	if i < 0 {
		return Arc{}, false
	}
	return Machine[i], true
}

func (s State) isUndecided() bool { return s == Draft || s == Submitted }

// IsOpen reports whether anything more can happen to a request in this state.
func (s State) IsOpen() bool {
	return slices.ContainsFunc(Machine, func(arc Arc) bool { return arc.From == s })
}
