package workflow

import (
	"encoding/json"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

const (
	historyColumns = "revision, position, record, id, other_id, spell, urn, uid, kind, field, old_value, new_value, is_public, request_id, aspect"
	versionColumns = "record, id, other_id, spell, urn, uid, revision, until_revision, was_public, fields"
)

// record writes the history entries for one change, and reports whether there were any.
func (b *batch) record(change Change, from, to stored) bool {
	subject := to.values
	if subject == nil {
		subject = from.values
	}
	urn, uid := b.table.Subjects(subject)
	first := b.set.entries
	add := func(kind register.ChangeKind, isPublic bool, field *register.Field) {
		entry, aspect := Entry{Table: b.table, Key: change.Key, URN: urn, UID: uid, Kind: kind, Field: field, RequestID: change.RequestID}, ""
		if field != nil {
			entry.OldValue, entry.NewValue = from.values.Get(field), to.values.Get(field)
			if isPublic && field.Resolved {
				isPublic, aspect = false, aspectImported
			}
		}
		b.set.addEntry(&b.history, entry, isPublic, aspect)
	}

	switch {
	case from.values == nil:
		add(register.Created, to.isPublic, nil)
	case to.values == nil:
		add(register.Withdrawn, from.isPublic, nil)
	default:
		for _, field := range changedFields(b.table, from.values, to.values) {
			add(register.Updated, from.isPublic && to.isPublic && !field.Private, field)
		}
		if from.isPublic != to.isPublic {
			kind := register.Shown
			if from.isPublic {
				// A governor who moves to a hidden school is missed at the one that they left.
				kind = register.Hidden
				urn, uid = b.table.Subjects(from.values)
			}
			add(kind, true, nil)
		}
	}
	return b.set.entries > first
}

// addEntry gives an entry the set's next position, and adds it to rows of historyColumns.
func (s *ChangeSet) addEntry(rows *recordsql.Rows, entry Entry, isPublic bool, aspect string) {
	var field string
	if entry.Field != nil {
		field = entry.Field.Name
	}
	s.entries++
	rows.Int(s.revision).Int(s.entries).Text(entry.Table.Name).Key(entry.Key).
		OptionalInt(entry.URN).OptionalInt(entry.UID).Text(string(entry.Kind)).Text(field).Text(entry.OldValue).Text(entry.NewValue).
		Bool(isPublic).OptionalInt(int(entry.RequestID)).Text(aspect).End()
}

// changedFields lists what differs: first what was edited, and then what follows from it.
func changedFields(table *register.Table, from, to register.Values) []*register.Field {
	var edited, derived []*register.Field
	for _, field := range table.Fields {
		switch {
		case from.Get(field) == to.Get(field):
		case field.Derived:
			derived = append(derived, field)
		default:
			edited = append(edited, field)
		}
	}
	return append(edited, derived...)
}

// keepVersion stores the state that a record is leaving, unless this same revision made it.
func (b *batch) keepVersion(versions *recordsql.Rows, record *transition) error {
	old := record.before
	if old.revision == b.set.revision {
		return nil
	}
	fields := make(map[string]string, len(b.table.Public))
	for _, field := range b.table.Public {
		if text := old.values.Get(field); text != "" {
			fields[field.Name] = text
		}
	}
	encoded, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	if !old.isPublic && b.today != b.viewDay {
		// It may have been public in its own day. The views give a governor's past only while they are public today.
		old.isPublic, _ = b.judge(record.key, old.values, b.today) // One that is not whole was not.
	}
	urn, uid := b.table.Subjects(old.values)
	versions.Text(b.table.Name).Key(record.key).OptionalInt(urn).OptionalInt(uid).
		Int(old.revision).Int(b.set.revision).Bool(old.isPublic).Text(string(encoded)).End()
	return nil
}
