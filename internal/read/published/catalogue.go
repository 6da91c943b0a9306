package published

import "github.com/gias-register/gias/internal/register"

// Record returns any public record but a code as canonical text, or nil.
func (s *Snapshot) Record(table *register.Table, key register.Key) (register.Values, error) {
	switch table {
	case register.Establishments:
		return wholeValuesOf(s, establishments, key)
	case register.Groups:
		return wholeValuesOf(s, groups, key)
	case register.Governors:
		return wholeValuesOf(s, governors, key)
	case register.Memberships:
		return valuesOf(s, membershipsOfEstablishment, key)
	case register.Links:
		return valuesOf(s, linksFrom, key)
	case register.GroupLinks:
		return valuesOf(s, groupLinksFrom, key)
	default:
		return nil, nil
	}
}

func wholeValuesOf[T typed](s *Snapshot, from typedSource[T], key register.Key) (register.Values, error) {
	row, err := from.rowOf(s, key.ID)
	return row.Values(), err
}

func valuesOf[T typed](s *Snapshot, from typedSource[T], key register.Key) (register.Values, error) {
	records, err := from.list(s, key.ID)
	for _, record := range records {
		if row := struct{ register.Row }(*record).Row; row.Key() == key {
			return row.Values(), nil
		}
	}
	return nil, err
}

// Expect says that records whose keys begin with these ids are about to be read, so that the first
// miss fetches them all.
func (s *Snapshot) Expect(table *register.Table, ids ...int) {
	s.expect(spaceOf(table), ids...)
}
