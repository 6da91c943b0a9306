package register

// TermReaches reports whether a governor's term has not ended by the given day.
func TermReaches(governor Values, day Date) bool {
	end := Date(governor.Get(GovernorField.TermEndDate))
	return end == "" || end >= day
}

// IsUpcoming reports whether a governor's term is yet to begin on the given day. One that has ended is not,
// whatever an official file gives as its start.
func IsUpcoming(governor Values, today Date) bool {
	return Date(governor.Get(GovernorField.AppointedDate)) > today && isUnfinished(governor, today)
}

// InOffice reports whether the given day is within a governor's term.
func InOffice(governor Values, today Date) bool {
	return isUnfinished(governor, today) && !IsUpcoming(governor, today)
}

// isUnfinished is false of a term that a closure ended even on its last day, by which the establishment is closed.
func isUnfinished(governor Values, today Date) bool {
	return TermReaches(governor, today) && governor.Get(GovernorField.IsEndedByClosure) == ""
}

// HasLeft reports whether the term is over.
func (r *Governor) HasLeft() bool { return !r.IsCurrent() && r.IsNull(GovernorField.IsUpcoming) }
