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
		return TermReaches(values, EarliestPublicTermEnd(today))
	default:
		return true
	}
}

// EarliestPublicTermEnd returns the oldest end of term that is still public on the given day.
func EarliestPublicTermEnd(today Date) Date { return today.AddDate(-1, 0, 0) }
