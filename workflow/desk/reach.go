package desk

import (
	"strings"

	"github.com/gias-register/gias/db/where"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow/rules"
)

// Located gives the SQL that says of a row which record it is about.
type Located struct {
	// Table is the name of the record's table, and Other the second part of its key.
	Table, Other string
	// URN and UID are the establishment and group that the record is or belongs to.
	URN, UID string
}

// reachSQL is [validate.World.Subject] turned round, from a scope to its records, so that a list is one
// statement. A property test holds the two together.
const reachSQL = `@urn = any(@schools) or @table = 'establishment_link' and @other <> 0 and @other = any(@schools)
	or @table = 'membership' and @uid = any(@ownGroups)
	or @table <> 'membership' and @uid = any(@groups) or @table = 'group_link' and @other <> 0 and @other = any(@groups)`

const (
	schoolsSQL = `array(
		select unnest(@urns::integer[])
		union select urn from membership m where uid = any(@uids) and not has_left(m)
		union select urn from establishment where local_authority_code = any(@authorities))`
	ownGroupsSQL = `select unnest(@uids::integer[])
		union select uid from membership m join establishment_group using (uid)
			where urn = any(@urns) and not has_left(m) and type_code = '` + register.GroupFederation + `'`
	groupsSQL = `array(` + ownGroupsSQL + `
		union select uid from establishment_group where local_authority_code = any(@authorities) and type_code = any(@centreTypes)
		union select m.uid from membership m join establishment e using (urn) join establishment_group g using (uid)
			where not has_left(m) and e.local_authority_code = any(@authorities) and coalesce(g.type_code, '') <> all(@trustTypes))`
)

var reachTerm = strings.NewReplacer("@schools", schoolsSQL, "@ownGroups", "array("+ownGroupsSQL+")", "@groups", groupsSQL).Replace(reachSQL)

// Confine keeps a statement to the rows whose records are within the viewer's reach.
func (d *Desk) Confine(clause *where.Clause, row Located) {
	if d.Reach.IsWhole {
		return
	}
	var urns, uids []int
	var authorities []string
	for _, scope := range d.Reach.Scopes {
		urns, uids, authorities = append(urns, scope.URN), append(uids, scope.UID), append(authorities, scope.LocalAuthorityCode)
	}
	clause.Add(strings.NewReplacer(
		"@urns", clause.Arg(urns), "@uids", clause.Arg(uids), "@authorities", clause.Arg(authorities),
		"@centreTypes", clause.Arg(rules.GroupTypes[rules.CentreGroup]), "@trustTypes", clause.Arg(rules.GroupTypes[rules.AcademyTrust]),
		"@table", row.Table, "@other", row.Other, "@urn", row.URN, "@uid", row.UID,
	).Replace(reachTerm))
}
