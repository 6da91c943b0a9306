package likeness

import "strings"

// Account adds up what speaks against a candidate. It words the reasons only if asked to, as that is the slow part.
type Account struct {
	Cost float64
	// Doubt makes a candidate less sure but no worse than its rivals: it is the kind of difference that a sister school has.
	Doubt float64
	// IsRuledOut is true if something was found that no other evidence can make up for.
	IsRuledOut bool
	// Reasons, unless it is nil, gathers what speaks for and against.
	Reasons *[]string
}

// costRuledOut still leaves a candidate in the running, since a row may be wrong.
const costRuledOut = 7

// Charge counts something too slight to mention.
func (a *Account) Charge(cost float64) { a.Cost += cost }

// For notes a reason in favour. Each %s in it stands for the next of the details.
func (a *Account) For(reason string, details ...string) {
	if a.Reasons == nil {
		return
	}
	var text strings.Builder
	for _, detail := range details {
		var before string
		before, reason, _ = strings.Cut(reason, "%s")
		text.WriteString(before)
		text.WriteString(detail)
	}
	*a.Reasons = append(*a.Reasons, text.String()+reason)
}

// Against counts and notes a reason for doubt.
func (a *Account) Against(cost float64, reason string, details ...string) {
	a.Cost += cost
	a.For(reason, details...)
}

// RuleOut counts and notes a contradiction.
func (a *Account) RuleOut(reason string, details ...string) {
	a.IsRuledOut = true
	a.Against(costRuledOut, reason, details...)
}
