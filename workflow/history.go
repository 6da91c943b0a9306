package workflow

import (
	"encoding/json"

	"github.com/gias-register/gias/db/recordsql"
	"github.com/gias-register/gias/internal/register"
)

const (
	historyColumns = "revision, position, record, id, other_id, spell, urn, uid, kind, field, old_value, new_value, is_public, request_id"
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
	add := func(kind register.ChangeKind, isPublic bool, field, oldValue, newValue string) {
		b.set.entries++
		b.history.Int(b.set.revision).Int(b.set.entries).Text(b.table.Name).Key(change.Key).
			OptionalInt(urn).OptionalInt(uid).Text(string(kind)).Text(field).Text(oldValue).Text(newValue).
			Bool(isPublic).OptionalInt(int(change.RequestID)).End()
	}

	switch {
	case from.values == nil:
		add(register.Created, to.isPublic, "", "", "")
	case to.values == nil:
		add(register.Withdrawn, from.isPublic, "", "", "")
	default:
		for _, field := range changedFields(b.table, from.values, to.values) {
			add(register.Updated, from.isPublic && to.isPublic && !field.Private, field.Name, from.values.Get(field), to.values.Get(field))
		}
		if from.isPublic != to.isPublic {
			kind := register.Hidden
			if to.isPublic {
				kind = register.Shown
			}
			add(kind, true, "", "", "")
		}
	}
	return b.set.entries > first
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
