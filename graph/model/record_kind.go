package model

import "github.com/gias-register/gias/internal/register"

var tablesByKind = map[RecordKind]*register.Table{
	RecordKindEstablishment: register.Establishments,
	RecordKindGroup:         register.Groups,
	RecordKindGovernor:      register.Governors,
	RecordKindMembership:    register.Memberships,
	RecordKindLink:          register.Links,
	RecordKindGroupLink:     register.GroupLinks,
	RecordKindCode:          register.CodeEntries,
}

// Table returns the table that holds records of this kind.
func (k RecordKind) Table() *register.Table { return tablesByKind[k] }

// KindOf returns the kind of record that a table holds.
func KindOf(table *register.Table) RecordKind {
	for kind, candidate := range tablesByKind {
		if candidate == table {
			return kind
		}
	}
	return ""
}
