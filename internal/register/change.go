package register

// Source says what brought a revision about.
type Source string

// The sources of change.
const (
	SourceImport         Source = "IMPORT"
	SourceChangeRequest  Source = "CHANGE_REQUEST"
	SourceBulkUpdate     Source = "BULK_UPDATE"
	SourceAdministration Source = "ADMINISTRATION"
	SourceCalendar       Source = "CALENDAR"
	SourceUKRLP          Source = "UKRLP"
	SourceCompaniesHouse Source = "COMPANIES_HOUSE"
	SourceONS            Source = "ONS"
)

// ChangeKind says what a history entry did to its record.
type ChangeKind string

// The kinds of change. The public sees Shown as Created and Hidden as Withdrawn.
const (
	Created   ChangeKind = "CREATED"
	Updated   ChangeKind = "UPDATED"
	Withdrawn ChangeKind = "WITHDRAWN"
	Shown     ChangeKind = "SHOWN"
	Hidden    ChangeKind = "HIDDEN"
)

// Subjects returns the establishment and the group that a record is or belongs to. Either may be zero.
func (t *Table) Subjects(values Values) (urn, uid int) {
	if field := t.Field("urn"); field != nil {
		urn = values.Int(field)
	}
	if field := t.Field("uid"); field != nil {
		uid = values.Int(field)
	}
	return urn, uid
}
