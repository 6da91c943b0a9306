package register

// IsPublic reports whether a record's own values let the public see it on the given day.
// A record is also hidden while an establishment or group that it depends on is.
func (t *Table) IsPublic(values Values, today Date) bool {
	switch t {
	case Establishments:
		status := values.Get(EstablishmentField.Status)
		return status == "" || status == StatusClosed || status == StatusProposedToOpen || IsOpenStatus(status)
	case Groups:
		return values.Get(GroupField.Status) != GroupCreatedInError
	case Governors:
		return termReaches(values, EarliestPublicTermEnd(today))
	default:
		return true
	}
}

// InOffice reports whether a governor's term lasts through the given day.
func InOffice(governor Values, today Date) bool { return termReaches(governor, today) }

// EarliestPublicTermEnd returns the oldest end of term that is still public on the given day.
func EarliestPublicTermEnd(today Date) Date { return today.AddDate(-1, 0, 0) }

func termReaches(governor Values, day Date) bool {
	end := Date(governor.Get(GovernorField.TermEndDate))
	return end == "" || end >= day
}
